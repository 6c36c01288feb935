package org.greedy.proof.automata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.proof.logic.Formulas.and;
import static org.greedy.proof.logic.Formulas.differ;
import static org.greedy.proof.logic.Formulas.equal;
import static org.greedy.proof.logic.Formulas.exists;
import static org.greedy.proof.logic.Formulas.less;
import static org.greedy.proof.logic.Formulas.not;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.QuadraticField;
import org.greedy.proof.logic.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the automata of atoms to plain arithmetic, on small numbers and on huge ones. */
class ArithmeticAutomataTest {
    private final Random random = new Random(1);
    private final Variable x = new Variable("x");
    private final Variable y = new Variable("y");
    private final Variable z = new Variable("z");

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void aWordHasTheValueOfItsNumber(Numeration numeration) {
        numbers()
                .forEach(number -> assertThat(valueOf(numeration.digits(number), numeration))
                        .isEqualTo(number));
    }

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void comparisonsAgreeWithArithmetic(Numeration numeration) {
        for (int round = 0; round < 12; round++) {
            int factor = (1 + random.nextInt(5)) * (random.nextBoolean() ? 1 : -1);
            Linear rest = Linear.of(x)
                    .times(-Integer.signum(factor) * (1 + random.nextInt(5)))
                    .plus(random.nextInt(33) - 16);
            Linear sum = rest.plus(Linear.of(y).times(factor + Integer.signum(factor) * random.nextInt(3)));
            boolean isEquation = round % 2 == 0;
            compare(
                    numeration,
                    new Formula.Comparison(sum, isEquation),
                    first -> rest.at(Map.of(x, first))
                            .negate()
                            .divide(sum.coefficients().get(y)),
                    pair -> {
                        int sign =
                                sum.at(Map.of(x, pair.get(0), y, pair.get(1))).signum();
                        return isEquation ? sign == 0 : sign <= 0;
                    });
        }
    }

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void largeConstantsAgreeWithArithmetic(Numeration numeration) {
        for (BigInteger gap : List.of(BigInteger.valueOf(17), BigInteger.valueOf(1000), BigInteger.TEN.pow(20))) {
            Linear sum = Linear.of(x).plus(Linear.of(gap));
            compare(
                    numeration,
                    equal(sum, Linear.of(y)),
                    gap::add,
                    pair -> gap.add(pair.get(0)).equals(pair.get(1)));
            compare(
                    numeration,
                    less(sum, Linear.of(y)),
                    gap::add,
                    pair -> gap.add(pair.get(0)).compareTo(pair.get(1)) < 0);
        }
    }

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void theAdderAdds(Numeration numeration) {
        Guess.StateTable adder = table(numeration, plus(x, y, z), List.of(x, y, z));
        for (BigInteger first : numbers()) {
            BigInteger second = new BigInteger(random.nextInt(90), random);
            for (BigInteger sum : around(first.add(second))) {
                assertThat(Numerations.accepts(adder, numeration, List.of(first, second, sum), random.nextInt(2)))
                        .as("%s + %s = %s", first, second, sum)
                        .isEqualTo(sum.equals(first.add(second)));
            }
        }
    }

