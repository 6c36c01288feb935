package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Recurrence;
import org.greedy.proof.logic.Variable;

/** Reads a rule without parameters as the finite data of a theorem on periods, and relies on their being the same. */
final class Recurrences {
    private static final Linear ONE = Linear.of(1);

    private final Scope scope;

    /** The rule is not of the form. */
    private static final class Misfit extends Exception {
        private static final long serialVersionUID = 1L;
    }

    Recurrences(Scope scope) {
        this.scope = scope;
    }

    /** For a row or a column; or else for a game on one heap. */
    Optional<Recurrence> of(MexRule rule, Optional<Subject.Strip> strip) {
        try {
            if (strip.isPresent()) {
                return Optional.of(strip(
                        strip.get().axis() == 0 ? rule : rule.transposed(),
                        strip.get().index()));
            }
            return Optional.of(rule.hasSplits() ? octal(rule) : strip(asRow(rule), 0));
        } catch (Misfit misfit) {
            return Optional.empty();
        }
    }

    private static MexRule asRow(MexRule game) {
        MexRule.Pairs option = (from, to) -> Formulas.and(
                Formulas.equal(from.get(0), to.get(0)), game.isOption(from.subList(1, 2), to.subList(1, 2)));
        return new MexRule(
                2,
                List.of(option),
                game.splits(),
                (cell, value) -> game.fixed().has(cell.subList(1, 2), value),
                (cell, value) -> Formulas.FALSE);
    }

    /** A game that splits is played normally. */
    private Recurrence octal(MexRule game) throws Misfit {
        Function<Linear, Formula> none = k -> game.isOption(List.of(k), List.of(Linear.ZERO));
        Function<Linear, Formula> one = k -> game.isOption(List.of(k.plus(1)), List.of(ONE));
        Function<Linear, Formula> two = k -> game.splits().has(List.of(k.plus(2)), List.of(ONE, ONE));
        Recurrence code = new Recurrence.Octal(numbers(none), numbers(one), numbers(two));
        require(Quantifiers.forall(
                2,
                v -> Formulas.not(Formulas.differ(
                        game.isOption(List.of(v.get(0)), List.of(v.get(1).plus(1))),
                        one.apply(v.get(0).minus(v.get(1)).plus(-1))))));
        require(Quantifiers.forall(
                3,
                v -> Formulas.not(Formulas.differ(
                        game.splits()
                                .has(
                                        List.of(v.get(0)),
                                        List.of(v.get(1).plus(1), v.get(2).plus(1))),
                        two.apply(v.get(0).minus(v.get(1)).minus(v.get(2)).plus(-2))))));
        return code;
    }

    private Recurrence strip(MexRule rule, int row) throws Misfit {
        Function<List<Linear>, Formula> isInside = cell -> Formulas.atMost(cell.get(0), Linear.of(row));
        MexRule.Pairs sees = (from, to) -> Formulas.and(isInside.apply(from), rule.isOption(from, to));
        MexRule.Pairs isLeft = (from, to) -> Formulas.and(
                isInside.apply(from), Formulas.equal(from.get(0), to.get(0)), Formulas.less(to.get(1), from.get(1)));
        boolean seesWholeRow = scope.reliesAlwaysOn(
                forallPairs((from, to) -> Formulas.implies(isLeft.has(from, to), sees.has(from, to))));
        MexRule.Pairs isOther = (from, to) ->
                Formulas.and(sees.has(from, to), seesWholeRow ? Formulas.not(isLeft.has(from, to)) : Formulas.TRUE);
        List<List<Integer>> steps = all(
                2,
                step -> Quantifiers.exists(
                        2,
                        to -> isOther.has(
                                List.of(to.get(0).plus(step.get(0)), to.get(1).plus(step.get(1))), to)));
        require(forallPairs((from, to) -> Formulas.not(Formulas.differ(
                isOther.has(from, to),
                Formulas.and(
                        isInside.apply(from),
                        isAmong(
                                List.of(
                                        from.get(0).minus(to.get(0)),
                                        from.get(1).minus(to.get(1))),
                                steps))))));
        Function<Linear, Formula> isEverywhere = value -> Quantifiers.forall(
                2,
                cell -> Formulas.implies(isInside.apply(cell), rule.forbidden().has(cell, value)));
        return new Recurrence.Strip(
                row,
                seesWholeRow,
                steps.stream()
                        .map(step -> new Recurrence.Step(step.get(0), step.get(1)))
                        .collect(Collectors.toSet()),
                entries((cell, value) ->
                        Formulas.and(isInside.apply(cell), rule.fixed().has(cell, value))),
                entries((cell, value) -> Formulas.and(
                        isInside.apply(cell),
                        rule.forbidden().has(cell, value),
                        Formulas.not(isEverywhere.apply(value)))),
                numbers(isEverywhere));
    }

    private static Formula forallPairs(MexRule.Pairs test) {
        return Quantifiers.forall(4, both -> test.has(both.subList(0, 2), both.subList(2, 4)));
    }

    private Set<Integer> numbers(Function<Linear, Formula> test) throws Misfit {
        return all(1, one -> test.apply(one.get(0))).stream()
                .map(one -> one.get(0))
                .collect(Collectors.toSet());
    }

    private Set<Recurrence.Entry> entries(MexRule.Entries test) throws Misfit {
        return all(3, entry -> test.has(entry.subList(0, 2), entry.get(2))).stream()
                .map(entry -> new Recurrence.Entry(entry.get(0), entry.get(1), entry.get(2)))
                .collect(Collectors.toSet());
    }

    /** The finitely many vectors that pass a test. */
    private List<List<Integer>> all(int length, Function<List<Linear>, Formula> test) throws Misfit {
        List<Variable> variables = Variable.several("u", length);
        Formula passes = test.apply(Linear.of(variables));
        List<List<Integer>> found = scope.advisor().solutions(passes, variables).orElseThrow(Misfit::new);
        require(Formulas.not(Formulas.differ(passes, isAmong(Linear.of(variables), found))));
        return found;
    }

    private static Formula isAmong(List<Linear> vector, List<List<Integer>> vectors) {
        return Formulas.atom(
                vector,
                own -> Formulas.or(vectors.stream()
                        .map(each -> Formulas.equal(
                                Linear.of(own),
                                each.stream().map(n -> Linear.of(n)).toList()))
                        .toList()));
    }

    private void require(Formula formula) throws Misfit {
        if (!scope.reliesAlwaysOn(formula)) {
            throw new Misfit();
        }
    }
}
