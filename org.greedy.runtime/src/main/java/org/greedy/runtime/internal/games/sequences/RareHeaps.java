package org.greedy.runtime.internal.games.sequences;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The heaps that are rare under the best mask for the values so far, as {@link SparseSpace} describes. */
final class RareHeaps {
    /** Over a value shifted left, with the parity of its heap as the last bit. Zero makes every heap common. */
    private int mask;

    private int commonSort;
    private int[] heaps = new int[32];
    private int[] values = new int[heaps.length];
    private int count;

    /** The splits are given by how much each takes. */
    RareHeaps(int[] all, int known, int[] splitting) {
        chooseMask(all, known, splitting);
        for (int heap = 1; heap < known; heap++) {
            note(heap, all[heap]);
        }
    }

    /** The Walsh-Hadamard transform of the counts gives, for all masks at once, how far one sort outnumbers the other. */
    private void chooseMask(int[] all, int known, int[] splitting) {
        int largest = Arrays.stream(all, 0, known).max().orElse(0);
        int[] excess = new int[Math.max(2, 4 * Integer.highestOneBit(largest))];
        for (int heap = 1; heap < known; heap++) {
            excess[all[heap] << 1 | heap & 1]++;
        }
        for (int half = 1; half < excess.length; half *= 2) {
            for (int i = 0; i < excess.length; i++) {
                if ((i & half) == 0) {
                    excess[i] += excess[i + half];
                    excess[i + half] = excess[i] - 2 * excess[i + half];
                }
            }
        }
        boolean mayUseSize =
                splitting.length > 0 && IntStream.of(splitting).allMatch(taken -> (taken - splitting[0]) % 2 == 0);
        int best = known / 2;
        for (int candidate = 2; candidate < excess.length; candidate += mayUseSize ? 1 : 2) {
            // It helps only if the common sort is the one that two common heaps cannot give.
            int sort = candidate % 2 == 0 ? 1 : 1 - (splitting[0] & 1);
            int lead = sort == 0 ? excess[candidate] : -excess[candidate];
            if (lead > best) {
                best = lead;
                mask = candidate;
                commonSort = sort;
            }
        }
    }

    private int sortOf(int heap, int value) {
        return Integer.bitCount((value << 1 | heap & 1) & mask) & 1;
    }

    /** Takes the next heap. */
    void note(int heap, int value) {
        if (sortOf(heap, value) != commonSort) {
            heaps = count < heaps.length ? heaps : Arrays.copyOf(heaps, 2 * count);
            values = count < values.length ? values : Arrays.copyOf(values, 2 * count);
            values[count] = value;
            heaps[count++] = heap;
        }
    }

    /** Whether two heaps with this total can have this value only if one of them is rare. */
    boolean isNeededFor(int total, int value) {
        return sortOf(total, value) != 0;
    }

    /** They ascend, as far as the count. */
    int[] heaps() {
        return heaps;
    }

    /** Their values, side by side so that a pass over them stays in the cache. */
    int[] values() {
        return values;
    }

    int count() {
        return count;
    }
}
