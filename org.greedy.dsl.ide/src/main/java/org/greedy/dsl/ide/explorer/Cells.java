package org.greedy.dsl.ide.explorer;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Texts;

/** The corner of the grid that has been computed. It never changes, so a UI thread may read it at will. */
public final class Cells {
    /** A cell that lies outside the corner. */
    public static final int PENDING = -1;
    /** A cell whose value is undefined, or out of reach. */
    public static final int UNKNOWN = -2;
    /** In a scatter, the bits of a cell. */
    public static final int P_POSITION = 1;

    public static final int MOVE = 2;

    /** The lowest codes are ordinals: a multiple of omega, above so many bits for the finite part. */
    private static final int FINITE_BITS = 20;

    private static final int MOST_OMEGAS = 1 << 10;

    static final Cells NONE = new Cells(new int[0][], "");

    private final int[][] values;
    private final String trouble;

    Cells(int[][] values, String trouble) {
        this.values = values;
        this.trouble = trouble;
    }

    /** A value too large for an int is kept as its order of magnitude. */
    static int codeOf(Int value) {
        if (Naturals.isBelow(value, Integer.MAX_VALUE)) {
            return (int) value.toLong();
        }
        if (!value.isFinite()) {
            boolean fits = Naturals.isBelow(value.omegas(), MOST_OMEGAS)
                    && Naturals.isBelow(value.finitePart(), 1 << FINITE_BITS);
            return Integer.MIN_VALUE
                    + (fits
                            ? Naturals.length(
                                    value.omegas().times(1 << FINITE_BITS).plus(value.finitePart()))
                            : 0);
        }
        int dropped = Math.max(0, value.toBigInteger().bitLength() - Long.SIZE);
        return UNKNOWN
                - (int) Math.round(
                        Math.log10(value.toBigInteger().shiftRight(dropped).doubleValue()) + dropped * Math.log10(2));
    }

    /** What a cell shows. */
    public static String textOf(int code) {
        if (code < Integer.MIN_VALUE + (MOST_OMEGAS << FINITE_BITS)) {
            int bits = code - Integer.MIN_VALUE;
            Int ordinal = Int.ordinal(Int.of(bits >> FINITE_BITS), Int.of(bits % (1 << FINITE_BITS)));
            return bits == 0 ? ">ω" : Texts.inPrint(ordinal.toString(), "ω");
        }
        return code >= 0
                ? Integer.toString(code)
                : code == PENDING ? "" : code == UNKNOWN ? "?" : "~1e" + (UNKNOWN - code);
    }

    public int rows() {
        return values.length;
    }

    public int columns() {
        return values.length == 0 ? 0 : values[0].length;
    }

    /** The value, or a negative code. */
    public int at(int row, int column) {
        return row < values.length && column < values[row].length ? values[row][column] : PENDING;
    }

    /** Why the first unknown cell is unknown; empty if there is none. */
    String trouble() {
        return trouble;
    }

    /** The spots whose codes pass a test, as bits in rows of {@link Spot#SIDE}. */
    BitSet where(IntPredicate test) {
        BitSet found = new BitSet();
        for (int row = 0; row < values.length; row++) {
            for (int column = 0; column < values[row].length; column++) {
                if (test.test(values[row][column])) {
                    found.set(Spot.bitOf(row, column));
                }
            }
        }
        return found;
    }
}
