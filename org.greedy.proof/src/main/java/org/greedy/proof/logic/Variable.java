package org.greedy.proof.logic;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Ranges over the natural numbers. It equals only itself, and variables are ordered by their age. */
public final class Variable implements Comparable<Variable> {
    private static final AtomicLong MADE = new AtomicLong();

    private final long number = MADE.getAndIncrement();
    private final String name;

    public Variable(String name) {
        this.name = name;
    }

    public static List<Variable> several(String name, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Variable(name + (i + 1)))
                .toList();
    }

    @Override
    public int compareTo(Variable other) {
        return Long.compare(number, other.number);
    }

    @Override
    public String toString() {
        return name;
    }
}
