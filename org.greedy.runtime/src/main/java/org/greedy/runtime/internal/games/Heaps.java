package org.greedy.runtime.internal.games;

import java.util.List;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.collections.Tuple;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Kinds;
import org.greedy.runtime.internal.values.Texts;

/** Positions and moves as users write them: a vector of heaps or, with one heap, a plain integer. */
public final class Heaps {
    private Heaps() {}

    static Value of(int[] heaps) {
        return heaps.length == 1 ? Int.of(heaps[0]) : Box.vector(heaps);
    }

    public static List<Int> sizes(Value position) {
        return position instanceof Int heap
                ? List.of(heap)
                : position.asList().items().stream().map(Value::asInt).toList();
    }

    /** The heaps of a position that is known to be small. */
    static int[] point(Value position) {
        return sizes(position).stream().mapToInt(Naturals::length).toArray();
    }

    static boolean isPosition(Value value, int heaps) {
        return heaps == 1 ? value instanceof Int heap && heap.signum() >= 0 : Sets.isVector(value, heaps);
    }

    static boolean isZero(Value position) {
        return sizes(position).stream().allMatch(heap -> heap.signum() == 0);
    }

    /** Checks a position or a move, whichever the role says, and gives it in its one form. */
    static Value checked(Value value, int heaps, String role) {
        if (!(value instanceof Int || value instanceof ListValue)) {
            throw Kinds.mismatch("a " + role, value);
        }
        List<Int> sizes = sizes(value);
        if (sizes.size() != heaps) {
            throw new EvaluationError(
                    "wrong-heaps",
                    "the game has " + Texts.count(heaps, "heap") + ", but the " + role + " " + text(sizes) + " has "
                            + Texts.count(sizes.size(), "coordinate"));
        }
        if (sizes.stream().anyMatch(size -> size.signum() < 0)) {
            throw new EvaluationError("negative", "the " + role + " " + text(sizes) + " has a negative coordinate");
        }
        return heaps == 1 ? sizes.get(0) : value;
    }

    public static String text(List<Int> sizes) {
        String list = Texts.brief(Tuple.of(sizes));
        String items = list.substring(1, list.length() - 1);
        return sizes.size() == 1 ? items : "(" + items + ")";
    }

    /** The nim value of a position, or of a list of positions played as their sum. */
    public static Int nimValueOfSum(Game game, Value positions) {
        boolean isSum = positions instanceof ListValue list
                && (game.heaps() == 1 || list.items().stream().allMatch(ListValue.class::isInstance));
        Int value = Int.ZERO;
        for (Value position : isSum ? positions.asList().items() : List.of(positions)) {
            value = value.xor(game.nimValue(position instanceof ListValue heaps ? heaps : ListValue.of(position)));
        }
        return value;
    }
}
