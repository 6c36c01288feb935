package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.greedy.proof.logic.Linear;

/** The real number (rational + irrational * sqrt(radicand)) / denominator. The denominator is positive. */
record Quadratic(Linear rational, Linear irrational, int radicand, BigInteger denominator) implements Symbolic {
    static Quadratic of(Linear numerator, BigInteger denominator) {
        return new Quadratic(numerator, Linear.ZERO, 0, denominator);
    }

    static Quadratic of(Linear integer) {
        return of(integer, BigInteger.ONE);
    }

    boolean isConstant() {
        return rational.isConstant() && irrational.isConstant();
    }

    boolean isRational() {
        return irrational.equals(Linear.ZERO);
    }

    /** Whether the two lie in one field, as the operations need. */
    boolean meets(Quadratic other) {
        return isRational() || other.isRational() || radicand == other.radicand;
    }

    Quadratic negated() {
        return new Quadratic(rational.times(-1), irrational.times(-1), radicand, denominator);
    }

    Quadratic plus(Quadratic other) {
        return new Quadratic(
                        rational.times(other.denominator).plus(other.rational.times(denominator)),
                        irrational.times(other.denominator).plus(other.irrational.times(denominator)),
                        isRational() ? other.radicand : radicand,
                        denominator.multiply(other.denominator))
                .cancelled();
    }

    Quadratic times(Quadratic constant) {
        int root = isRational() ? constant.radicand : radicand;
        BigInteger a = constant.rational.constant();
        BigInteger b = constant.irrational.constant();
        return new Quadratic(
                        rational.times(a).plus(irrational.times(b).times(root)),
                        rational.times(b).plus(irrational.times(a)),
                        root,
                        denominator.multiply(constant.denominator))
                .cancelled();
    }

    /** Of a constant that is not zero. */
    Quadratic inverse() {
        BigInteger norm = rational.constant()
                .pow(2)
                .subtract(irrational.constant().pow(2).multiply(BigInteger.valueOf(radicand)));
        BigInteger factor = denominator.multiply(BigInteger.valueOf(norm.signum()));
        return new Quadratic(rational.times(factor), irrational.times(factor.negate()), radicand, norm.abs())
                .cancelled();
    }

    Quadratic cancelled() {
        BigInteger factor = Stream.of(rational, irrational)
                .map(part -> part.commonFactor().gcd(part.constant()))
                .reduce(denominator, BigInteger::gcd);
        return new Quadratic(rational.over(factor), irrational.over(factor), radicand, denominator.divide(factor));
    }
}
