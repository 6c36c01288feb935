package org.greedy.dsl.ide.explorer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Reading;
import org.greedy.runtime.internal.games.HeapGame;
import org.greedy.runtime.internal.games.moves.Heaps;
import org.greedy.runtime.internal.plots.Figure;
import org.greedy.runtime.internal.plots.HeatMap;
import org.greedy.runtime.internal.tables.Corner;
import org.greedy.runtime.internal.tables.Table;

/** An algebra or a game, laid on the grid. Its methods compute, and so need a run. */
abstract class Board {
    private static final int ROWS_AT_ONCE = 64;

    abstract Shape shape();

    /** The table whose cells the grid shows. */
    abstract Table table();

    /** What an export calls the table. */
    String name() {
        return shape().title();
    }

    /** A corner as {@code greedy plot} draws it. */
    Figure figure(int rows, int columns) {
        return new HeatMap(name(), new Corner(table(), rows, columns), shape().isGame());
    }

    abstract List<Spot> seeds();

    /** Where a cell that a check has read stands, if it is one of this board's. */
    abstract Optional<Spot> place(Reading reading);

    /** Whether a member of a set has the form of this board's cells. */
    final boolean isCell(Value member) {
        return Heaps.isPosition(member, shape().isGame() ? shape().heaps() : 2);
    }

    /** Where a cell stands, if the grid shows it now. */
    abstract Optional<Spot> place(List<Int> indices);

    /** Where a cell stands, if the grid can show it. */
    abstract Optional<Address> addressOf(List<Int> indices);

    abstract Explanation explain(Spot spot);

    /** The game, if the strip is to give its period. */
    Optional<HeapGame> periodic() {
        return Optional.empty();
    }

    /** How many rows and columns to compute before anything is shown. */
    int firstSide() {
        return 16;
    }

    Cells read(int rows, int columns) {
        table().fill(rows, columns);
        Meter meter = Meter.current();
        int[][] values = new int[rows][columns];
        List<String> troubles = new ArrayList<>();
        try (Meter.Stage stage = meter.begin("computing rows", rows)) {
            for (int first = 0; first < rows; first += ROWS_AT_ONCE) {
                int[][] block = Arrays.copyOfRange(values, first, Math.min(rows, first + ROWS_AT_ONCE));
                try {
                    table().read(first, block);
                } catch (EvaluationError | LimitReached inSomeCell) {
                    Stream.of(block).forEach(row -> Arrays.fill(row, -1));
                }
                for (int x = first; x < first + block.length; x++) {
                    mend(x, values[x], troubles);
                    meter.tick(columns);
                    stage.advance(1);
                }
            }
        }
        return new Cells(values, troubles.isEmpty() ? "" : troubles.get(0));
    }

    /** Reads singly the cells that are large, or beside one that is undefined. */
    private void mend(int x, int[] row, List<String> troubles) {
        for (int y = 0; y < row.length; y++) {
            if (row[y] < 0) {
                Meter.current().tick(Long.SIZE);
                try {
                    row[y] = Cells.codeOf(table().exact(x, y));
                } catch (EvaluationError | LimitReached trouble) {
                    if (Meter.current().isSpent()) {
                        throw trouble;
                    }
                    row[y] = Cells.UNKNOWN;
                    if (troubles.isEmpty()) {
                        troubles.add(trouble.getMessage());
                    }
                }
            }
        }
    }
}
