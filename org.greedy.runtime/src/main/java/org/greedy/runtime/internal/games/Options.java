package org.greedy.runtime.internal.games;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.Tuple;

/** The positions that one move reaches. */
public final class Options {
    /** A move, the heaps that it leaves, and their nim value. */
    public record Option(Value move, List<Int> heaps, Int nimValue) {}

    private Options() {}

    /** In ascending order of the moves. */
    public static List<Option> of(Game game, List<Int> heaps) {
        Window box = new Window(heaps.stream().map(heap -> heap.plus(1)).toList());
        List<Option> options = new ArrayList<>();
        for (Value move : game.moves().within(box)) {
            Meter.current().tick(8);
            List<Int> taken = Heaps.sizes(move);
            List<Int> left = IntStream.range(0, heaps.size())
                    .mapToObj(i -> heaps.get(i).minus(taken.get(i)))
                    .toList();
            options.add(new Option(move, left, game.nimValue(Tuple.of(left))));
        }
        return options;
    }
}
