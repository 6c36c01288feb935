package org.greedy.proof.logic;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Natural numbers with a[n + period] = a[n] + saltus from the preperiod on.
 *
 * @param terms those before the end of the first period
 */
public record Sequence(List<Integer> terms, int preperiod, int saltus) {
    public Sequence {
        if (preperiod < 0 || preperiod >= terms.size() || saltus < 0 || Collections.min(terms) < 0) {
            throw new IllegalArgumentException("a sequence needs a period, and natural numbers");
        }
    }

    public int period() {
        return terms.size() - preperiod;
    }

    public long at(long index) {
        long rounds = Math.max(0, index - preperiod) / period();
        return terms.get((int) (index - rounds * period())) + rounds * saltus;
    }

    /** The formula a[index] = value. The terms lie on finitely many parallel lines, each on a periodic set. */
    public Formula graph(Variable index, Variable value) {
        SortedMap<Long, BitSet> lines = new TreeMap<>();
        for (int n = 0; n < terms.size(); n++) {
            lines.computeIfAbsent((long) period() * terms.get(n) - (long) saltus * n, any -> new BitSet())
                    .set(n);
        }
        Linear height = Linear.of(value).times(period()).minus(Linear.of(index).times(saltus));
        return Formulas.or(lines.entrySet().stream()
                .map(line -> Formulas.and(
                        new Formula.Periodic(index, line.getValue(), preperiod, period()),
                        Formulas.equal(height, Linear.of(line.getKey()))))
                .toList());
    }
}
