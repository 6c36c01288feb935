package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Variable;

/** Bounds on an integer. An end that is missing is infinite. */
record Interval(Optional<BigInteger> low, Optional<BigInteger> high) {
    static final Interval NATURAL = new Interval(Optional.of(BigInteger.ZERO), Optional.empty());

    static Interval of(Linear sum, Function<Variable, Interval> bounds) {
        Interval total = new Interval(Optional.of(sum.constant()), Optional.of(sum.constant()));
        for (var term : sum.coefficients().entrySet()) {
            Interval part = bounds.apply(term.getKey()).map(term.getValue()::multiply);
            total = term.getValue().signum() > 0 ? total.plus(part.low, part.high) : total.plus(part.high, part.low);
        }
        return total;
    }

    static Interval below(BigInteger bound) {
        return new Interval(NATURAL.low, Optional.of(bound.subtract(BigInteger.ONE)));
    }

    private Interval plus(Optional<BigInteger> least, Optional<BigInteger> most) {
        return new Interval(low.flatMap(end -> least.map(end::add)), high.flatMap(end -> most.map(end::add)));
    }

    /** Changes both ends. */
    Interval map(UnaryOperator<BigInteger> change) {
        return new Interval(low.map(change), high.map(change));
    }

    boolean isNatural() {
        return low.filter(end -> end.signum() >= 0).isPresent();
    }

    /** For a number that is also known to be natural. */
    Interval orNatural() {
        return isNatural() ? this : new Interval(NATURAL.low, high);
    }

    /** Its integers, unless they are more than so many. */
    Optional<List<BigInteger>> values(int most) {
        return low.flatMap(first -> high.filter(last -> last.subtract(first).compareTo(BigInteger.valueOf(most)) < 0)
                .map(last -> Stream.iterate(first, n -> n.compareTo(last) <= 0, BigInteger.ONE::add)
                        .toList()));
    }
}
