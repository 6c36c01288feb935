package org.greedy.proof.automata;

import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Memory;

/** The limits on the size of an automaton under construction. */
final class Room {
    /** For any one array, or for the subsets of one projection. */
    private static final long MOST_INTS = 1L << 25;

    private Room() {}

    static void require(long ints) {
        if (ints > MOST_INTS) {
            throw new LimitReached("the size limit was reached: an automaton has too many transitions");
        }
        if (ints > 1 << 16) {
            // Several such arrays are alive at once.
            Memory.require(4.0 * Integer.BYTES * ints);
        }
    }

    static void requireStates(int states, int most) {
        if (states > most) {
            throw new LimitReached("the size limit was reached: an automaton has more than " + most + " states");
        }
    }
}
