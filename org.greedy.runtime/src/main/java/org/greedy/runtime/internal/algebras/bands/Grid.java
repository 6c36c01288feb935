package org.greedy.runtime.internal.algebras.bands;

import org.greedy.runtime.internal.algebras.Cone;
import org.greedy.runtime.internal.budget.Meter;

/**
 * The cells of a sweep, in the narrowest type that holds every possible mex. A cell is stored as one more than its
 * value, so 0 means not yet settled or, once the grid is full, a seed too large to store.
 */
public final class Grid {
    /** Pages are large so that the collector never moves them, and still far below the limit on an array. */
    private static final int PAGE_BITS = 24;

    private static final int PAGE = 1 << PAGE_BITS;
    private static final int STRIPE = 32;

    private final Sweep sweep;
    private final long ceiling;
    private final long bytes;
    private final byte[][] narrow;
    private final char[][] medium;
    private final int[][] wide;

    Grid(Sweep sweep) {
        this.sweep = sweep;
        ceiling = sweep.largestValue();
        bytes = bytesFor(sweep);
        int width = widthFor(ceiling);
        int pages = (int) ((sweep.cells() + PAGE - 1) >> PAGE_BITS);
        narrow = width == 1 ? new byte[pages][] : null;
        medium = width == 2 ? new char[pages][] : null;
        wide = width == 4 ? new int[pages][] : null;
        Meter meter = Meter.current();
        for (int page = 0; page < pages; page++) {
            int length = (int) Math.min(PAGE, sweep.cells() - (long) page * PAGE);
            meter.tick(length / Long.SIZE);
            switch (width) {
                case 1 -> narrow[page] = new byte[length];
                case 2 -> medium[page] = new char[length];
                default -> wide[page] = new int[length];
            }
        }
    }

    private static int widthFor(long ceiling) {
        return ceiling < 0xFF ? 1 : ceiling < 0xFFFF ? 2 : 4;
    }

    public static long bytesFor(Sweep sweep) {
        return sweep.cells() * widthFor(sweep.largestValue()) + 16L * sweep.passes;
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
        return get(sweep.foldedIndexOf(sweep.toU.of(x, y), sweep.toV.of(x, y)));
    }

    int get(long index) {
        int page = (int) (index >> PAGE_BITS);
        int place = (int) index & PAGE - 1;
        return (medium != null ? medium[page][place] : wide != null ? wide[page][place] : narrow[page][place] & 0xFF)
                - 1;
    }

    void set(long index, int value) {
        int page = (int) (index >> PAGE_BITS);
        int place = (int) index & PAGE - 1;
        if (medium != null) {
            medium[page][place] = (char) (value + 1);
        } else if (wide != null) {
            wide[page][place] = value + 1;
        } else {
            narrow[page][place] = (byte) (value + 1);
        }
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
                copy(sweep.indexOf(from + k, firstRow), tile[k], 0, rows.length);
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
                copy(sweep.indexOf(x, along), rows[i], along, columns);
            }
        }
    }

    /** Copies consecutive cells into a stretch of an array. */
    private void copy(long index, int[] target, int from, int to) {
        int place = (int) index & PAGE - 1;
        if (medium == null || place + to - from > PAGE) {
            for (int i = from; i < to; i++) {
                target[i] = get(index + i - from);
            }
            return;
        }
        char[] page = medium[(int) (index >> PAGE_BITS)];
        for (int i = from; i < to; i++) {
            target[i] = page[place - from + i] - 1;
        }
    }
}
