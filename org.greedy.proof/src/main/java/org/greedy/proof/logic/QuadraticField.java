package org.greedy.proof.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The numbers a + b * sqrt(radicand), and the numeration in which their multiples can be rounded down. That is the one of
 * gamma, the fractional part of the field's integer sqrt(radicand) or (1 + sqrt(radicand)) / 2.
 */
public final class QuadraticField {
    private final int radicand;
    /** With these, gamma is (sqrt(radicand) - offset) / denominator. */
    private final long offset;

    private final int denominator;
    private final Numeration numeration;
    private final Relation multiples;

    /** The radicand is more than 1, and has no square factor. */
    public QuadraticField(int radicand) {
        this.radicand = radicand;
        long root = (long) Math.sqrt(radicand);
        denominator = radicand % 4 == 1 ? 2 : 1;
        offset = denominator == 2 && root % 2 == 0 ? root - 1 : root;
        List<Integer> quotients = new ArrayList<>();
        long p = offset;
        long q = denominator;
        do {
            q = (radicand - p * p) / q;
            quotients.add((int) ((root + p) / q));
            p = (root + p) / q * q - p;
        } while (p != offset || q != denominator);
        numeration = new Numeration.Ostrowski(List.copyOf(quotients));
        multiples = multiples();
    }

    /** The greatest number whose square divides a positive one. */
    public static int squareFactor(int number) {
        int factor = (int) Math.sqrt(number);
        while (number % (factor * factor) != 0) {
            factor--;
        }
        return factor;
    }

    /**
     * Moving the word of n up by a period m gives q(m) * n + q(m - 1) * floor((n + 1) * gamma). See Schaeffer, Shallit and
     * Zorcic, "Beatty sequences for a quadratic irrational: decidability and applications".
     */
    private Relation multiples() {
        int period = numeration.period();
        List<BigInteger> weights = numeration.weights(period + 1);
        Variable n = new Variable("n");
        Variable floor = new Variable("floor");
        Linear before = Linear.of(n).plus(-1);
        Linear shifted = before.times(weights.get(period)).plus(Linear.of(floor).times(weights.get(period - 1)));
        return new Relation.Defined(
                "floor(n * gamma)",
                List.of(n, floor),
                Formulas.or(
                        Formulas.equal(Linear.of(List.of(n, floor)), List.of(Linear.ZERO, Linear.ZERO)),
                        Formulas.atom(
                                List.of(before, shifted),
                                pair -> new Formula.Shift(numeration, pair.get(0), pair.get(1)))));
    }

    public int radicand() {
        return radicand;
    }

    public Numeration numeration() {
        return numeration;
    }

    /** The a of sqrt(radicand) = a + b * gamma. */
    public long wholePartOfRoot() {
        return offset;
    }

    /** The b of sqrt(radicand) = a + b * gamma. */
    public int gammasInRoot() {
        return denominator;
    }

    /** Says that n is a natural number, and that the other is the floor of n * gamma. */
    public Formula isFloorOfMultiple(Linear n, Linear floor) {
        return Formulas.apply(multiples, List.of(n, floor));
    }
}
