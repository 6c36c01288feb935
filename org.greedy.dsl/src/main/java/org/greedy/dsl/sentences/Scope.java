package org.greedy.dsl.sentences;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.greedy.proof.Proof;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Where the reading stands: the term, the cases that lead to it, and what a proof must show besides the claim. */
public final class Scope {
    private final Advisor advisor;
    private final Map<Variable, Interval> bounds = new HashMap<>();
    private final List<Premise> premises = new ArrayList<>();
    private List<Hazard> hazards = new ArrayList<>();
    private List<Variable> locals = new ArrayList<>();
    private List<Formula> conditions = new ArrayList<>();
    private Site site;

    Scope(Advisor advisor, Site site) {
        this.advisor = advisor;
        this.site = site;
    }

    Advisor advisor() {
        return advisor;
    }

    Site site() {
        return site;
    }

    List<Hazard> hazards() {
        return hazards;
    }

    List<Premise> premises() {
        return premises;
    }

    OutOfReach outOfReach(String why) {
        return new OutOfReach(site, why);
    }

    /** What goes wrong inside the prelude is left to the user's term that led there. */
    <T> T at(Site inner, Supplier<T> reading) {
        Site outer = site;
        site = inner.term().span().source().isPrelude() ? outer : inner;
        try {
            return reading.get();
        } finally {
            site = outer;
        }
    }

    <T> T under(Cases.Case<?> outer, Supplier<T> reading) {
        Meter.current().tick(16);
        int variables = locals.size();
        int known = conditions.size();
        locals.addAll(outer.locals());
        conditions.addAll(Formulas.conjuncts(outer.condition()));
        try {
            return reading.get();
        } finally {
            locals.subList(variables, locals.size()).clear();
            conditions.subList(known, conditions.size()).clear();
        }
    }

    /** Reads what is used again under other cases. Its hazards go to a list. */
    <T> T apart(List<Hazard> found, Supplier<T> reading) {
        List<Hazard> outerHazards = hazards;
        List<Variable> outerLocals = locals;
        List<Formula> outerConditions = conditions;
        hazards = found;
        locals = new ArrayList<>();
        conditions = new ArrayList<>();
        try {
            return reading.get();
        } finally {
            hazards = outerHazards;
            locals = outerLocals;
            conditions = outerConditions;
        }
    }

    <T> Cases<T> none() {
        return new Cases<>(this, List.of());
    }

    <T> Cases<T> only(T result) {
        return some(List.of(), Formulas.TRUE, result);
    }

    <T> Cases<T> some(List<Variable> variables, Formula condition, T result) {
        return condition.equals(Formulas.FALSE)
                ? none()
                : new Cases<>(this, List.of(new Cases.Case<>(variables, condition, result)));
    }

    <T> Cases<T> each(List<T> results) {
        return new Cases<>(
                this,
                results.stream()
                        .map(result -> new Cases.Case<>(List.of(), Formulas.TRUE, result))
                        .toList());
    }

    /** Reads nothing where the cases so far plainly rule the condition out. */
    <T> Cases<T> when(Formula condition, Supplier<Cases<T>> reading) {
        if (conditions.contains(Formulas.not(condition))) {
            return none();
        }
        return some(List.of(), conditions.contains(condition) ? Formulas.TRUE : condition, true)
                .then(any -> reading.get());
    }

    <T> Cases<T> either(Formula condition, Supplier<Cases<T>> yes, Supplier<Cases<T>> no) {
        Formula shared = Formulas.shared(condition);
        return when(shared, yes).or(when(Formulas.not(shared), no));
    }

    /** One result for each item, read from the first to the last. */
    <S, T> Cases<List<T>> inTurn(List<S> items, Function<S, Cases<T>> reading) {
        Cases<List<T>> results = only(List.of());
        for (S item : items) {
            results = results.then(earlier -> reading.apply(item).map(result -> Lists.with(earlier, result)));
        }
        return results;
    }

    /** A new natural number, which a condition settles and keeps inside an interval. */
    Cases<Linear> number(Interval interval, Function<Linear, Formula> condition) {
        Variable variable = new Variable("v");
        Formula formula = condition.apply(Linear.of(variable));
        bounds.put(variable, interval.orNatural());
        return some(List.of(variable), formula, Linear.of(variable));
    }

    /** So many new natural numbers. */
    Cases<List<Linear>> numbers(int count) {
        List<Variable> variables = Variable.several("v", count);
        return some(variables, Formulas.TRUE, Linear.of(variables));
    }

    Interval interval(Linear sum) {
        return Interval.of(sum, variable -> bounds.getOrDefault(variable, Interval.NATURAL));
    }

    Formula isNegative(Linear number) {
        return interval(number).isNatural() ? Formulas.FALSE : Formulas.less(number, Linear.ZERO);
    }

    void ruleOut(Formula formula, String what) {
        ruleOut(new Hazard(site, what, List.of(), formula));
    }

    void ruleOut(Hazard hazard) {
        if (!hazard.formula().equals(Formulas.FALSE)) {
            hazards.add(new Hazard(
                    hazard.site(),
                    hazard.what(),
                    Lists.joined(locals, hazard.variables()),
                    Formulas.and(Lists.with(conditions, hazard.formula()))));
        }
    }

    void requireNatural(List<Linear> numbers, String what) {
        ruleOut(Formulas.or(numbers.stream().map(this::isNegative).toList()), what);
    }

    /** The term is an error wherever it is reached. */
    <T> Cases<T> fail(String what) {
        ruleOut(Formulas.TRUE, what);
        return none();
    }

    /** Whether a formula is said to hold here, for all values of its free variables. If so, the proof must show that. */
    boolean reliesOn(Formula formula, Optional<Proof.Lemma> theorem) {
        if (!advisor.isPlain(formula)) {
            return false;
        }
        Formula exception = Formulas.and(
                Lists.with(conditions.stream().filter(advisor::isPlain).toList(), Formulas.not(formula)));
        Formula sentence = Formulas.not(Formulas.exists(exception.variables(), exception));
        return advisor.isTrue(sentence) && premises.add(new Premise(sentence, theorem));
    }

    /** The same under all cases. */
    boolean reliesAlwaysOn(Formula formula) {
        return apart(hazards, () -> reliesOn(formula, Optional.empty()));
    }
}
