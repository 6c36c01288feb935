package org.greedy.runtime.internal.collections;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Ticks;
import org.greedy.runtime.internal.numbers.Binomials;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.values.Tuple;

/** The subsets of a set. They are made in the order in which they ascend, so each costs no more than its size. */
public final class Subsets {
    private static final int BYTES_A_SUBSET = 96;

    private Subsets() {}

    public static SetValue all(SetValue set) {
        double size = Naturals.estimate(set.size());
        requireRoom(Math.pow(2, size), size / 2);
        List<Value> members = set.items();
        Collector subsets = new Collector();
        int[] chosen = new int[members.size()];
        int count = 0;
        do {
            subsets.accept(subset(members, chosen, count));
            int next = count == 0 ? 0 : chosen[count - 1] + 1;
            if (next < members.size()) {
                chosen[count++] = next;
            } else if (--count > 0) {
                chosen[count - 1]++;
            }
        } while (count > 0);
        return new FiniteSet(subsets.toList());
    }

    /** The members of {@link #all}, each made from its index when it is read. */
    public static ListValue byIndex(SetValue set) {
        Int count = Int.of(2).pow(set.size());
        return new LazyList() {
            @Override
            public Int size() {
                return count;
            }

            @Override
            public List<Value> items() {
                return all(set).items();
            }

            @Override
            public boolean reaches(long index) {
                return Int.of(index).compareTo(count) < 0;
            }

            @Override
            protected Value itemAt(int index) {
                return subsetAt(set.items(), index);
            }
        };
    }

    /** After each subset come those that extend it, grouped by their next member. */
    private static SetValue subsetAt(List<Value> members, int index) {
        int[] chosen = new int[members.size()];
        int count = 0;
        long left = index;
        for (int member = 0; left > 0; member++) {
            long group = 1L << Math.min(Integer.SIZE, members.size() - 1 - member);
            if (left <= group) {
                chosen[count++] = member;
                left--;
            } else {
                left -= group;
            }
        }
        return subset(members, chosen, count);
    }

    public static SetValue ofSize(SetValue set, Int size) {
        if (Naturals.require(size, "the size of a subset").compareTo(set.size()) > 0) {
            return SetValue.of();
        }
        requireRoom(Naturals.estimate(Binomials.of(set.size(), size)), Naturals.estimate(size));
        List<Value> members = size.signum() == 0 ? List.of() : set.items();
        int[] chosen = IntStream.range(0, Naturals.length(size)).toArray();
        Collector subsets = new Collector();
        while (true) {
            subsets.accept(subset(members, chosen, chosen.length));
            int moved = chosen.length - 1;
            while (moved >= 0 && chosen[moved] == members.size() - chosen.length + moved) {
                moved--;
            }
            if (moved < 0) {
                return new FiniteSet(subsets.toList());
            }
            chosen[moved]++;
            for (int i = moved + 1; i < chosen.length; i++) {
                chosen[i] = chosen[i - 1] + 1;
            }
        }
    }

    private static void requireRoom(double subsets, double meanSize) {
        Collector.requireRoom(subsets);
        Memory.require(subsets * (BYTES_A_SUBSET + Integer.BYTES * meanSize));
    }

    private static SetValue subset(List<Value> members, int[] chosen, int count) {
        Ticks.ifLong(count);
        Value[] items = new Value[count];
        Arrays.setAll(items, i -> members.get(chosen[i]));
        return new FiniteSet(new Tuple(items));
    }
}
