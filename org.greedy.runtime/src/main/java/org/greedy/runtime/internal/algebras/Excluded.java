package org.greedy.runtime.internal.algebras;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.Comprehension;
import org.greedy.runtime.internal.collections.IntRange;
import org.greedy.runtime.internal.numbers.Naturals;

/** The values that one cell may not take: small ones as bits, the others listed, and those of its long lines as sets. */
final class Excluded {
    private static final int ITEMS_A_TICK = 1 << 10;

    private final List<ValueBits> sets = new ArrayList<>(4);
    private long[] near = new long[4];
    private int[] singles = new int[8];
    private int count;

    void add(Int value) {
        long small = Naturals.orMinusOne(value);
        if (small >>> 6 < near.length) {
            near[(int) (small >>> 6)] |= 1L << small;
        } else if (small >= 0 && small < ValueBits.REACH) {
            addFar((int) small);
        }
    }

    /** The bits reach further only when there are many values, so a single large one costs nothing. */
    private void addFar(int value) {
        if (count == singles.length) {
            Memory.require(32.0 * count);
            int[] listed = singles;
            near = Arrays.copyOf(near, Math.min(2 * count, ValueBits.REACH / Long.SIZE));
            singles = new int[2 * count];
            count = 0;
            for (int single : listed) {
                add(Int.of(single));
            }
        }
        singles[count++] = value;
    }

    /** Adds an integer, or a collection of them. */
    private void addValue(Value value) {
        if (value instanceof Int n) {
            add(n);
        } else if (value instanceof CollectionValue values) {
            values.items().forEach(this::addValue);
        } else {
            add(value.asInt());
        }
    }

    /** A rule spends its time in these loops. They serve nothing else, so the compiler can build the rule into them. */
    void addAll(Comprehension values, Meter meter) {
        if (values instanceof Comprehension.Nested outer) {
            for (Value item : outer.domain()) {
                meter.tick();
                addAll(outer.inner().apply(item), meter);
            }
        } else if (values instanceof Comprehension.Mapped loop
                && loop.domain() instanceof IntRange range
                && Naturals.isBelow(range.low(), Integer.MAX_VALUE / 2)
                && Naturals.isBelow(range.high(), Integer.MAX_VALUE / 2)) {
            int end = (int) range.high().toLong();
            for (int from = (int) range.low().toLong(); from < end; from += ITEMS_A_TICK) {
                int to = Math.min(end, from + ITEMS_A_TICK);
                meter.tick(to - from);
                addMembers(loop.filter(), loop.member(), from, to);
            }
        } else {
            values.forEach(this::addValue);
        }
    }

    private void addMembers(Predicate<Value> filter, Function<Value, Value> member, int from, int to) {
        for (int k = from; k < to; k++) {
            if (filter == Comprehension.ALL || filter.test(Int.of(k))) {
                addValue(member.apply(Int.of(k)));
            }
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
                taken[word] |= first + word < near.length ? near[first + word] : 0;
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
