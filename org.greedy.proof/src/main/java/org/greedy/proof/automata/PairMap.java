package org.greedy.proof.automata;

import java.util.Arrays;

/** Maps pairs of ints to ints, by open addressing. */
final class PairMap {
    static final int ABSENT = Integer.MIN_VALUE;

    /** Each entry takes three places, the value last, so that one cache line has it all. */
    private int[] entries = empty(16);

    private int size;

    private static int[] empty(int capacity) {
        Room.require(3L * capacity);
        int[] entries = new int[3 * capacity];
        Arrays.fill(entries, ABSENT);
        return entries;
    }

    int size() {
        return size;
    }

    int get(int first, int second) {
        return entries[placeOf(first, second) + 2];
    }

    /** The pair is new. */
    void put(int first, int second, int value) {
        if (++size * 5L > entries.length) {
            int[] old = entries;
            entries = empty(old.length / 3 * 2);
            for (int place = 0; place < old.length; place += 3) {
                if (old[place + 2] != ABSENT) {
                    set(old[place], old[place + 1], old[place + 2]);
                }
            }
        }
        set(first, second, value);
    }

    private void set(int first, int second, int value) {
        int place = placeOf(first, second);
        entries[place] = first;
        entries[place + 1] = second;
        entries[place + 2] = value;
    }

    private int placeOf(int first, int second) {
        int place = 3 * (hash(first, second) & entries.length / 3 - 1);
        while (entries[place + 2] != ABSENT && (entries[place] != first || entries[place + 1] != second)) {
            place = place + 3 == entries.length ? 0 : place + 3;
        }
        return place;
    }

    static int hash(long first, int second) {
        long mixed = (first * 0x9E3779B97F4A7C15L + second) * 0xC2B2AE3D27D4EB4FL;
        return (int) (mixed >>> 32);
    }
}
