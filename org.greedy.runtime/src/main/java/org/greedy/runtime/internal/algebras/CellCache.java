package org.greedy.runtime.internal.algebras;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Footprint;

/** The cells that have been computed, in rows that grow as needed, and in a map when far out or huge. */
final class CellCache {
    private static final int DENSE = 1 << 21;
    private static final int ENTRY_BYTES = 160;

    /** One more than the value, so that 0 is unknown. */
    private int[][] rows = {};

    private final Map<Cell, Int> sparse = new HashMap<>();

    static boolean isDense(Int x, Int y, Int value) {
        return Naturals.isBelow(x, DENSE) && Naturals.isBelow(y, DENSE) && Naturals.isBelow(value, Integer.MAX_VALUE);
    }

    /** The value if it is in the rows, else -1. */
    long small(long x, long y) {
        int[] row = x < rows.length ? rows[(int) x] : null;
        return row != null && y < row.length ? row[(int) y] - 1 : -1;
    }

    /** The value, or null. */
    Int get(Int x, Int y) {
        long value = x.fitsLong() && y.fitsLong() ? small(x.toLong(), y.toLong()) : -1;
        return value >= 0 ? Int.of(value) : sparse.isEmpty() ? null : sparse.get(new Cell(x, y));
    }

    void put(Int x, Int y, Int value, Memory.Account account) {
        if (!isDense(x, y, value)) {
            account.reserve(ENTRY_BYTES + Footprint.of(value).bytes());
            sparse.put(new Cell(x, y), value);
            return;
        }
        int i = (int) x.toLong();
        int j = (int) y.toLong();
        if (i >= rows.length) {
            account.reserve(4L * (longer(i) - rows.length));
            rows = Arrays.copyOf(rows, longer(i));
        }
        int[] row = rows[i] == null ? new int[0] : rows[i];
        if (j >= row.length) {
            account.reserve(4L * (longer(j) - row.length) + 16);
            row = Arrays.copyOf(row, longer(j));
            rows[i] = row;
        }
        row[j] = (int) value.toLong() + 1;
    }

    private static int longer(int index) {
        return index + index / 2 + 4;
    }
}
