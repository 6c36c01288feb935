package org.greedy.proof.checker;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Recurrence.Entry;
import org.greedy.proof.logic.Sequence;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Confirms the first rows of a mex table (Landman, "A simple FSM-based proof of the additive periodicity of the
 * Sprague-Grundy function of Wythoff's game"). A cell costs its steps, and the values that it passes over.
 *
 * <p>Let p be a common period of the claimed rows, over which all gain s, which is p or 0. Let column c be past every seed
 * and every value forbidden in one cell, and so far past every preperiod that no step leads back before it. Call a value
 * free at y if it is not forbidden everywhere, nor, where a cell sees its whole row, in that row before column y. From c
 * on, the rule asks for the least free value that no step sees, and what the steps see at y + p is what they see at y,
 * plus s. Suppose that the free values at c + p are those at c, plus s. Then the same holds for c + 1, c + 2 and so on,
 * since the values that leave differ by s. So the rule holds everywhere if it holds before column c + p.
 *
 * <p>True periods pass this test. If s is 0, the free values never change. Otherwise steps bar a value only finitely
 * often, so the free values at c are just the row's values from c on, however large a seed or a forbidden value is.
 */
final class StripPeriods {
    private static final int LARGEST = 1 << 28;

    private final Recurrence.Strip strip;
    private final int[][] table;
    private final int start;
    private final int period;

    private StripPeriods(Recurrence.Strip strip, List<Sequence> rows, int start, int period) {
        this.strip = strip;
        this.start = start;
        this.period = period;
        table = new int[rows.size()][start + period];
        for (int x = 0; x < table.length; x++) {
            Meter.current().tick(start + period);
            for (int y = 0; y < start + period; y++) {
                table[x][y] = small(rows.get(x).at(y));
            }
        }
    }

    static void confirm(Recurrence.Strip strip, List<Sequence> rows) {
        Objection.unless(rows.size() == strip.row() + 1L, "there is not one sequence for each row");
        long reach = strip.steps().stream()
                .filter(step -> step.dx() <= strip.row())
                .mapToLong(Recurrence.Step::dy)
                .reduce(0, Math::max);
        long start = Stream.concat(strip.seeds().stream(), strip.forbiddenAt().stream())
                .filter(entry -> entry.x() <= strip.row())
                .mapToLong(entry -> entry.y() + 1L)
                .reduce(0, Math::max);
        BigInteger period = BigInteger.ONE;
        for (Sequence row : rows) {
            Objection.unless(row.saltus() == (strip.seesWholeRow() ? row.period() : 0), "a row has the wrong saltus");
            start = Math.max(start, row.preperiod() + reach);
            BigInteger own = BigInteger.valueOf(row.period());
            period = period.multiply(own).divide(period.gcd(own));
            Limits.requireBytes(4.0 * rows.size() * (start + period.doubleValue()));
        }
        StripPeriods periods = new StripPeriods(strip, rows, (int) start, period.intValueExact());
        for (int x = 0; x < rows.size(); x++) {
            periods.confirmRow(x);
        }
    }

    /** Values index sets of bits. */
    private static int small(long value) {
        Limits.require(value, LARGEST, "as a value in a row");
        return (int) value;
    }

    private void confirmRow(int x) {
        Meter meter = Meter.current();
        Recurrence.Step[] steps =
                strip.steps().stream().filter(step -> step.dx() <= x).toArray(Recurrence.Step[]::new);
        Map<Integer, List<Entry>> seeds = byColumn(strip.seeds(), x);
        Map<Integer, List<Entry>> forbiddenAt = byColumn(strip.forbiddenAt(), x);
        BitSet taken = new BitSet();
        strip.forbidden().stream().filter(value -> value >= 0).forEach(value -> taken.set(small(value)));
        BitSet takenAtStart = null;
        // What one cell must avoid besides, counted from the least free value.
        BitSet barred = new BitSet();
        int least = 0;
        for (int y = 0; y < start + period; y++) {
            takenAtStart = y == start ? (BitSet) taken.clone() : takenAtStart;
            int claimed = table[x][y];
            least = taken.nextClearBit(least);
            barred.clear();
            for (Recurrence.Step step : steps) {
                if (step.dy() <= y) {
                    bar(barred, table[x - step.dx()][y - step.dy()], least, claimed);
                }
            }
            for (Entry entry : forbiddenAt.getOrDefault(y, List.of())) {
                bar(barred, entry.value(), least, claimed);
            }
            int mex = least;
            while (barred.get(mex - least)) {
                mex = taken.nextClearBit(mex + 1);
            }
            meter.tick(1 + steps.length);
            List<Entry> given = seeds.get(y);
            if (given == null ? mex != claimed : given.stream().anyMatch(seed -> seed.value() != claimed)) {
                throw new Objection("the cell (" + x + ", " + y + ") has not the value " + claimed);
            }
            if (strip.seesWholeRow()) {
                taken.set(claimed);
            }
        }
        int gain = strip.seesWholeRow() ? period : 0;
        Objection.unless(
                taken.nextClearBit(0) >= gain && taken.get(gain, taken.length()).equals(takenAtStart),
                "the values that are free in row " + x + " do not repeat with its period");
    }

    /** A value above the claimed one cannot decide whether that is the mex. */
    private static void bar(BitSet barred, int value, int least, int claimed) {
        if (value >= least && value <= claimed) {
            barred.set(value - least);
        }
    }

    private static Map<Integer, List<Entry>> byColumn(Set<Entry> entries, int x) {
        return entries.stream().filter(entry -> entry.x() == x).collect(Collectors.groupingBy(Entry::y));
    }
}
