package org.greedy.proof.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.proof.automata.Decision;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Allowance;

/** Finds a numeration for each formula of one claim, and automata for its unknowns. The checker has the last word on both. */
public final class Prover {
    /** Where a guess came from. */
    public enum Origin {
        PERIOD,
        FORMULA,
        VALUES
    }

    /** An unknown whose guess has met its laws. */
    public record Solved(Relation.Unknown unknown, Numeration numeration, Guess guess, Origin origin) {}

    /** What one attempt at learning may spend: states of the guess, states while testing it, and steps. */
    private record Effort(int guess, int test, long steps) {}

    /** Every numeration gets a little, before any gets much. */
    private static final List<Effort> EFFORTS =
            List.of(new Effort(120, 100_000, 30_000_000), new Effort(3000, 2_000_000, 1_500_000_000));

    private static final List<Numeration> USUAL = List.of(
            Numeration.Base.BINARY,
            new Numeration.Ostrowski(List.of(1)),
            new Numeration.Ostrowski(List.of(2)),
            new Numeration.Base(3));

    private final Function<Relation.Unknown, Oracle> oracles;
    private final List<Relation> sets;
    private final Map<Numeration, Decision> decisions = new LinkedHashMap<>();
    private final List<Solved> solved = new ArrayList<>();

    private Optional<Relation.Unknown> sought = Optional.empty();

    /** The sets are those that the claim speaks of, which may be what an unknown is. */
    public Prover(Function<Relation.Unknown, Oracle> oracles, List<Relation> sets) {
        this.oracles = oracles;
        this.sets = sets;
    }

    /** Says for which unknown no automaton was found. */
    public static final class Stuck extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Relation.Unknown unknown;

        Stuck(Relation.Unknown unknown, String reason) {
            super(reason);
            this.unknown = unknown;
        }

        public Relation.Unknown unknown() {
            return unknown;
        }
    }

    /** What a formula needs in a numeration for which it has been prepared, each after those that it uses. */
    public List<Solved> solutionsFor(Formula formula, Numeration numeration) {
        return new Needs(formula)
                .unknowns().stream()
                        .map(unknown -> solution(unknown, numeration).orElseThrow())
                        .toList();
    }

    /** The unknown for which the search has begun, and found nothing yet. */
    public Optional<Relation.Unknown> sought() {
        return sought;
    }

    /** A decision that knows all unknowns of a formula. */
    public Decision preparedFor(Formula formula) {
        Needs needs = new Needs(formula);
        if (needs.numerations().size() > 1) {
            throw new LimitReached("no automaton reads both "
                    + needs.numerations().stream()
                            .limit(2)
                            .map(Object::toString)
                            .collect(Collectors.joining(" and ")));
        }
        List<Numeration> likely = new ArrayList<>(needs.numerations());
        if (likely.isEmpty()) {
            solved.stream()
                    .filter(known -> needs.unknowns().contains(known.unknown))
                    .findFirst()
                    .ifPresent(known -> likely.add(known.numeration));
        }
        boolean isFree = likely.isEmpty();
        Numeration first = isFree ? Numeration.Base.BINARY : likely.get(0);
        try {
            return prepared(needs, first, EFFORTS.get(0));
        } catch (Stuck stuck) {
            List<Numeration> suggested = needs.numerations().isEmpty() ? suggestedBy(stuck.unknown) : List.of();
            Stream<Numeration> others = Stream.concat(suggested.stream(), USUAL.stream())
                    .filter(other -> needs.numerations().isEmpty() && !other.equals(first))
                    .distinct();
            return others.flatMap(other -> tried(() -> prepared(needs, other, EFFORTS.get(0))).stream())
                    .findFirst()
                    .or(() -> suggested.stream()
                            .limit(1)
                            .flatMap(best -> tried(() -> prepared(needs, best, EFFORTS.get(1))).stream())
                            .findFirst())
                    .orElseGet(() -> prepared(needs, first, EFFORTS.get(1)));
        }
    }

    private List<Numeration> suggestedBy(Relation.Unknown unknown) {
        return unknown.isFunction() || unknown.variables().size() != 2
                ? List.of()
                : Allowance.tried(EFFORTS.get(0).steps, () -> Slopes.suggestedBy(oracles.apply(unknown)))
                        .orElse(List.of());
    }

    private static <T> Optional<T> tried(Supplier<T> attempt) {
        try {
            return Optional.of(attempt.get());
        } catch (Stuck | LimitReached failed) {
            Allowance.stopIfSpent();
            return Optional.empty();
        }
    }

    private Decision prepared(Needs needs, Numeration numeration, Effort effort) {
        Decision decision = decisions.computeIfAbsent(numeration, Decision::new);
        for (Relation.Unknown unknown : needs.unknowns()) {
            if (solution(unknown, numeration).isEmpty()) {
                sought = Optional.of(unknown);
                Guessing.Found found = guess(unknown, decision, effort);
                sought = Optional.empty();
                solved.add(new Solved(unknown, numeration, found.guess(), found.origin()));
            }
        }
        return decision;
    }

    private Guessing.Found guess(Relation.Unknown unknown, Decision decision, Effort effort) {
        Oracle oracle = oracles.apply(unknown);
        Guessing guessing = new Guessing(unknown, decision, oracle);
        try {
            return guessing.byPeriod()
                    .or(() -> sets.stream()
                            .filter(set -> mayBe(unknown, set, decision.numeration()))
                            .flatMap(set -> tried(() -> guessing.byFormula(set)).flatMap(found -> found).stream())
                            .findFirst())
                    .orElseGet(() -> Allowance.of(
                            effort.steps,
                            () -> new Guessing(unknown, decision.within(effort.test), oracle)
                                    .byLearning(effort.guess)));
        } catch (LimitReached limit) {
            Allowance.stopIfSpent();
            throw new Stuck(unknown, limit.getMessage());
        }
    }

    private boolean mayBe(Relation.Unknown unknown, Relation set, Numeration numeration) {
        if (unknown.isFunction()
                || set.variables().size() != unknown.variables().size()) {
            return false;
        }
        Needs needs = new Needs(new Formula.Apply(set, set.variables()));
        return Set.of(numeration).containsAll(needs.numerations())
                && needs.unknowns().stream()
                        .allMatch(older -> solution(older, numeration).isPresent());
    }

    private Optional<Solved> solution(Relation.Unknown unknown, Numeration numeration) {
        return solved.stream()
                .filter(known -> known.unknown == unknown && known.numeration.equals(numeration))
                .findFirst();
    }
}
