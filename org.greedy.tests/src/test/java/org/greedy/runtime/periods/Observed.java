package org.greedy.runtime.periods;

import java.util.Optional;
import org.greedy.runtime.ListValue;

/** What a long stretch of a sequence suggests, to set beside what the runtime proves. */
final class Observed {
    private Observed() {}

    /** The least (preperiod, period, saltus) that fits the last three quarters of the terms, if one fits often enough. */
    static Optional<ListValue> periodOf(int[] terms) {
        int count = terms.length;
        for (int period = 1; period < count / 8; period++) {
            int saltus = terms[count - 1] - terms[count - 1 - period];
            int start = count - period;
            while (start > 0 && terms[start - 1 + period] == terms[start - 1] + saltus) {
                start--;
            }
            if (start < count / 4) {
                return Optional.of(ListValue.ofIntegers(start, period, saltus));
            }
        }
        return Optional.empty();
    }
}
