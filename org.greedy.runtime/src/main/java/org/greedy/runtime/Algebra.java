package org.greedy.runtime;

import java.util.Optional;

/**
 * A binary operation on the natural numbers, or on those below its order. Cells are computed when first read and kept
 * without locks, so only one thread at a time may use an algebra.
 */
public non-sealed interface Algebra extends Value {
    /** The number of elements, if that is finite. */
    Optional<Int> order();

    /** The cell in row x and column y, both counted from 0. */
    Int at(Int x, Int y);

    /** The same cell, or an {@link ArithmeticException} if its value does not fit a long. */
    long at(long x, long y);

    @Override
    default Algebra asAlgebra() {
        return this;
    }
}
