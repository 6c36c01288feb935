package org.greedy.proof.logic;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** A sum of multiples of variables and a constant. No coefficient is zero. */
public record Linear(SortedMap<Variable, BigInteger> coefficients, BigInteger constant) {
    public static final Linear ZERO = of(0);

    public static Linear of(long constant) {
        return of(BigInteger.valueOf(constant));
    }

    public static Linear of(BigInteger constant) {
        return new Linear(Collections.emptySortedMap(), constant);
    }

    public static Linear of(Variable variable) {
        return new Linear(new TreeMap<>(Map.of(variable, BigInteger.ONE)), BigInteger.ZERO);
    }

    public static List<Linear> of(List<Variable> variables) {
        return variables.stream().map(Linear::of).toList();
    }

    public boolean isConstant() {
        return coefficients.isEmpty();
    }

    /** The variable, if this is nothing else. */
    public Optional<Variable> asVariable() {
        return coefficients.keySet().stream().findFirst().filter(first -> equals(of(first)));
    }

    public Linear plus(Linear other) {
        SortedMap<Variable, BigInteger> sum = new TreeMap<>(coefficients);
        other.coefficients.forEach((variable, factor) -> sum.merge(variable, factor, BigInteger::add));
        sum.values().removeIf(factor -> factor.signum() == 0);
        return new Linear(sum, constant.add(other.constant));
    }

    public Linear plus(long amount) {
        return plus(of(amount));
    }

    public Linear minus(Linear other) {
        return plus(other.times(-1));
    }

    public Linear times(long factor) {
        return times(BigInteger.valueOf(factor));
    }

    public Linear times(BigInteger factor) {
        return factor.signum() == 0 ? ZERO : map(factor::multiply);
    }

    /** The greatest common divisor of the coefficients, without the constant. */
    public BigInteger commonFactor() {
        return coefficients.values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    }

    /** Divides by a positive factor of all coefficients. The constant is rounded down. */
    public Linear over(BigInteger divisor) {
        return map(part -> part.subtract(part.mod(divisor)).divide(divisor));
    }

    public BigInteger at(Map<Variable, BigInteger> values) {
        return coefficients.entrySet().stream()
                .map(term -> term.getValue().multiply(values.get(term.getKey())))
                .reduce(constant, BigInteger::add);
    }

    private Linear map(UnaryOperator<BigInteger> change) {
        SortedMap<Variable, BigInteger> changed = new TreeMap<>(coefficients);
        changed.replaceAll((variable, factor) -> change.apply(factor));
        return new Linear(changed, change.apply(constant));
    }
}
