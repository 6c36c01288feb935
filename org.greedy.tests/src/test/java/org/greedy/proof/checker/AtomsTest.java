package org.greedy.proof.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the automata of atoms on words, valid or not, and compares them with arithmetic. */
class AtomsTest {
    private static final List<Variable> XYZ = Variable.several("x", 3);
    private static final Variable X = XYZ.get(0);
    private final Random random = new Random(1);

    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void comparisons(Numeration numeration) {
        for (int trial = 0; trial < 24; trial++) {
            long[] factors = random.longs(1 + trial % 3, 1, 5)
                    .map(factor -> random.nextBoolean() ? factor : -factor)
                    .toArray();
            compare(numeration, factors, random.nextInt(33) - 16, trial % 2 == 0);
        }
    }

    @Test
    void comparisonsWithLargeCoefficients() {
        compare(Sentences.BINARY, new long[] {3001, -2}, 5, false);
        compare(Sentences.BINARY, new long[] {1, -1000}, -7, true);
        compare(Sentences.ZECKENDORF, new long[] {37, -1}, 2, true);
    }

    private void compare(Numeration numeration, long[] factors, long constant, boolean isEquation) {
        Linear sum = Linear.of(constant);
        for (int i = 0; i < factors.length; i++) {
            sum = sum.plus(Linear.of(XYZ.get(i)).times(factors[i]));
        }
        agree(numeration, new Atoms(numeration).of(new Formula.Comparison(sum, isEquation)), values -> {
            long total = constant;
            for (int i = 0; i < factors.length; i++) {
                total += factors[i] * values[i];
            }
            return isEquation ? total == 0 : total <= 0;
        });
    }

    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void constants(Numeration numeration) {
        for (long value : new long[] {0, 1, 2, 3, 4, 11, 12, 100, 987}) {
            Automaton automaton = new Atoms(numeration).of(new Formula.Constant(X, BigInteger.valueOf(value)));
            agree(numeration, automaton, values -> values[0] == value);
        }
    }

    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void periodicSets(Numeration numeration) {
        for (int trial = 0; trial < 10; trial++) {
            int preperiod = random.nextInt(9);
            int period = 1 + random.nextInt(12);
            BitSet members = new BitSet();
            random.ints(1 + period / 2, 0, preperiod + period).forEach(members::set);
            agree(numeration, new Atoms(numeration).of(new Formula.Periodic(X, members, preperiod, period)), values -> {
                long beyond = Math.max(0, values[0] - preperiod);
                return members.get((int) (values[0] - beyond / period * period));
            });
        }
    }

    @Test
    void nimSums() {
        Automaton automaton = new Atoms(Sentences.BINARY).of(new Formula.Xor(List.of(XYZ.get(2), X, XYZ.get(1))));
        agree(Sentences.BINARY, automaton, values -> (values[0] ^ values[1]) == values[2]);
    }

    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void shifts(Numeration numeration) {
        Atoms atoms = new Atoms(numeration);
        agree(
                numeration,
                atoms.of(new Formula.Shift(numeration, X, XYZ.get(1))),
                values -> shifted(numeration, values[0]) == values[1]);
        agree(
                numeration,
                atoms.of(new Formula.Shift(numeration, XYZ.get(1), X)),
                values -> shifted(numeration, values[1]) == values[0]);
    }

    private static long shifted(Numeration numeration, long value) {
        return valueOf(numeration, Arrays.copyOf(wordOf(numeration, value, 12), 12 + numeration.period()));
    }

    /** On all small numbers, on random words, and on random words that the automaton leads towards acceptance. */
    private void agree(Numeration numeration, Automaton automaton, Predicate<long[]> truth) {
        int tracks = automaton.tracks().size();
        int bound = new int[] {0, 1000, 30, 9}[tracks];
        List<int[][]> samples = new ArrayList<>();
        for (int n = 0; n < Math.pow(bound, tracks); n++) {
            int[][] words = new int[tracks][];
            for (int t = 0, rest = n; t < tracks; t++, rest /= bound) {
                words[t] = wordOf(numeration, rest % bound, numeration.largestDigit() > 2 ? 12 : 18);
            }
            samples.add(words);
        }
        for (int trial = 0; trial < 200; trial++) {
            samples.add(walk(numeration, automaton, trial % 13, trial % 2 == 0 ? 1 : 30));
        }
        assertThat(samples.stream().filter(words -> {
                    long[] values = Arrays.stream(words)
                            .mapToLong(word -> valueOf(numeration, word))
                            .toArray();
                    boolean isValid = words[0].length % numeration.period() == 0;
                    for (int t = 0; t < tracks; t++) {
                        isValid &= Arrays.equals(words[t], wordOf(numeration, values[t], words[t].length));
                    }
                    int state = automaton.start();
                    for (int i = 0; i < words[0].length; i++) {
                        state = next(numeration, automaton, state, words, i);
                    }
                    return automaton.accepting().get(state) != (isValid && truth.test(values));
                }))
                .isEmpty();
    }

    private int[][] walk(Numeration numeration, Automaton automaton, int length, int tries) {
        int[][] words = new int[automaton.tracks().size()][length];
        for (int i = 0, state = automaton.start(); i < length; i++) {
            int next = 0;
            for (int attempt = 0; attempt < tries && next == 0; attempt++) {
                for (int[] word : words) {
                    word[i] = random.nextInt(1 << Diagrams.bitsFor(numeration.largestDigit()));
                }
                next = next(numeration, automaton, state, words, i);
            }
            state = next;
        }
        return words;
    }

    private static int next(Numeration numeration, Automaton automaton, int state, int[][] words, int i) {
        int diagram = automaton.rows()[state];
        while (diagram >= 0) {
            int level = automaton.diagrams().level(diagram);
            int shift = Diagrams.bitsFor(numeration.largestDigit()) - 1 - level % Diagrams.BITS;
            diagram = automaton.diagrams().child(diagram, words[level / Diagrams.BITS][i] >> shift & 1);
        }
        return ~diagram;
    }

    private static long[] weights(Numeration numeration, int count) {
        long[] weights = new long[count + 1];
        weights[0] = 1;
        for (int i = 0; i < count; i++) {
            boolean addsOlder = i > 0 && numeration instanceof Numeration.Ostrowski;
            weights[i + 1] = numeration.quotient(i) * weights[i] + (addsOlder ? weights[i - 1] : 0);
        }
        return weights;
    }

    private static long valueOf(Numeration numeration, int[] word) {
        long[] weights = weights(numeration, word.length);
        long value = 0;
        for (int i = 0; i < word.length; i++) {
            value += word[i] * weights[word.length - 1 - i];
        }
        return value;
    }

    /** The valid word is the greedy one. Null if the number needs more places. */
    private static int[] wordOf(Numeration numeration, long value, int length) {
        long[] weights = weights(numeration, length);
        int[] word = new int[length];
        long rest = value;
        for (int i = 0; i < length; i++) {
            word[i] = (int) (rest / weights[length - 1 - i]);
            rest %= weights[length - 1 - i];
        }
        return value < weights[length] ? word : null;
    }
}
