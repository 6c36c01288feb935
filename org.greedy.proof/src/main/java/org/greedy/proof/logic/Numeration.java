package org.greedy.proof.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Writes n as the sum of d(i) * q(i), where q(-1) = 0 and q(0) = 1. A word has the most significant digit first, and
 * leading zeros make its length a multiple of the {@link #period}. So a reader knows the place of a digit up to that.
 */
public sealed interface Numeration {
    /** After so many places the quotients repeat. */
    int period();

    /** The factor a in q(place + 1) = a * q(place) + ... */
    int quotient(int place);

    /** The greatest digit at any place. */
    int largestDigit();

    /** The weights q(0) to q(count - 1). */
    default List<BigInteger> weights(int count) {
        List<BigInteger> weights = new ArrayList<>();
        BigInteger before = BigInteger.ZERO;
        for (BigInteger weight = BigInteger.ONE; weights.size() < count; ) {
            BigInteger next = weight.multiply(BigInteger.valueOf(quotient(weights.size())))
                    .add(before);
            weights.add(weight);
            before = this instanceof Ostrowski ? weight : before;
            weight = next;
        }
        return weights;
    }

    /** The shortest word of a natural number. */
    default int[] digits(BigInteger number) {
        List<BigInteger> weights = weights(2 * number.bitLength() + period() + 2);
        int length = 0;
        while (weights.get(length).compareTo(number) <= 0) {
            length += period();
        }
        int[] digits = new int[length];
        BigInteger rest = number;
        for (int i = 0; i < length; i++) {
            BigInteger[] division = rest.divideAndRemainder(weights.get(length - 1 - i));
            digits[i] = division[0].intValueExact();
            rest = division[1];
        }
        return digits;
    }

    /** q(i + 1) = base * q(i), and each digit is less than the base. */
    record Base(int base) implements Numeration {
        public static final Base BINARY = new Base(2);

        public Base {
            if (base < 2) {
                throw new IllegalArgumentException("a base is at least 2");
            }
        }

        @Override
        public int period() {
            return 1;
        }

        @Override
        public int quotient(int place) {
            return base;
        }

        @Override
        public int largestDigit() {
            return base - 1;
        }

        @Override
        public String toString() {
            return "base " + base;
        }
    }

    /**
     * The numeration of the continued fraction [0; a(0), a(1), ...], whose quotients repeat from the start (Ostrowski,
     * "Bemerkungen zur Theorie der diophantischen Approximationen"). q(i + 1) = a(i) * q(i) + q(i - 1). The digit d(i) is
     * at most a(i), and if it is a(i), then i is not 0 and d(i - 1) is 0. So where a(0) is 1, every word ends in 0.
     */
    record Ostrowski(List<Integer> quotients) implements Numeration {
        public Ostrowski {
            if (quotients.isEmpty() || Collections.min(quotients) < 1) {
                throw new IllegalArgumentException("a continued fraction needs positive quotients");
            }
        }

        @Override
        public int period() {
            return quotients.size();
        }

        @Override
        public int quotient(int place) {
            return quotients.get(place % period());
        }

        @Override
        public int largestDigit() {
            return Collections.max(quotients);
        }

        @Override
        public String toString() {
            if (quotients.equals(List.of(1)) || quotients.equals(List.of(2))) {
                return quotients.get(0) == 1 ? "Zeckendorf's numeration" : "Pell's numeration";
            }
            return "Ostrowski's numeration with the quotients " + quotients;
        }
    }
}
