package org.greedy.dsl.proving;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.dsl.sentences.Constants;
import org.greedy.dsl.sentences.Proposition;
import org.greedy.dsl.sentences.Symbolic;
import org.greedy.dsl.source.Span;
import org.greedy.proof.automata.Decision;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Result;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Witness;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.values.Texts;
import org.greedy.runtime.internal.values.Tuple;
import org.greedy.runtime.internal.verdicts.Results;

/** Follows the quantifiers of a claim that has been decided, to its least witness and the comparison that settles it. */
final class Evidence {
    private final Decision decision;
    private final Constants constants;
    private final Span span;
    private final Map<Variable, BigInteger> values = new LinkedHashMap<>();
    private final List<Map.Entry<String, Value>> names = new ArrayList<>();
    /** The conditions of the branches that were taken, and last what was found there. */
    private final Deque<Formula> facts = new ArrayDeque<>(List.of(Formulas.TRUE));

    private Optional<String> reason = Optional.empty();

    Evidence(Decision decision, Constants constants, Span span) {
        this.decision = decision;
        this.constants = constants;
        this.span = span;
    }

    /** The verdict on a part that is known to be true or false, with its witness. */
    Result of(Part part, boolean truth) {
        part.outer().forEach(this::name);
        follow(part.claim(), truth);
        Claim claim = reason.filter(any -> !truth)
                .map(text -> Claim.fails(() -> text))
                .orElse(Claim.of(truth));
        return resultOf(claim, 0);
    }

    /** A sentence that says that the witness is one. */
    Formula confirmation() {
        return Formulas.exists(values.keySet(), pinned(Formulas.and(List.copyOf(facts))));
    }

    private Result resultOf(Claim verdict, int firstName) {
        Claim claim = verdict;
        for (int i = names.size() - 1; i >= firstName; i--) {
            claim = claim.at(names.get(i).getKey(), names.get(i).getValue());
        }
        Claim whole = claim;
        return Results.check(() -> whole);
    }

    private Formula pinned(Formula formula) {
        Stream<Formula> pins = formula.variables().stream()
                .filter(values::containsKey)
                .map(variable -> new Formula.Constant(variable, values.get(variable)));
        return Formulas.and(Stream.concat(pins, Stream.of(formula)).toList());
    }

    private void follow(Proposition claim, boolean truth) {
        if (claim instanceof Proposition.Not not) {
            follow(not.body(), !truth);
        } else if (claim instanceof Proposition.All all && !truth) {
            follow(
                    all.parts().stream()
                            .filter(part -> decision.canDecide(part.formula()))
                            .filter(part -> !decision.isSatisfiable(pinned(part.formula())))
                            .findFirst()
                            .orElseThrow(),
                    false);
        } else if (claim instanceof Proposition.All all && !all.parts().isEmpty()) {
            // Of an implication that fails, this is the conclusion.
            follow(all.parts().get(0), true);
        } else if (claim instanceof Proposition.Stated stated) {
            explain(stated, truth);
        } else if (claim instanceof Proposition.Compared compared) {
            reason = Optional.of("its sides are " + compared.left().at(values) + " and "
                    + compared.right().at(values));
        } else if (claim instanceof Proposition.Some some && (truth || some.order() == Proposition.Order.ONLY)) {
            enter(some, truth);
        } else if (claim instanceof Proposition.Some) {
            reason = Optional.of("no witness exists");
        }
    }

    /** The interpreter has the best words, where it can reach the case. It must then agree. */
    private void explain(Proposition.Stated stated, boolean truth) {
        int outer = names.size();
        follow(stated.body(), truth);
        reason = Optional.of(
                stated.site() + " is " + truth + reason.map(text -> ": " + text).orElse(""));
        Optional<Result> evaluated = constants
                .close(stated.site(), values)
                .flatMap(term ->
                        constants.attempt(() -> Optional.of(Results.check(() -> (Truth) constants.valueOf(term)))));
        if (evaluated
                .filter(result -> result.verdict() == (truth ? Verdict.FAILS : Verdict.HOLDS))
                .isPresent()) {
            throw new LimitReached(
                    "the automata and the interpreter disagree on " + stated.site() + ", which is a fault of Greedy");
        }
        Optional<String> own = resultOf(Claim.FAILS, outer).witness().map(Witness::text);
        reason = evaluated
                .filter(result -> result.verdict() == Verdict.FAILS
                        && result.witness().map(Witness::text).equals(own))
                .flatMap(Result::message)
                .or(() -> reason);
    }

    /** A branch with values for its variables. */
    private record Choice(Proposition.Branch branch, Formula found, Map<Variable, BigInteger> values) {}

    private void enter(Proposition.Some some, boolean truth) {
        Stream<Choice> choices = some.branches().stream().flatMap(branch -> {
            Formula found =
                    truth ? branch.body().formula() : Formulas.not(branch.body().formula());
            Formula sought = pinned(Formulas.and(branch.condition(), found));
            if (!decision.canDecide(sought)) {
                // A constant settled the claim, so nothing was prepared for this branch.
                return Stream.empty();
            }
            List<Variable> order = Stream.concat(
                            sought.variables().stream().filter(values::containsKey), branch.locals().stream())
                    .toList();
            return decision
                    .least(sought, order)
                    .map(least -> {
                        Map<Variable, BigInteger> all = new LinkedHashMap<>(values);
                        all.putAll(least);
                        return new Choice(branch, found, all);
                    })
                    .stream();
        });
        Optional<Choice> least = some.order() == Proposition.Order.ASCENDING
                ? choices.min((first, second) -> Arrays.compare(coordinates(first), coordinates(second)))
                : choices.findFirst();
        least.ifPresent(choice -> {
            values.putAll(choice.values);
            facts.removeLast();
            facts.addAll(List.of(choice.branch.condition(), choice.found));
            name(choice.branch);
            follow(choice.branch.body(), truth);
        });
    }

    private static BigInteger[] coordinates(Choice choice) {
        Symbolic member = choice.branch.member().orElseThrow();
        return (member instanceof Symbolic.Vector vector ? vector.items() : List.of(member))
                .stream()
                        .map(item -> item instanceof Symbolic.Whole whole
                                ? whole.value().at(choice.values)
                                : BigInteger.ZERO)
                        .toArray(BigInteger[]::new);
    }

    private void name(Proposition.Branch branch) {
        branch.names().forEach((name, value) -> valueOf(value).ifPresent(known -> names.add(Map.entry(name, known))));
        branch.remark()
                .ifPresent(remark ->
                        reason = branch.member().flatMap(this::valueOf).map(member -> text(member) + " " + remark));
    }

    private static String text(Value member) {
        return Texts.brief(
                member instanceof ListValue vector ? Tuple.of(vector.items()).asPosition() : member);
    }

    private Optional<Value> valueOf(Symbolic value) {
        return constants
                .quote(value, values, span)
                .flatMap(term -> constants.attempt(() -> Optional.of(constants.valueOf(term))));
    }
}
