package org.greedy.runtime.internal.plots;

/** Colours that stay apart for colour-blind readers. */
public final class Colours {
    static final int INK = 0x1A1A1A;
    static final int PAPER = 0xFFFFFF;
    static final int GRID = 0xE6E6E6;

    /** For a cell that lies off the scale. */
    static final int BEYOND = 0xD55E00;

    /** From Okabe and Ito's palette. */
    private static final int[] SERIES = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0x000000, 0xE69F00, 0x56B4E9};

    /** Even steps of van der Walt and Smith's viridis, which gets steadily lighter and so prints in grey too. */
    private static final int[] SCALE = {
        0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725
    };

    private Colours() {}

    static int ofSeries(int index) {
        return SERIES[index % SERIES.length];
    }

    static int onScale(double share) {
        return along(SCALE, share);
    }

    /** Between evenly spaced colours. The share runs from 0 at the first to 1 at the last. */
    public static int along(int[] stops, double share) {
        double place = share * (stops.length - 1);
        int below = Math.min(stops.length - 2, (int) place);
        return mix(stops[below], stops[below + 1], place - below);
    }

    /** One colour with some share, from 0 to 1, of another. */
    public static int mix(int one, int other, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int from = one >> shift & 0xFF;
            int to = other >> shift & 0xFF;
            mixed |= (int) Math.round(from + (to - from) * share) << shift;
        }
        return mixed;
    }
}
