package org.greedy.proof.checker;

import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Memory;

/** Where the checker gives up. Sizes are doubles, so that an estimate cannot overflow. */
final class Limits {
    private Limits() {}

    static void require(double count, int most, String what) {
        if (count > most) {
            throw new LimitReached("the size limit was reached: the checker allows at most " + most + " " + what);
        }
    }

    static void requireBytes(double bytes) {
        require(bytes / 1e6, 500, "MB");
        Memory.require(bytes);
    }
}
