package org.greedy.proof.checker;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Certificate;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;

/** What the tests of the checker share. */
final class Sentences {
    static final String NUMERATIONS = "org.greedy.proof.checker.Sentences#numerations";
    static final Numeration BINARY = Numeration.Base.BINARY;
    static final Numeration ZECKENDORF = new Numeration.Ostrowski(List.of(1));

    private Sentences() {}

    static Stream<Numeration> numerations() {
        return Stream.of(
                BINARY,
                new Numeration.Base(3),
                new Numeration.Base(10),
                ZECKENDORF,
                new Numeration.Ostrowski(List.of(2)),
                new Numeration.Ostrowski(List.of(1, 2)),
                new Numeration.Ostrowski(List.of(3, 1, 2)));
    }

    static Formula always(Formula formula) {
        return Formulas.forall(formula.variables(), formula);
    }

    static Formula same(Formula left, Formula right) {
        return Formulas.not(Formulas.differ(left, right));
    }

    static Formula at(Relation relation, Linear... arguments) {
        return Formulas.apply(relation, List.of(arguments));
    }

    static boolean holds(Formula sentence, Numeration numeration) {
        return Checker.objection(List.of(sentence), new Certificate(List.of(numeration), List.of()))
                .isEmpty();
    }

    static Optional<String> objection(Formula sentence, Numeration numeration, Relation unknown, Guess guess) {
        return Checker.objection(
                List.of(sentence),
                new Certificate(
                        List.of(numeration), List.of(new Certificate.Solution(unknown.name(), numeration, guess))));
    }

    /** True of every relation, so that only the guess is on trial. */
    static Formula mentioning(Relation relation) {
        Formula atom = new Formula.Apply(relation, relation.variables());
        return new Formula.Exists(relation.variables(), new Formula.Or(List.of(atom, Formulas.TRUE)));
    }
}
