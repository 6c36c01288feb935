package org.greedy.proof.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.proof.checker.Sentences.always;
import static org.greedy.proof.checker.Sentences.at;
import static org.greedy.proof.checker.Sentences.holds;
import static org.greedy.proof.checker.Sentences.same;
import static org.greedy.proof.logic.Formulas.and;
import static org.greedy.proof.logic.Formulas.atMost;
import static org.greedy.proof.logic.Formulas.equal;
import static org.greedy.proof.logic.Formulas.exists;
import static org.greedy.proof.logic.Formulas.forall;
import static org.greedy.proof.logic.Formulas.implies;
import static org.greedy.proof.logic.Formulas.less;
import static org.greedy.proof.logic.Formulas.not;
import static org.greedy.proof.logic.Formulas.or;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sentences without unknowns. */
class SentencesTest {
    private static final int BOUND = 5;
    private final List<Variable> xyz = Variable.several("x", 3);
    private final Variable w = new Variable("w");
    private final Linear x = Linear.of(xyz.get(0));
    private final Linear y = Linear.of(xyz.get(1));
    private final Linear z = Linear.of(xyz.get(2));
    private final Random random = new Random(2);

    /** The successor is defined by the order alone, and the sum must meet Peano's recursion. */
    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void theAdderIsRightByInduction(Numeration numeration) {
        Linear u = Linear.of(new Variable("u"));
        Linear v = Linear.of(w);
        Relation next = new Relation.Defined(
                "next", xyz.subList(0, 2), and(less(x, y), not(exists(List.of(w), and(less(x, v), less(v, y))))));
        Relation sum = new Relation.Defined("sum", xyz, equal(x.plus(y), z));
        assertThat(List.of(
                        exists(List.of(w), at(sum, x, y, v)),
                        same(at(sum, x, Linear.ZERO, z), equal(x, z)),
                        not(at(sum, x, y.plus(1), Linear.ZERO)),
                        implies(and(at(next, y, u), at(next, z, v)), same(at(sum, x, y, z), at(sum, x, u, v)))))
                .allMatch(law -> holds(always(law), numeration));
        assertThat(holds(always(implies(and(at(next, y, u), at(sum, x, y, z)), at(sum, x, u, z))), numeration))
                .isFalse();
    }

    /** Sylvester: 23 is the greatest number that is no sum of fives and sevens. */
    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void theFrobeniusNumberOfFiveAndSeven(Numeration numeration) {
        Formula isSum = exists(xyz.subList(1, 3), equal(x, y.times(5).plus(z.times(7))));
        assertThat(holds(always(implies(less(Linear.of(23), x), isSum)), numeration))
                .isTrue();
        assertThat(holds(always(implies(less(Linear.of(22), x), isSum)), numeration))
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void aWitnessMayBeFarLongerThanWhatItWitnesses(Numeration numeration) {
        Linear far = Linear.of(BigInteger.TWO.pow(66));
        assertThat(holds(always(exists(xyz.subList(1, 2), equal(y, x.plus(far)))), numeration))
                .isTrue();
        assertThat(holds(always(less(x, far)), numeration)).isFalse();
    }

    /** Were an invalid word to pass for y, it would not even be at least zero. */
    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void eitherSideOfADisjunctionLeavesTheOtherTracksValid(Numeration numeration) {
        Formula either = or(equal(x, Linear.ZERO), equal(y, Linear.ZERO));
        Formula isNatural = new Formula.Comparison(y.times(-1), false);
        assertThat(holds(new Formula.Exists(xyz, and(either, not(isNatural))), numeration))
                .isFalse();
    }

    @Test
    void aDefinitionNeedNotUseItsVariables() {
        Relation small = new Relation.Defined("small", xyz, less(y, Linear.of(3)));
        assertThat(holds(always(same(at(small, z, x, y), less(x, Linear.of(3)))), Sentences.ZECKENDORF))
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource(Sentences.NUMERATIONS)
    void boundedSentencesAgreeWithEvaluation(Numeration numeration) {
        List<Boolean> truths = new ArrayList<>();
        for (int trial = 0; trial < 30; trial++) {
            Meaning meaning = quantified(List.of(), 4);
            truths.add(meaning.truth.test(Map.of()));
            assertThat(holds(meaning.formula, numeration))
                    .as("%s", meaning.formula)
                    .isEqualTo(truths.get(trial));
        }
        assertThat(truths).contains(true, false);
    }

    /** A formula, and plain code that says the same. */
    private record Meaning(Formula formula, Predicate<Map<Variable, BigInteger>> truth) {}

    private Meaning any(List<Variable> scope, int depth) {
        int kind = depth == 0 ? 0 : random.nextInt(7);
        if (kind == 0) {
            Linear sum = Linear.of(random.nextInt(9) - 4);
            for (Variable variable : scope) {
                sum = sum.plus(Linear.of(variable).times(random.nextInt(4) - 2));
            }
            Linear left = sum;
            return random.nextInt(3) == 0
                    ? new Meaning(
                            equal(left, Linear.ZERO), values -> left.at(values).signum() == 0)
                    : new Meaning(
                            atMost(Linear.ZERO, left), values -> left.at(values).signum() >= 0);
        }
        if (kind > 4 && scope.size() < 3) {
            return quantified(scope, depth);
        }
        Meaning a = any(scope, depth - 1);
        Meaning b = any(scope, depth - 1);
        return switch (kind) {
            case 1 -> new Meaning(and(a.formula, b.formula), a.truth.and(b.truth));
            case 2 -> new Meaning(or(a.formula, b.formula), a.truth.or(b.truth));
            case 3 -> new Meaning(same(a.formula, b.formula), values -> a.truth.test(values) == b.truth.test(values));
            case 4 -> permuted(scope, a);
            default ->
                new Meaning(implies(a.formula, b.formula), a.truth.negate().or(b.truth));
        };
    }

    private Meaning permuted(List<Variable> scope, Meaning body) {
        List<Variable> arguments = new ArrayList<>(scope);
        Collections.shuffle(arguments, random);
        return new Meaning(new Formula.Apply(new Relation.Defined("r", scope, body.formula), arguments), values -> {
            Map<Variable, BigInteger> inner = new HashMap<>();
            IntStream.range(0, scope.size()).forEach(i -> inner.put(scope.get(i), values.get(arguments.get(i))));
            return body.truth.test(inner);
        });
    }

    private Meaning quantified(List<Variable> scope, int depth) {
        Variable bound = new Variable("b" + scope.size());
        List<Variable> wider = new ArrayList<>(scope);
        wider.add(random.nextInt(wider.size() + 1), bound);
        Meaning body = wider.size() < 2 ? quantified(wider, depth) : any(wider, depth - 1);
        Formula inRange = less(Linear.of(bound), Linear.of(BOUND));
        boolean isUniversal = random.nextBoolean();
        return new Meaning(
                isUniversal
                        ? forall(List.of(bound), implies(inRange, body.formula))
                        : exists(List.of(bound), and(inRange, body.formula)),
                values -> isUniversal
                        != IntStream.range(0, BOUND).anyMatch(value -> {
                            Map<Variable, BigInteger> inner = new HashMap<>(values);
                            inner.put(bound, BigInteger.valueOf(value));
                            return body.truth.test(inner) != isUniversal;
                        }));
    }
}
