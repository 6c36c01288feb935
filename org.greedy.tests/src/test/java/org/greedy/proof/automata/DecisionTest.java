package org.greedy.proof.automata;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Certificate;
import org.greedy.proof.checker.Checker;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the search's decisions on random formulas to brute force, to the checker, and to those in base 2. */
class DecisionTest {
    private static final int ROUNDS = 10 * Integer.getInteger("greedy.specifications", 4);
    private static final int BOUND = 7;

    private final Random random = new Random(Long.getLong("greedy.firstSeed", 1));

    /** A formula, and its meaning where every quantifier stays below the bound. */
    private record Sample(Formula formula, Predicate<Map<Variable, BigInteger>> plain) {}

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void theLeastSolutionIsThatOfBruteForce(Numeration numeration) {
        Decision decision = new Decision(numeration);
        int solved = 0;
        for (int round = 0; round < ROUNDS; round++) {
            List<Variable> free = Variable.several("x", 2);
            Sample sample = sample(free, 3, true);
            // The order is not that of the tracks.
            List<Variable> order = List.of(free.get(1), free.get(0));
            Optional<Map<Variable, BigInteger>> least = IntStream.range(0, BOUND * BOUND)
                    .mapToObj(i -> Map.of(
                            order.get(0), BigInteger.valueOf(i / BOUND), order.get(1), BigInteger.valueOf(i % BOUND)))
                    .filter(sample.plain)
                    .findFirst();
            Formula inside = Formulas.and(isSmall(free.get(0)), isSmall(free.get(1)), sample.formula);
            assertThat(decision.least(inside, order)).as("%s", sample.formula).isEqualTo(least);
            solved += least.isPresent() ? 1 : 0;
        }
        assertThat(solved).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    @ParameterizedTest
    @MethodSource(Numerations.ALL)
    void theCheckerAgreesOnSentences(Numeration numeration) {
        Decision decision = new Decision(numeration);
        Decision binary = new Decision(Numeration.Base.BINARY);
        Certificate certificate = new Certificate(List.of(numeration), List.of());
        int truths = 0;
        for (int round = 0; round < ROUNDS; round++) {
            List<Variable> x = Variable.several("x", 2);
            Formula body = sample(x, 2, false).formula;
            Formula sentence = Formulas.forall(x.subList(0, 1), Formulas.exists(x.subList(1, 2), body));
            boolean holds = decision.isSatisfiable(sentence);
            assertThat(Checker.objection(List.of(sentence), certificate).isEmpty())
                    .as("%s", sentence)
                    .isEqualTo(holds);
            assertThat(binary.isSatisfiable(sentence)).as("%s", sentence).isEqualTo(holds);
            truths += holds ? 1 : 0;
        }
        assertThat(truths).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    private static Formula isSmall(Variable variable) {
        return Formulas.less(Linear.of(variable), Linear.of(BOUND));
    }

    private Sample sample(List<Variable> free, int depth, boolean isBounded) {
        if (depth == 0) {
            return atom(free);
        }
        int form = random.nextInt(6);
        if (form < 2) {
            return quantified(free, depth, isBounded);
        }
        Sample left = sample(free, depth - 1, isBounded);
        Sample right = sample(free, random.nextInt(depth), isBounded);
        return switch (form) {
            case 2 -> new Sample(Formulas.and(left.formula, right.formula), left.plain.and(right.plain));
            case 3 -> new Sample(Formulas.or(left.formula, right.formula), left.plain.or(right.plain));
            case 4 ->
                new Sample(
                        Formulas.not(Formulas.implies(left.formula, right.formula)),
                        left.plain.and(right.plain.negate()));
            default ->
                new Sample(
                        Formulas.differ(left.formula, right.formula),
                        at -> left.plain.test(at) != right.plain.test(at));
        };
    }

    private Sample quantified(List<Variable> free, int depth, boolean isBounded) {
        Variable bound = new Variable("y" + free.size());
        Sample body = sample(Stream.concat(free.stream(), Stream.of(bound)).toList(), depth - 1, isBounded);
        Formula formula =
                Formulas.exists(List.of(bound), Formulas.and(isBounded ? isSmall(bound) : Formulas.TRUE, body.formula));
        Predicate<Map<Variable, BigInteger>> plain =
                at -> IntStream.range(0, BOUND).anyMatch(value -> {
                    Map<Variable, BigInteger> inner = new HashMap<>(at);
                    inner.put(bound, BigInteger.valueOf(value));
                    return body.plain.test(inner);
                });
        return random.nextBoolean() ? new Sample(formula, plain) : new Sample(Formulas.not(formula), plain.negate());
    }

    private Sample atom(List<Variable> free) {
        Variable variable = free.get(random.nextInt(free.size()));
        Linear left = Linear.of(variable).times(1 + random.nextInt(2)).plus(random.nextInt(8) == 0 ? 17 : 0);
        Linear right = Linear.of(free.get(random.nextInt(free.size())))
                .times(random.nextInt(5) - 1)
                .plus(random.nextInt(9) - 2);
        BitSet members = BitSet.valueOf(new long[] {random.nextInt(32)});
        return switch (random.nextInt(5)) {
            case 0 ->
                new Sample(new Formula.Periodic(variable, members, 2, 3), at -> {
                    int value = at.get(variable).intValue();
                    return members.get(value < 2 ? value : 2 + (value - 2) % 3);
                });
            case 1, 2 ->
                new Sample(Formulas.equal(left, right), at -> left.at(at).equals(right.at(at)));
            default -> new Sample(Formulas.less(left, right), at -> left.at(at).compareTo(right.at(at)) < 0);
        };
    }
}
