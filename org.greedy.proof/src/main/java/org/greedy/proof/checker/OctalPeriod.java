package org.greedy.proof.checker;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Sequence;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Confirms the nim values of an octal game (Guy and Smith, "The G-values of various games"). Let the claimed sequence
 * have the period p from e on, where e is at least 1, and let a move take at most t. From n = 2e + p + t on, the larger
 * heap that a move leaves can gain or lose p, so the options of n and of n + p have the same claimed values. Hence the mex
 * rule holds everywhere if it holds below 2e + 2p + t.
 *
 * <p>That is quadratic at worst, and near-linear in a sparse space (Berlekamp, Conway and Guy, "Winning Ways"). Colour a
 * heap by the parity of some bits of its value and of its size's last bit. The colour of a split is the sum of its heaps'
 * colours, so an odd split has a heap of the rarer colour. Any choice of bits is sound.
 */
final class OctalPeriod {
    private final Recurrence.Octal game;
    private final int[] values;
    private final int mask;
    private final int[] rareHeaps;

    /** For each value, the last heap that had it as an option. */
    private final int[] optionOf;

    /** How many values below the present heap's are not yet known as its options. */
    private int missing;

    private OctalPeriod(Recurrence.Octal game, int[] values) {
        this.game = game;
        this.values = values;
        int largest = Arrays.stream(values).max().orElseThrow();
        Limits.require(largest, 1 << 22, "as a nim value");
        optionOf = new int[2 * largest + 1];
        Arrays.fill(optionOf, -1);
        mask = bestMask(Math.min(1024, 4 * Integer.highestOneBit(largest | 1)));
        int[] odd = heapsOfColour(1);
        rareHeaps = 2 * odd.length < values.length ? odd : heapsOfColour(0);
    }

    static void confirm(Recurrence.Octal game, List<Sequence> rows) {
        Objection.unless(
                rows.size() == 1 && rows.get(0).saltus() == 0, "an octal game has one sequence, and no saltus");
        Sequence claimed = rows.get(0);
        int mostTaken = Stream.of(game.leavingNone(), game.leavingOne(), game.leavingTwo())
                .flatMap(Set::stream)
                .reduce(0, Math::max);
        long end = 2L * Math.max(1, claimed.preperiod()) + 2L * claimed.period() + mostTaken;
        Limits.requireBytes(12.0 * end);
        OctalPeriod period = new OctalPeriod(
                game,
                IntStream.range(0, (int) end).map(n -> (int) claimed.at(n)).toArray());
        for (int heap = 0; heap < end; heap++) {
            if (!period.meetsMexRule(heap)) {
                throw new Objection("a heap of " + heap + " has not the value " + claimed.at(heap));
            }
        }
    }

    private int colour(int value, int size) {
        return Integer.bitCount((2 * value + size % 2) & mask) % 2;
    }

    private int[] heapsOfColour(int colour) {
        return IntStream.range(1, values.length)
                .filter(heap -> colour(values[heap], heap) == colour)
                .toArray();
    }

    /** The mask below a power of two for which a split with a heap's own value would most often be odd. */
    private int bestMask(int masks) {
        long[] counts = new long[masks];
        for (int taken : game.leavingTwo()) {
            Meter.current().tick(values.length);
            for (int heap = taken; heap < values.length; heap++) {
                counts[(2 * values[heap] + (heap - taken) % 2) % masks]++;
            }
        }
        int best = 0;
        long most = 0;
        for (int candidate = 1; candidate < masks; candidate++) {
            long odd = 0;
            for (int bits = 0; bits < masks; bits++) {
                odd += Integer.bitCount(bits & candidate) % 2 * counts[bits];
            }
            best = odd > most ? candidate : best;
            most = Math.max(most, odd);
        }
        return best;
    }

    private boolean meetsMexRule(int heap) {
        Meter meter = Meter.current();
        meter.tick(1 + game.leavingOne().size());
        missing = values[heap];
        if (game.leavingNone().contains(heap)) {
            note(heap, 0);
        }
        for (int taken : game.leavingOne()) {
            if (taken < heap) {
                note(heap, values[heap - taken]);
            }
        }
        for (int taken : game.leavingTwo()) {
            int rest = heap - taken;
            int i = 0;
            for (; i < rareHeaps.length && rareHeaps[i] < rest; i++) {
                note(heap, values[rareHeaps[i]] ^ values[rest - rareHeaps[i]]);
            }
            meter.tick(1 + i);
        }
        for (int taken : game.leavingTwo()) {
            int rest = heap - taken;
            // If a split with the heap's own value would be odd, then it has been met above.
            boolean needsAll = colour(values[heap], Math.max(0, rest)) == 0;
            int part = 1;
            for (; part <= rest / 2 && (needsAll || missing > 0); part++) {
                note(heap, values[part] ^ values[rest - part]);
            }
            meter.tick(part);
        }
        return missing == 0 && optionOf[values[heap]] != heap;
    }

    private void note(int heap, int option) {
        if (optionOf[option] != heap) {
            optionOf[option] = heap;
            missing -= option < values[heap] ? 1 : 0;
        }
    }
}