    /** Only addition has x + 0 = x and x + (y + 1) = (x + y) + 1. The order is checked on the words themselves. */
    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void theAdderIsRightByInduction(Numeration numeration) {
        Decision decision = new Decision(numeration);
        Variable nextY = new Variable("y'");
        Variable nextZ = new Variable("z'");
        Automaton byWords = decision.automaton(wordOrder(numeration), List.of(x, y));
        Automaton order = decision.automaton(less(Linear.of(x), Linear.of(y)));
        assertThat(Product.of(order, byWords, Boolean::logicalXor, 10_000).isEmpty())
                .isTrue();

        Formula isZero = not(exists(List.of(nextY), less(Linear.of(nextY), Linear.of(y))));
        Formula isSame = and(not(less(Linear.of(x), Linear.of(z))), not(less(Linear.of(z), Linear.of(x))));
        assertThat(decision.isSatisfiable(and(isZero, differ(plus(x, y, z), isSame))))
                .isFalse();

        Formula stepFirst = exists(List.of(nextY), and(follows(y, nextY), plus(x, nextY, nextZ)));
        Formula stepLast = exists(List.of(z), and(plus(x, y, z), follows(z, nextZ)));
        assertThat(decision.isSatisfiable(differ(stepFirst, stepLast))).isFalse();
        assertThat(decision.isSatisfiable(not(exists(List.of(y), follows(x, y)))))
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void periodicSetsAgreeWithRemainders(Numeration numeration) {
        for (int round = 0; round < 10; round++) {
            int preperiod = random.nextInt(12);
            int period = 1 + random.nextInt(9);
            BitSet members = BitSet.valueOf(new long[] {random.nextLong()}).get(0, preperiod + period);
            Guess.StateTable set = table(numeration, new Formula.Periodic(x, members, preperiod, period), List.of(x));
            for (BigInteger number : numbers()) {
                BigInteger past = number.subtract(BigInteger.valueOf(preperiod));
                int place = preperiod + (past.signum() < 0 ? past : past.mod(BigInteger.valueOf(period))).intValue();
                assertThat(Numerations.accepts(set, numeration, List.of(number), random.nextInt(2)))
                        .as("%s in %s from %d with the period %d", number, members, preperiod, period)
                        .isEqualTo(members.get(place));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void aShiftAppendsAPeriodOfZeros(Numeration numeration) {
        UnaryOperator<BigInteger> shifted = number -> {
            int[] word = numeration.digits(number);
            return valueOf(Arrays.copyOf(word, word.length + numeration.period()), numeration);
        };
        compare(
                numeration,
                new Formula.Shift(numeration, x, y),
                shifted,
                pair -> shifted.apply(pair.get(0)).equals(pair.get(1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 6, 7, 10, 13, 17, 21})
    void floorsOfMultiplesAgreeWithIntegerRoots(int radicand) {
        QuadraticField field = new QuadraticField(radicand);
        UnaryOperator<BigInteger> floor = n -> n.pow(2)
                .multiply(BigInteger.valueOf(radicand))
                .sqrt()
                .subtract(n.multiply(BigInteger.valueOf(field.wholePartOfRoot())))
                .divide(BigInteger.valueOf(field.gammasInRoot()));
        compare(
                field.numeration(),
                field.isFloorOfMultiple(Linear.of(x), Linear.of(y)),
                floor,
                pair -> floor.apply(pair.get(0)).equals(pair.get(1)));
    }

    @Test
    void xorAgreesWithBits() {
        BigInteger mask = new BigInteger(70, random);
        Formula formula = Formulas.xor(Linear.of(x), Linear.of(mask), Linear.of(y));
        compare(
                Numeration.Base.BINARY,
                formula,
                mask::xor,
                pair -> mask.xor(pair.get(0)).equals(pair.get(1)));
    }

    /** Tries each x with the values of y around the border, where a mistake would show. */
    private void compare(
            Numeration numeration,
            Formula formula,
            UnaryOperator<BigInteger> border,
            Predicate<List<BigInteger>> plain) {
        Guess.StateTable table = table(numeration, formula, List.of(x, y));
        for (BigInteger first : numbers()) {
            for (BigInteger second : around(border.apply(first))) {
                List<BigInteger> pair = List.of(first, second);
                assertThat(Numerations.accepts(table, numeration, pair, random.nextInt(2)))
                        .as("%s at %s", formula, pair)
                        .isEqualTo(plain.test(pair));
            }
        }
    }

    private List<BigInteger> numbers() {
        return IntStream.range(0, 60)
                .mapToObj(i -> i < 40 ? BigInteger.valueOf(i) : new BigInteger(4 * (i - 38), random))
                .toList();
    }

    private static List<BigInteger> around(BigInteger number) {
        return Stream.of(-1, 0, 1)
                .map(step -> number.add(BigInteger.valueOf(step)).abs())
                .toList();
    }

    private static Guess.StateTable table(Numeration numeration, Formula formula, List<Variable> tracks) {
        return Words.table(new Decision(numeration).automaton(formula), tracks);
    }

    private static BigInteger valueOf(int[] word, Numeration numeration) {
        List<BigInteger> weights = numeration.weights(word.length);
        return IntStream.range(0, word.length)
                .mapToObj(place -> weights.get(place).multiply(BigInteger.valueOf(word[word.length - 1 - place])))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    private static Formula plus(Variable first, Variable second, Variable sum) {
        return equal(Linear.of(first).plus(Linear.of(second)), Linear.of(sum));
    }

    private static Formula follows(Variable number, Variable next) {
        Variable between = new Variable("between");
        return and(
                less(Linear.of(number), Linear.of(next)),
                not(exists(
                        List.of(between),
                        and(less(Linear.of(number), Linear.of(between)), less(Linear.of(between), Linear.of(next))))));
    }

    /** The first word is less at the first digit where they differ. */
    private static Guess.StateTable wordOrder(Numeration numeration) {
        List<Guess.State> states = new ArrayList<>();
        for (int state = 0; state < 2; state++) {
            Map<List<Integer>, Integer> next = new HashMap<>();
            for (int a = 0; a <= numeration.largestDigit(); a++) {
                for (int b = state == 0 ? a : 0; b <= numeration.largestDigit(); b++) {
                    next.put(List.of(a, b), a == b ? state : 1);
                }
            }
            states.add(new Guess.State(state == 1, next));
        }
        return new Guess.StateTable(2, states);
    }
}
