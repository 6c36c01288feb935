package org.greedy.runtime.internal.algebras.bands;

import org.greedy.runtime.internal.algebras.Cone;

/** The cells of a sweep, in the fewest bytes that hold every possible mex. Once it is full, any thread may read it. */
public final class Grid {
    private static final int STRIPE = 32;

    final Pages cells;

    private final Sweep sweep;
    private final long ceiling;
    private final long bytes;

    Grid(Sweep sweep) {
        this.sweep = sweep;
        ceiling = sweep.largestValue();
        bytes = bytesFor(sweep);
        cells = new Pages(sweep.keptCells(), widthFor(sweep));
    }

    /** A step reads cells while other threads set them, which three bytes do not allow. */
    private static int widthFor(Sweep sweep) {
        int width = Pages.widthFor(sweep.largestValue());
        return width == 3 && sweep.rule.hasSteps() ? Integer.BYTES : width;
    }

    public static long bytesFor(Sweep sweep) {
        return sweep.keptCells() * widthFor(sweep) + 20L * sweep.passes;
    }

    public long bytes() {
        return bytes;
    }

    public int rows() {
        return sweep.rows;
    }

    public int columns() {
        return sweep.columns;
    }

    /** No cell but a seed exceeds this. */
    public long ceiling() {
        return ceiling;
    }

    public boolean covers(long x, long y) {
        return sweep.covers(x, y);
    }

    /** A cell of the corner, or -1 for a seed that is too large. */
    public int get(int x, int y) {
        return cells.get(sweep.foldedIndexOf(sweep.toU.of(x, y), sweep.toV.of(x, y)));
    }

    /** Copies the start of some rows of the corner, reading each pass in the order in which it lies in memory. */
    public void read(int firstRow, int[][] rows) {
        int columns = rows[0].length;
        boolean byRows = sweep.toU.equals(Cone.Weights.ROWS);
        // In these columns the cells lie down a pass, or are mirrored from one.
        int down = byRows
                ? sweep.rule.isSymmetric() ? Math.min(columns, firstRow) : 0
                : sweep.toU.equals(Cone.Weights.COLUMNS) ? columns : 0;
        int[][] tile = new int[STRIPE][rows.length];
        for (int from = 0; from < down; from += STRIPE) {
            int width = Math.min(STRIPE, down - from);
            for (int k = 0; k < width; k++) {
                cells.copy(sweep.indexOf(from + k, firstRow), tile[k], 0, rows.length);
            }
            for (int i = 0; i < rows.length; i++) {
                for (int k = 0; k < width; k++) {
                    rows[i][from + k] = tile[k][i];
                }
            }
        }
        for (int i = 0; i < rows.length; i++) {
            int x = firstRow + i;
            int along = !byRows ? columns : sweep.rule.isSymmetric() ? Math.min(columns, x) : 0;
            for (int y = down; y < along; y++) {
                rows[i][y] = get(x, y);
            }
            if (along < columns) {
                cells.copy(sweep.indexOf(x, along), rows[i], along, columns);
            }
        }
    }
}
