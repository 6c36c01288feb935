package org.greedy.dsl.sentences;

import java.util.List;
import java.util.function.Function;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Variable;

/** Formulas whose bound variables are the parameters of a lambda. */
final class Quantifiers {
    private Quantifiers() {}

    static Formula exists(int count, Function<List<Linear>, Formula> body) {
        List<Variable> bound = Variable.several("u", count);
        return Formulas.exists(bound, body.apply(Linear.of(bound)));
    }

    static Formula exists(Function<Linear, Formula> body) {
        return exists(1, one -> body.apply(one.get(0)));
    }

    static Formula forall(int count, Function<List<Linear>, Formula> body) {
        return Formulas.not(exists(count, bound -> Formulas.not(body.apply(bound))));
    }

    static Formula isLeast(Linear n, Function<Linear, Formula> test) {
        return Formulas.and(
                test.apply(n), Formulas.not(exists(less -> Formulas.and(Formulas.less(less, n), test.apply(less)))));
    }

    /** Says that infinitely many natural numbers pass a test. */
    static Formula infinitelyMany(Function<Linear, Formula> test) {
        return forall(1, bound -> exists(n -> Formulas.and(Formulas.less(bound.get(0), n), test.apply(n))));
    }
}
