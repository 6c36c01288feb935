package org.greedy.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.Fixtures;
import org.greedy.runtime.code.Library;
import org.greedy.runtime.internal.numbers.Roots;
import org.junit.jupiter.api.Test;

/** Exact reals against BigDecimal at 300 digits, and against identities that any field has. */
class RealTest {
    private static final MathContext DIGITS = new MathContext(300);
    private static final BigDecimal PI = gaussLegendre();
    private static final BigDecimal E = continuedFraction();

    private record Both(Real exact, BigDecimal near) {}

    private static BigDecimal gaussLegendre() {
        BigDecimal two = BigDecimal.valueOf(2);
        BigDecimal a = BigDecimal.ONE;
        BigDecimal b = new BigDecimal("0.5").sqrt(DIGITS);
        BigDecimal t = new BigDecimal("0.25");
        for (int k = 0; k < 10; k++) {
            BigDecimal mean = a.add(b).divide(two, DIGITS);
            b = a.multiply(b).sqrt(DIGITS);
            t = t.subtract(a.subtract(mean).pow(2).multiply(two.pow(k)), DIGITS);
            a = mean;
        }
        return a.pow(2).divide(t, DIGITS);
    }

    /** Euler's [2; 1, 2, 1, 1, 4, 1, ...]. */
    private static BigDecimal continuedFraction() {
        BigDecimal tail = BigDecimal.ZERO;
        for (int k = 400; k > 0; k--) {
            tail = BigDecimal.ONE.divide(tail.add(BigDecimal.valueOf(k % 3 == 2 ? 2 * (k + 1) / 3 : 1)), DIGITS);
        }
        return tail.add(BigDecimal.valueOf(2));
    }

    private static Both leaf(Random random, boolean isSurd) {
        long n = 1 + random.nextInt(30);
        return switch (random.nextInt(isSurd ? 3 : 5)) {
            case 0 ->
                new Both(
                        Real.ratio(Int.of(n - 40), Int.of(7)),
                        BigDecimal.valueOf(n - 40).divide(BigDecimal.valueOf(7), DIGITS));
            case 1 -> new Both(Int.of(n).asReal().sqrt(), BigDecimal.valueOf(n).sqrt(DIGITS));
            case 2 -> {
                // Factors that trial division does not find, squared or shared.
                long radicand = random.ints(1 + random.nextInt(4), 0, 3)
                        .mapToLong(i -> List.of(1009, 1013, 10007).get(i))
                        .reduce(n, Math::multiplyExact);
                yield new Both(
                        Int.of(radicand).asReal().sqrt(),
                        BigDecimal.valueOf(radicand).sqrt(DIGITS));
            }
            case 3 -> new Both(Library.pi(), PI);
            default -> new Both(Library.e(), E);
        };
    }

    private static Both any(Random random, int depth, boolean isSurd) {
        if (depth == 0) {
            return leaf(random, isSurd);
        }
        Both a = any(random, depth - 1, isSurd);
        Both b = any(random, random.nextInt(depth), isSurd);
        int kind = random.nextInt(isSurd ? 5 : 6);
        if (kind == 3 && !isTiny(b.near)) {
            return new Both(a.exact.over(b.exact), a.near.divide(b.near, DIGITS));
        } else if (kind == 4 && !isTiny(a.near)) {
            int exponent = random.nextInt(6) - 2;
            return new Both(a.exact.pow(Int.of(exponent)), a.near.pow(exponent, DIGITS));
        } else if (kind == 5 && a.near.signum() > 0 && !isTiny(a.near)) {
            return new Both(a.exact.sqrt(), a.near.sqrt(DIGITS));
        }
        return kind == 0
                ? new Both(a.exact.times(b.exact), a.near.multiply(b.near, DIGITS))
                : kind == 1
                        ? new Both(a.exact.minus(b.exact), a.near.subtract(b.near))
                        : new Both(a.exact.plus(b.exact), a.near.add(b.near));
    }

    private static boolean isTiny(BigDecimal number) {
        return number.abs().compareTo(BigDecimal.ONE.movePointLeft(100)) < 0;
    }

    @Test
    void fiftyDecimalsAgreeOnRandomExpressions() {
        Real scale = Int.of(10).pow(50).asReal();
        int compared = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Both both = any(new Random(seed * 7919L), 1 + seed % 3, seed % 2 == 0);
            BigDecimal scaled = both.near.movePointRight(50);
            if (!isTiny(scaled.subtract(scaled.setScale(0, RoundingMode.HALF_UP)))) {
                assertThat(both.exact.times(scale).floor().toBigInteger())
                        .as("%s", both.exact)
                        .isEqualTo(scaled.setScale(0, RoundingMode.FLOOR).toBigInteger());
                assertThat(both.exact.ceil().toBigInteger())
                        .isEqualTo(both.near.setScale(0, RoundingMode.CEILING).toBigInteger());
                assertThat(both.exact.floorTimes(Int.of(-10).pow(49)).toBigInteger())
                        .isEqualTo(scaled.movePointLeft(1)
                                .negate()
                                .setScale(0, RoundingMode.FLOOR)
                                .toBigInteger());
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(1200);
    }

    @Test
    void identitiesOfSurdsAreDecided() {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed * 7919L);
            Real a = any(random, 2, true).exact;
            Real b = any(random, 2, true).exact;
            assertThat(a.plus(b).times(a.minus(b)))
                    .isEqualByComparingTo(a.times(a).minus(b.pow(Int.of(2))));
            if (b.compareTo(Int.ZERO.asReal()) != 0) {
                assertThat(a.over(b).times(b).minus(a).floor()).isEqualTo(Int.ZERO);
                assertThat(b.over(b).ceil()).isEqualTo(Int.ONE);
            }
        }
    }

    @Test
    void theTextOfARealReadsBackAsThatReal() {
        List<Real> reals = IntStream.range(0, 300)
                .mapToObj(seed -> any(new Random(seed * 7919L), 3, false).exact)
                .toList();
        Real scale = Int.of(10).pow(20).asReal();
        Real offset = Real.ratio(Int.ONE, Int.of(1000003));
        String list = reals.stream()
                .map(real -> "floor((" + real + ") * 10^20 + 1 / 1000003)")
                .collect(Collectors.joining(", "));
        assertThat(Fixtures.result("show [" + list + "]")
                        .value()
                        .orElseThrow()
                        .asList()
                        .items())
                .isEqualTo(reals.stream()
                        .map(real -> real.times(scale).plus(offset).floor())
                        .toList());
    }

    @Test
    void integerRootsAgreeWithBigIntegersAroundSquares() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            BigInteger root = new BigInteger(1 + round % 300, random).add(BigInteger.ONE);
            for (BigInteger n : List.of(root.pow(2), root.pow(2).subtract(BigInteger.ONE), root)) {
                assertThat(Roots.floor(Int.of(n)).toBigInteger()).isEqualTo(n.sqrt());
            }
        }
        assertThat(Roots.floor(Int.of(Long.MAX_VALUE))).isEqualTo(Int.of(3037000499L));
    }
}
