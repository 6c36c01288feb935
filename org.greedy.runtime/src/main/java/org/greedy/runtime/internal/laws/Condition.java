package org.greedy.runtime.internal.laws;

/** A property of a table that a search can impose while it fills the cells, and need not wait to test. */
public sealed interface Condition permits Identity, Condition.Shape, Condition.NoZeroDivisors {
    /** The conditions that take no argument. */
    enum Shape implements Condition {
        LATIN,
        HAS_IDENTITY,
        /** No repeat on a broken diagonal parallel to the main one. */
        DIAGONALS,
        ANTIDIAGONALS
    }

    /** No two other elements multiply to the zero. */
    record NoZeroDivisors(int zero) implements Condition {}
}
