package org.greedy.runtime.internal.mex.bands;

import org.greedy.runtime.Int;

/** The value a x + b y + c, which the cell (x, y) may not take. */
public record LinearForm(long a, long b, long c) {
    public LinearForm transposed() {
        return new LinearForm(b, a, c);
    }

    Int at(Int x, Int y) {
        return x.times(a).plus(y.times(b)).plus(c);
    }

    /** The value's bit in the band that starts at some value, or 0 outside it. */
    long bitAt(long x, long y, int lowest) {
        long place = a * x + b * y + c - lowest;
        return place >>> 6 == 0 ? 1L << place : 0;
    }

    /** Whether any of 64 cells of a row, from one on, may have its value in a band. */
    boolean meets(long x, long y, int lowest) {
        long first = a * x + b * y + c - lowest;
        long last = first + b * (Long.SIZE - 1);
        return Math.max(first, last) >= 0 && Math.min(first, last) < Long.SIZE;
    }
}
