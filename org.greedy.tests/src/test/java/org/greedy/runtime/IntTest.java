package org.greedy.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;

class IntTest {
    private final Random random = new Random(1);

    /** Mostly just beside a power of two, where a long overflows. */
    private BigInteger any() {
        BigInteger size = random.nextBoolean()
                ? BigInteger.ONE
                        .shiftLeft(List.of(0, 31, 32, 62, 63, 64).get(random.nextInt(6)))
                        .add(BigInteger.valueOf(random.nextInt(5) - 2))
                : new BigInteger(random.nextInt(130), random);
        return random.nextBoolean() ? size : size.negate();
    }

    @Test
    void agreesWithBigInteger() {
        for (int i = 0; i < 20_000; i++) {
            BigInteger a = any();
            BigInteger b = any();
            int exponent = random.nextInt(70);
            Int x = Int.of(a);
            Int y = Int.of(b);
            assertThat(List.of(x.plus(y), x.minus(y), x.times(y), x.xor(y), x.negate(), x.pow(exponent)))
                    .isEqualTo(Stream.of(a.add(b), a.subtract(b), a.multiply(b), a.xor(b), a.negate(), a.pow(exponent))
                            .map(Int::of)
                            .toList());
            assertThat(x.compareTo(y)).isEqualTo(a.compareTo(b));
        }
    }

    @Test
    void dividesRoundingDown() {
        for (int i = 0; i < 20_000; i++) {
            BigInteger a = any();
            BigInteger b = any();
            if (b.signum() != 0) {
                BigInteger floor = new BigDecimal(a)
                        .divide(new BigDecimal(b), 0, java.math.RoundingMode.FLOOR)
                        .toBigInteger();
                assertThat(Int.of(a).div(Int.of(b))).isEqualTo(Int.of(floor));
                assertThat(Int.of(a).mod(Int.of(b))).isEqualTo(Int.of(a.subtract(floor.multiply(b))));
            }
        }
    }

    @Test
    void multipliesAndParsesHugeNumbersInPieces() {
        BigInteger a = new BigInteger(2_200_000, random).negate();
        BigInteger b = new BigInteger(90_000, random);
        assertThat(Int.of(a).times(Int.of(b)).equals(Int.of(a.multiply(b)))).isTrue();
        assertThat(Int.parse("-" + b).equals(Int.of(b.negate()))).isTrue();
    }

    @Test
    void dividesAndPrintsHugeNumbersInPieces() {
        BigInteger a = new BigInteger(1_200_000, random);
        for (int bits : new int[] {100, 500_000, 1_150_000}) {
            BigInteger b = new BigInteger(bits, random);
            BigInteger[] expected = a.divideAndRemainder(b);
            assertThat(Int.of(a).div(Int.of(b)).equals(Int.of(expected[0]))).isTrue();
            assertThat(Int.of(a).mod(Int.of(b)).equals(Int.of(expected[1]))).isTrue();
            // Just short of a multiple, where a quotient estimated from the top is one too large.
            assertThat(Int.of(a.subtract(expected[1]))
                            .minus(1)
                            .div(Int.of(b))
                            .equals(Int.of(expected[0]).minus(1)))
                    .isTrue();
        }
        assertThat(Int.of(10).pow(200_000).plus(7).negate().toString().equals("-1" + "0".repeat(199_999) + "7"))
                .isTrue();
    }

    @Test
    void refusesAPowerPastTheLimitWithoutComputingIt() {
        assertThat(Int.of(2).pow(1 << 26).toBigInteger().bitLength()).isEqualTo((1 << 26) + 1);
        assertThatThrownBy(() -> Int.of(3).pow(1L << 40)).isInstanceOf(LimitReached.class);
        assertThat(Int.of(-1).pow(Int.of(10).pow(30).plus(1))).isEqualTo(Int.of(-1));
    }

    @Test
    void primesAgreeWithASieveAndWithKnownPseudoprimes() {
        boolean[] composite = new boolean[10_000];
        for (int n = 2; n < composite.length; n++) {
            assertThat(Library.isPrime(Int.of(n)).test()).isEqualTo(!composite[n]);
            for (int multiple = 2 * n; multiple < composite.length; multiple += n) {
                composite[multiple] = true;
            }
        }
        for (int i = 0; i < 2_000; i++) {
            BigInteger n = new BigInteger(30 + random.nextInt(50), random).setBit(0);
            assertThat(Library.isPrime(Int.of(n)).test()).isEqualTo(n.isProbablePrime(80));
        }
        // The least strong pseudoprimes to the first 4, 9, 12 and 13 prime bases, a composite Mersenne number, and two
        // non-primes.
        for (String n : List.of(
                "3215031751",
                "3825123056546413051",
                "318665857834031151167461",
                "3317044064679887385961981",
                "147573952589676412927",
                "1",
                "-7")) {
            assertThat(Library.isPrime(Int.parse(n)).test()).as(n).isFalse();
        }
    }

    @Test
    void theNimProductIsAFieldOverXorAtAnySize() {
        Algebra product = Library.NimProduct();
        for (int bits = 1; bits <= 256; bits *= 2) {
            Int fermat = Int.of(2).pow(bits);
            assertThat(product.at(fermat, fermat)).isEqualTo(fermat.times(3).div(2));
            Int a = Int.of(new BigInteger(bits, random));
            Int b = Int.of(new BigInteger(bits + 3, random));
            Int c = Int.of(new BigInteger(2 * bits, random));
            assertThat(product.at(fermat, a)).isEqualTo(fermat.times(a));
            assertThat(product.at(product.at(a, b), c)).isEqualTo(product.at(a, product.at(b, c)));
            assertThat(product.at(a, b.xor(c))).isEqualTo(product.at(a, b).xor(product.at(c, a)));
        }
    }
}
