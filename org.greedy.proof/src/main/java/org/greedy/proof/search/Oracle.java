package org.greedy.proof.search;

import org.greedy.runtime.LimitReached;

/** Computes an unknown relation at single points, to guess from. A point that is too far ends in a {@link LimitReached}. */
public interface Oracle {
    long NONE = -1;

    /** A function's value at these arguments, or 0 for a member of a set; otherwise {@link #NONE}. */
    long at(long[] arguments);

    /** That of another row, if this is the oracle of a row of a table. */
    Oracle row(int index);
}
