package org.greedy.dsl.sweeps;

import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How many cases are in each state. */
public final class Tally {
    private final long[] counts = new long[CaseState.values().length];

    public void add(CaseState state, long cases) {
        counts[state.ordinal()] += cases;
    }

    public long count(CaseState state) {
        return counts[state.ordinal()];
    }

    /** Those that have a record. */
    public long records() {
        return LongStream.of(counts).sum() - count(CaseState.LEFT_OUT);
    }

    @Override
    public String toString() {
        return Stream.of(CaseState.values())
                .filter(state -> count(state) > 0)
                .map(state -> state.counted(count(state)))
                .collect(Collectors.joining(", "));
    }
}
