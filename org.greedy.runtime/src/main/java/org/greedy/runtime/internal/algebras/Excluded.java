package org.greedy.runtime.internal.algebras;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.numbers.Naturals;

/** The values that one cell may not take: some listed singly, and those of its long lines as sets. */
final class Excluded {
    private final List<ValueBits> sets = new ArrayList<>(4);
    private int[] singles = new int[16];
    private int count;

    void add(Int value) {
        if (Naturals.isBelow(value, ValueBits.REACH)) {
            if (count == singles.length) {
                Memory.require(8.0 * count);
                singles = Arrays.copyOf(singles, 2 * count);
            }
            singles[count++] = (int) value.toLong();
        }
    }

    /** Adds an integer, or a collection of them. */
    void addValue(Value value) {
        if (value instanceof CollectionValue values) {
            values.items().forEach(this::addValue);
        } else {
            add(value.asInt());
        }
    }

    void addAll(ValueBits set) {
        sets.add(set);
    }

    /** Looks through ever longer stretches of words, skipping those in which some line has every value. */
    int mex() {
        int first = 0;
        for (int length = 2; first < ValueBits.REACH / Long.SIZE; first += length, length *= 4) {
            for (ValueBits set : sets) {
                first = set.nextGap(first);
            }
            long[] taken = new long[length];
            for (int i = 0; i < count; i++) {
                int word = singles[i] / Long.SIZE - first;
                if (word >= 0 && word < length) {
                    taken[word] |= 1L << singles[i];
                }
            }
            for (int word = 0; word < length && first + word < ValueBits.REACH / Long.SIZE; word++) {
                for (ValueBits set : sets) {
                    taken[word] |= set.word(first + word);
                }
                if (taken[word] != -1) {
                    return (first + word) * Long.SIZE + Long.numberOfTrailingZeros(~taken[word]);
                }
            }
        }
        throw new LimitReached("the size limit was reached: a mex would exceed 2^26");
    }
}
