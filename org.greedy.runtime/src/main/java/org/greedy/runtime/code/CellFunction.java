package org.greedy.runtime.code;

import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;

/** What a clause says of the cell in row x and column y. It may read the table that it helps to define. */
@FunctionalInterface
public interface CellFunction<T> {
    T apply(Algebra table, Int x, Int y);
}
