package org.greedy.runtime.internal.latin;

import java.util.Arrays;
import java.util.Optional;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.internal.collections.LazyList;

/**
 * The transversals of a latin square: one cell from each row and column, all with different symbols. They are found by
 * backtracking through the rows, so they ascend as lists of columns.
 */
public final class Transversals {
    private final int[][] symbols;

    /** The column chosen in each row so far. */
    private final int[] columns;

    private final boolean[] columnUsed;
    private final boolean[] symbolUsed;
    private int row;

    private Transversals(Table table, String user) {
        int n = table.finiteOrder(user);
        Claim latin = Squares.latin(table);
        if (!latin.test()) {
            throw new EvaluationError(
                    "not-latin",
                    user + " needs a latin square, but in " + table + ", "
                            + latin.reason().describe());
        }
        Memory.require(4.0 * n * n);
        symbols = new int[n][n];
        table.read(0, symbols);
        columns = new int[n];
        columnUsed = new boolean[n];
        symbolUsed = new boolean[n];
        Arrays.fill(columns, -1);
    }

    public static Int count(Table table) {
        Transversals search = new Transversals(table, "transversalCount");
        long count = 0;
        while (search.advance()) {
            count++;
        }
        return Int.of(count);
    }

    public static ListValue list(Table table) {
        Transversals search = new Transversals(table, "transversals");
        return new LazyList(
                "transversals(" + table + ")",
                () -> search.advance() ? Optional.of(Box.vector(search.columns)) : Optional.empty());
    }

    /** Moves on to the next transversal, if there is one. */
    private boolean advance() {
        Meter meter = Meter.current();
        int n = symbols.length;
        while (row >= 0) {
            meter.tick();
            int[] cells = symbols[row];
            int column = columns[row];
            if (column >= 0) {
                columnUsed[column] = false;
                symbolUsed[cells[column]] = false;
            }
            do {
                column++;
            } while (column < n && (columnUsed[column] || symbolUsed[cells[column]]));
            if (column == n) {
                columns[row--] = -1;
                continue;
            }
            columns[row] = column;
            columnUsed[column] = true;
            symbolUsed[cells[column]] = true;
            if (row == n - 1) {
                return true;
            }
            row++;
        }
        return false;
    }
}
