package org.greedy.dsl.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Variable;

/**
 * What a term may come to: in each case, a result that holds where some new variables meet a condition. The cases of a
 * term exclude each other and settle their variables; those of a collection's members need not. Without a case, the term
 * is an error.
 */
public record Cases<T>(Scope scope, List<Case<T>> all) {
    static final int MOST = 2000;

    /** One case. */
    public record Case<T>(List<Variable> locals, Formula condition, T result) {
        boolean isCertain() {
            return locals.isEmpty() && condition.equals(Formulas.TRUE);
        }
    }

    public Cases {
        if (all.size() > MOST) {
            throw scope.outOfReach("has too many cases");
        }
    }

    /** The result, if it depends on no case. */
    Optional<T> certain() {
        return all.size() == 1 && all.get(0).isCertain() ? Optional.of(all.get(0).result) : Optional.empty();
    }

    <R> Cases<R> map(Function<T, R> change) {
        return then(result -> scope.only(change.apply(result)));
    }

    /** Goes on from each result, where its condition holds. */
    <R> Cases<R> then(Function<T, Cases<R>> next) {
        List<Case<R>> results = new ArrayList<>();
        for (Case<T> outer : all) {
            for (Case<R> inner : scope.under(outer, () -> next.apply(outer.result)).all) {
                results.add(new Case<>(
                        Lists.joined(outer.locals, inner.locals),
                        Formulas.and(outer.condition, inner.condition),
                        inner.result));
            }
            if (results.size() > MOST) {
                break;
            }
        }
        return new Cases<>(scope, results);
    }

    /** Each case by itself, or else all together if they are more than so many. */
    List<Cases<T>> apart(int most) {
        return all.size() > most
                ? List.of(this)
                : all.stream().map(each -> new Cases<>(scope, List.of(each))).toList();
    }

    Cases<T> or(Cases<T> others) {
        return new Cases<>(scope, Lists.joined(all, others.all));
    }

    Cases<T> where(Function<T, Formula> test) {
        return then(result -> scope.when(test.apply(result), () -> scope.only(result)));
    }

    /** What is said of the result of a term. */
    Proposition given(Function<T, Proposition> claim) {
        return certain()
                .map(claim)
                .orElseGet(() -> Proposition.some(
                        Proposition.Order.ONLY,
                        map(claim).all.stream()
                                .map(each -> new Proposition.Branch(
                                        each.locals,
                                        each.condition,
                                        Optional.empty(),
                                        Map.of(),
                                        Optional.empty(),
                                        each.result))
                                .toList()));
    }

    /** Says that some result passes a test. */
    Formula any(Function<T, Formula> test) {
        return Formulas.or(map(test).all.stream()
                .map(each -> Formulas.exists(each.locals, Formulas.and(each.condition, each.result)))
                .toList());
    }
}
