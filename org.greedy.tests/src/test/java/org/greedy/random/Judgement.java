package org.greedy.random;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A truth value of the plain code, which meets no limits and so has only four.
 *
 * @param witness the values of the outermost variables of the deciding case
 */
record Judgement(Grade grade, List<BigInteger> witness) {
    /** From false to true. */
    enum Grade {
        FAILS,
        NO_WITNESS,
        HOLDS_BELOW,
        HOLDS
    }

    static Judgement of(boolean truth) {
        return new Judgement(truth ? Grade.HOLDS : Grade.FAILS, List.of());
    }

    /** The least value over some cases, which are all that there are or else those in the window. */
    static Judgement forall(List<List<BigInteger>> cases, boolean areAll, Function<List<BigInteger>, Judgement> claim) {
        Judgement least = areAll ? of(true) : of(true).provisional();
        for (List<BigInteger> values : cases) {
            Judgement found = claim.apply(values);
            if (found.grade == Grade.FAILS) {
                return new Judgement(
                        Grade.FAILS,
                        Stream.concat(values.stream(), found.witness.stream()).toList());
            }
            least = least.min(found);
        }
        return least;
    }

    Judgement min(Judgement other) {
        return (grade.compareTo(other.grade) < 0 ? this : other).withoutWitness();
    }

    Judgement withoutWitness() {
        return new Judgement(grade, List.of());
    }

    Judgement not() {
        return new Judgement(Grade.values()[Grade.HOLDS.ordinal() - grade.ordinal()], witness);
    }

    Judgement provisional() {
        return new Judgement(isTrue() ? Grade.HOLDS_BELOW : Grade.NO_WITNESS, List.of());
    }

    boolean isTrue() {
        return grade == Grade.HOLDS || grade == Grade.HOLDS_BELOW;
    }

    boolean isForGood() {
        return grade == Grade.HOLDS || grade == Grade.FAILS;
    }
}
