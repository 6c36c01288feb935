package org.greedy.runtime.internal.games;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Offset;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.Operators;
import org.greedy.runtime.internal.algebras.FormulaTable;
import org.greedy.runtime.internal.algebras.Rule;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.collections.Comprehension;
import org.greedy.runtime.internal.collections.Extent;
import org.greedy.runtime.internal.collections.OpenRange;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Nameable;
import org.greedy.runtime.internal.values.Place;

/** A game whose moves are the same from every position: each subtracts a vector, if no heap goes negative. */
public final class InvariantGame extends Nameable implements Game {
    /** With more single moves than this, a table of steps is no faster than the plain method. */
    private static final int MOST_STEPS = 64;

    private final MoveRule rule;
    private final int heaps;
    private final SetValue moves;
    private final SetValue pPositions;
    private final Optional<Table> table;
    private final Function<List<Int>, Int> nimValues;

    InvariantGame(MoveRule rule, int heaps, List<Value> rays, SetValue others) {
        this.rule = rule;
        this.heaps = heaps;
        moves = Sets.union(Stream.concat(rays.stream().map(InvariantGame::multiples), Stream.of(others))
                .toList());
        boolean isNim = others.equals(SetValue.of())
                && rays.size() == heaps
                && rays.stream().allMatch(InvariantGame::isUnit);
        table = isNim || heaps != 2 ? Optional.empty() : asMexTable(rays, others);
        if (isNim) {
            nimValues = position -> position.stream().reduce(Int.ZERO, Int::xor);
        } else if (table.isPresent()) {
            nimValues = position -> table.get().at(position.get(0), position.get(1));
        } else {
            nimValues = new NimValues(heaps, moves)::at;
        }
        pPositions = Sets.lazy(
                List.of(),
                window -> PPositions.within(window, heaps, moves),
                value -> Heaps.isPosition(value, heaps)
                        && nimValues.apply(Heaps.sizes(value)).signum() == 0);
    }

    private static boolean isUnit(Value ray) {
        return Heaps.sizes(ray).stream().reduce(Int.ZERO, Int::plus).equals(Int.ONE);
    }

    private static SetValue multiples(Value ray) {
        return new Comprehension.Mapped(new OpenRange(Int.ONE), any -> true, k -> Operators.times(k, ray)).toSet();
    }

    /** On two heaps a ray is a line and a single move a step, so the band kernel can fill the nim values. */
    private static Optional<Table> asMexTable(List<Value> rays, SetValue others) {
        if (!others.isFinite() || !Naturals.isBelow(others.size(), MOST_STEPS)) {
            return Optional.empty();
        }
        Rule table = new Rule();
        for (Value move : Stream.concat(rays.stream(), others.items().stream()).toList()) {
            if (!Extent.isInside(move, Window.below(1024))) {
                return Optional.empty();
            }
            int[] offset = Heaps.point(move);
            table.exclude(new Offset(offset[0], offset[1], rays.contains(move)), Place.UNKNOWN);
        }
        return Optional.of(table.toTable());
    }

    /** The nim values of a game on two heaps, as an algebra. */
    public static Table grundy(Game game) {
        if (game.heaps() != 2) {
            throw new EvaluationError(
                    "wrong-heaps",
                    "a table of nim values needs a game on 2 heaps, but " + game + " has " + game.heaps());
        }
        return ((InvariantGame) game)
                .table.orElseGet(() -> new FormulaTable(Optional.empty(), (x, y) -> game.nimValue(ListValue.of(x, y))));
    }

    MoveRule rule() {
        return rule;
    }

    @Override
    public int heaps() {
        return heaps;
    }

    @Override
    public Int nimValue(ListValue position) {
        return nimValues.apply(Heaps.sizes(Heaps.checked(position, heaps, "position")));
    }

    @Override
    public SetValue moves() {
        return moves;
    }

    @Override
    public SetValue pPositions() {
        return pPositions;
    }

    @Override
    protected String anonymousName() {
        return "the game";
    }
}
