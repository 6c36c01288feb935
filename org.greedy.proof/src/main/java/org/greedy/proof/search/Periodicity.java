package org.greedy.proof.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Sequence;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Meter;

/** Reads periods off the first terms of a sequence, and of the rows above it. It is linear in the terms. */
final class Periodicity {
    private static final int MOST_TERMS = 1 << 21;
    /** Without a theorem on periods, the automaton of the period must pass the laws, which only a small one can. */
    private static final int MOST_TERMS_FOR_LAWS = 1 << 9;

    private Periodicity() {}

    static Optional<Guess.Periods> of(Relation.Unknown unknown, Oracle oracle) {
        if (!unknown.isFunction() || unknown.variables().size() != 2) {
            return Optional.empty();
        }
        Recurrence recurrence = unknown.recurrence().orElse(null);
        if (recurrence == null) {
            return sequence(oracle, 16, MOST_TERMS_FOR_LAWS).map(row -> new Guess.Periods(List.of(row)));
        }
        List<Sequence> rows = new ArrayList<>();
        int last = recurrence instanceof Recurrence.Strip strip ? strip.row() : 0;
        int margin = reachOf(recurrence);
        for (int row = 0; row <= last; row++) {
            Sequence found = sequence(row == last ? oracle : oracle.row(row), margin, MOST_TERMS)
                    .orElseThrow(() -> new LimitReached("its first " + MOST_TERMS + " terms show no period"));
            rows.add(found);
            // A row may only seem to repeat before the rows above it do.
            margin = Math.max(margin, reachOf(recurrence) + found.terms().size());
        }
        return Optional.of(new Guess.Periods(rows));
    }

    /** How far out the rule itself can still make a difference. */
    private static int reachOf(Recurrence recurrence) {
        Stream<Integer> numbers;
        if (recurrence instanceof Recurrence.Strip strip) {
            numbers = Stream.of(
                            strip.forbidden().stream(),
                            strip.steps().stream().map(Recurrence.Step::dy),
                            Stream.concat(strip.seeds().stream(), strip.forbiddenAt().stream())
                                    .map(entry -> Math.max(entry.y(), entry.value())))
                    .flatMap(part -> part);
        } else {
            Recurrence.Octal code = (Recurrence.Octal) recurrence;
            numbers = Stream.of(code.leavingNone(), code.leavingOne(), code.leavingTwo())
                    .flatMap(Set::stream);
        }
        return 64 + 2 * Math.min(numbers.reduce(0, Math::max), MOST_TERMS);
    }

    /** A period counts once the terms are twice as many as it and its preperiod need, and a margin more. */
    private static Optional<Sequence> sequence(Oracle oracle, int margin, int most) {
        int[] terms = {};
        for (int count = 2 * margin; count <= most; count += count / 2) {
            int known = terms.length;
            terms = Arrays.copyOf(terms, count);
            // The last term comes first, so that the runtime fills its table once.
            for (int n = count - 1; n >= known; n--) {
                Meter.current().tick();
                long term = oracle.at(new long[] {n});
                if (term == Oracle.NONE || term > Integer.MAX_VALUE) {
                    return Optional.empty();
                }
                terms[n] = (int) term;
            }
            int room = count - margin;
            Optional<Sequence> found =
                    shortest(terms).filter(row -> 2L * row.terms().size() <= room);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The borders of the reversed differences give the period of every tail (Knuth, Morris and Pratt). */
    private static Optional<Sequence> shortest(int[] terms) {
        int length = terms.length - 1;
        int[] steps = new int[length];
        Arrays.setAll(steps, i -> terms[length - i] - terms[length - i - 1]);
        int[] borders = new int[length + 1];
        int best = 1;
        for (int end = 2; end <= length; end++) {
            int border = borders[end - 1];
            while (border > 0 && steps[border] != steps[end - 1]) {
                border = borders[border];
            }
            borders[end] = steps[border] == steps[end - 1] ? border + 1 : 0;
            best = borders[end] > borders[best] ? end : best;
        }
        int preperiod = length - best;
        int end = length - borders[best];
        return Optional.of(terms[end] - terms[preperiod])
                .filter(saltus -> saltus >= 0)
                .map(saltus ->
                        new Sequence(IntStream.of(terms).limit(end).boxed().toList(), preperiod, saltus));
    }
}
