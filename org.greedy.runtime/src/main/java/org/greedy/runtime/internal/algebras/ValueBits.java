package org.greedy.runtime.internal.algebras;

import java.util.Arrays;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.numbers.Naturals;

/** A set of cell values, one bit each. It leaves out values that no mex of a table in memory could reach. */
final class ValueBits {
    static final int REACH = 1 << 26;

    private long[] words = {};
    private int fullWords;

    void add(Int value, Memory.Account account) {
        if (!Naturals.isBelow(value, REACH)) {
            return;
        }
        int word = (int) (value.toLong() / Long.SIZE);
        if (word >= words.length) {
            int length = word + word / 2 + 1;
            account.reserve(8L * (length - words.length) + (words.length == 0 ? 200 : 0));
            words = Arrays.copyOf(words, length);
        }
        words[word] |= 1L << value.toLong();
        while (word(fullWords) == -1) {
            fullWords++;
        }
    }

    long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    /** The number of words at the start that have every value. */
    int fullWords() {
        return fullWords;
    }
}
