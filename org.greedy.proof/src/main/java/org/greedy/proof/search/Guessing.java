package org.greedy.proof.search;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.greedy.proof.automata.Automaton;
import org.greedy.proof.automata.Decision;
import org.greedy.proof.automata.Words;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Sequence;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.LimitReached;

/** Seeks the automaton of one unknown in one numeration, where the older unknowns have theirs. */
final class Guessing {
    /** So many points near the origin test each guess before its laws do. */
    private static final int NEAR = 1 << 12;

    /** A guess that meets the laws, and where it came from. */
    record Found(Guess guess, Prover.Origin origin) {}

    private final Relation.Unknown unknown;
    private final Decision decision;
    private final Oracle oracle;
    private final List<Variable> variables;
    private final int arguments;

    Guessing(Relation.Unknown unknown, Decision decision, Oracle oracle) {
        this.unknown = unknown;
        this.decision = decision;
        this.oracle = oracle;
        variables = unknown.variables();
        arguments = variables.size() - (unknown.isFunction() ? 1 : 0);
    }

    Optional<Found> byPeriod() {
        return Periodicity.of(unknown, oracle).flatMap(periods -> {
            Sequence last = periods.rows().get(periods.rows().size() - 1);
            decision.assume(unknown, decision.automaton(last.graph(variables.get(0), variables.get(1))));
            return unknown.recurrence().isPresent()
                    ? Optional.of(new Found(periods, Prover.Origin.PERIOD))
                    : ifLawful(Prover.Origin.PERIOD);
        });
    }

    /** Tries a set that the claim itself speaks of. */
    Optional<Found> byFormula(Relation set) {
        Automaton automaton = decision.automaton(Formulas.apply(set, Linear.of(variables)));
        decision.assume(unknown, automaton);
        Optional<Map<Variable, BigInteger>> member = Words.first(decision.automaton(unknown));
        if (member.isEmpty() || oracle.at(argumentsIn(member.get())) == Oracle.NONE) {
            return Optional.empty();
        }
        Guess.StateTable table = Words.table(decision.automaton(unknown), variables);
        boolean fits =
                Points.nearest(NEAR, arguments).allMatch(point -> accepts(table, point) == (oracle.at(point) == 0));
        return fits ? ifLawful(Prover.Origin.FORMULA) : Optional.empty();
    }

    private boolean accepts(Guess.StateTable table, long[] point) {
        List<int[]> words = LongStream.of(point)
                .mapToObj(n -> decision.numeration().digits(BigInteger.valueOf(n)))
                .toList();
        Integer state = 0;
        for (int rest = words.stream().mapToInt(word -> word.length).max().orElseThrow();
                rest > 0 && state != null;
                rest--) {
            int fromEnd = rest;
            state = table.states()
                    .get(state)
                    .next()
                    .get(words.stream()
                            .map(word -> fromEnd > word.length ? 0 : word[word.length - fromEnd])
                            .toList());
        }
        return state != null && table.states().get(state).accepts();
    }

    /** Where a guess first breaks a law it is wrong, so each failed proof teaches the learner. */
    Found byLearning(int mostStates) {
        Learner learner = new Learner(unknown, decision.numeration(), oracle);
        learner.conjecture(mostStates);
        while (true) {
            List<long[]> near = Points.nearest(NEAR, arguments)
                    .flatMap(point -> withValues(point, List.of()))
                    .toList();
            for (boolean isLearning = true; isLearning; ) {
                isLearning = teach(learner, near, mostStates);
            }
            decision.assume(unknown, decision.automaton(learner.table(), variables));
            Optional<Map<Variable, BigInteger>> violation = firstViolation();
            if (violation.isEmpty()) {
                return found(Prover.Origin.VALUES);
            }
            if (!teach(
                    learner,
                    withValues(argumentsIn(violation.get()), violation.get().values())
                            .toList(),
                    mostStates)) {
                throw new LimitReached("no automaton that fits its values meets its rule");
            }
        }
    }

    private static boolean teach(Learner learner, List<long[]> points, int mostStates) {
        boolean hasLearnt = false;
        for (long[] point : points) {
            while (learner.learnsFrom(point)) {
                learner.conjecture(mostStates);
                hasLearnt = true;
            }
        }
        return hasLearnt;
    }

    /** A point of a set; or a function's arguments with its true value, and with each of these. */
    private Stream<long[]> withValues(long[] point, Collection<BigInteger> others) {
        if (!unknown.isFunction()) {
            return Stream.of(point);
        }
        return LongStream.concat(
                        LongStream.of(oracle.at(point)), others.stream().mapToLong(Guessing::clamped))
                .filter(value -> value != Oracle.NONE)
                .mapToObj(value -> Points.with(point, value));
    }

    private long[] argumentsIn(Map<Variable, BigInteger> values) {
        return variables.stream()
                .limit(arguments)
                .mapToLong(each -> clamped(values.getOrDefault(each, BigInteger.ZERO)))
                .toArray();
    }

    private static long clamped(BigInteger value) {
        return value.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    private Optional<Map<Variable, BigInteger>> firstViolation() {
        return unknown.laws().stream()
                .flatMap(law -> Words.first(decision.automaton(law.violation())).stream())
                .findFirst();
    }

    private Optional<Found> ifLawful(Prover.Origin origin) {
        return firstViolation().isEmpty() ? Optional.of(found(origin)) : Optional.empty();
    }

    private Found found(Prover.Origin origin) {
        return new Found(Words.table(decision.automaton(unknown), variables), origin);
    }
}
