package org.greedy.runtime.internal.games;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.algebras.Corner;
import org.greedy.runtime.internal.algebras.FormulaTable;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.collections.Tuple;
import org.greedy.runtime.internal.values.Kinds;

/** The nim values of a game, laid out as a table. */
public final class NimTables {
    private NimTables() {}

    /** For one heap: the sequence, in rows of some width. */
    public static Table wrapped(Game game, int width) {
        return new FormulaTable(
                Optional.empty(),
                (x, y) -> game.nimValue(ListValue.of(x.times(width).plus(y))));
    }

    /** For several heaps: the first two vary, and the others have the given sizes. */
    public static Table slice(Game game, List<Int> others) {
        if (others.isEmpty()) {
            return InvariantGame.grundy(game);
        }
        return new FormulaTable(
                Optional.empty(),
                (x, y) -> game.nimValue(
                        Tuple.of(Stream.concat(Stream.of(x, y), others.stream()).toList())));
    }

    /** A corner of an algebra, or of a game's nim values. A game on one heap has one row. */
    public static Corner cornerOf(Value value, Optional<Int> rows, Optional<Int> columns) {
        if (value instanceof Game game) {
            return game.heaps() == 1
                    ? Corner.of(wrapped(game, 1), Optional.of(Int.ONE), columns)
                    : Corner.of(InvariantGame.grundy(game), rows, columns);
        }
        if (!(value instanceof Algebra algebra)) {
            throw Kinds.mismatch("an algebra or a game", value);
        }
        return Corner.of(Table.of(algebra), rows, columns);
    }
}
