package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.greedy.dsl.core.Operator;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.QuadraticField;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Reads the operations on numbers and vectors. What is not linear needs an operand that has only a few values. */
final class Arithmetic {
    private static final int MOST_VALUES = 256;
    private static final int MOST_BITS = 1 << 12;
    private static final int LARGEST_RADICAND = 10_000;

    private final Reading reading;
    private final Scope scope;
    private final Map<Integer, QuadraticField> fields = new HashMap<>();

    Arithmetic(Reading reading) {
        this.reading = reading;
        scope = reading.scope;
    }

    Cases<Linear> integer(Symbolic value) {
        return value instanceof Symbolic.Cell cell
                ? reading.cells.value(cell)
                : scope.only(reading.as(Symbolic.Whole.class, value).value());
    }

    Cases<List<Linear>> integers(List<Symbolic> values) {
        return scope.inTurn(values, this::integer);
    }

    Cases<Quadratic> real(Symbolic value) {
        return value instanceof Quadratic real
                ? scope.only(real)
                : integer(value).map(Quadratic::of);
    }

    /** One case for each value of an integer that has few. */
    Cases<BigInteger> constant(Linear number) {
        List<BigInteger> values = scope.interval(number)
                .values(MOST_VALUES)
                .filter(any -> !reading.loops.canSpellOut(number))
                .orElseThrow(() -> scope.outOfReach("is not linear in its variables"));
        return scope.each(values).where(value -> Formulas.equal(number, Linear.of(value)));
    }

    Cases<Symbolic> apply(Operator operator, Symbolic left, Symbolic right) {
        if (left instanceof Symbolic.Vector || right instanceof Symbolic.Vector) {
            return itemByItem(operator, left, right);
        }
        if (operator == Operator.POWER) {
            return integer(right).then(this::constant).then(exponent -> power(left, exponent));
        }
        if (operator == Operator.OVER || left instanceof Quadratic || right instanceof Quadratic) {
            return real(left)
                    .then(first -> real(right).then(second -> onReals(operator, first, second)))
                    .map(real -> real);
        }
        return integer(left)
                .then(first -> integer(right).then(second -> onIntegers(operator, first, second)))
                .map(Symbolic.Whole::new);
    }

    Cases<Symbolic> negated(Symbolic value) {
        return apply(Operator.TIMES, new Symbolic.Whole(Linear.of(-1)), value);
    }

    private Cases<Symbolic> itemByItem(Operator operator, Symbolic left, Symbolic right) {
        List<Symbolic> items = reading.as(Symbolic.Vector.class, right).items();
        if (operator == Operator.TIMES && !(left instanceof Symbolic.Vector)) {
            return scope.inTurn(items, item -> apply(operator, left, item)).map(Symbolic.Vector::new);
        }
        List<Symbolic> firsts = reading.as(Symbolic.Vector.class, left).items();
        if (operator != Operator.PLUS && operator != Operator.MINUS || firsts.size() != items.size()) {
            return scope.fail("does not fit its vectors");
        }
        return scope.inTurn(
                        IntStream.range(0, items.size()).boxed().toList(),
                        i -> apply(operator, firsts.get(i), items.get(i)))
                .map(Symbolic.Vector::new);
    }

    private Cases<Linear> onIntegers(Operator operator, Linear left, Linear right) {
        return switch (operator) {
            case PLUS -> scope.only(left.plus(right));
            case MINUS -> scope.only(left.minus(right));
            case TIMES ->
                sizeOf(left) <= sizeOf(right)
                        ? constant(left).map(right::times)
                        : constant(right).map(left::times);
            case DIV -> divisor(right).then(by -> quotient(left.times(by.signum()), by.abs()));
            case MOD ->
                divisor(right)
                        .then(by -> remainder(left.times(by.signum()), by.abs()).map(rest -> rest.times(by.signum())));
            case XOR -> xor(left, right);
            default -> throw reading.wrongKind();
        };
    }

    private int sizeOf(Linear number) {
        return scope.interval(number).values(MOST_VALUES).map(List::size).orElse(Integer.MAX_VALUE);
    }

    private Cases<BigInteger> divisor(Linear number) {
        return constant(number).then(by -> by.signum() == 0 ? scope.fail("divides by zero") : scope.only(by));
    }

    /** Rounds down, by a positive divisor. */
    private Cases<Linear> quotient(Linear dividend, BigInteger by) {
        if (dividend.commonFactor().mod(by).signum() == 0) {
            return scope.only(dividend.over(by));
        }
        return scope.either(
                scope.isNegative(dividend),
                () -> naturalQuotient(dividend.times(-1).plus(-1), by)
                        .map(quotient -> quotient.times(-1).plus(-1)),
                () -> naturalQuotient(dividend, by));
    }

    private Cases<Linear> naturalQuotient(Linear dividend, BigInteger by) {
        return scope.number(
                scope.interval(dividend).map(end -> end.divide(by)),
                quotient -> Formulas.shared(Formulas.and(
                        Formulas.atMost(quotient.times(by), dividend),
                        Formulas.less(dividend, quotient.plus(1).times(by)))));
    }

    /** With its coefficients reduced, the dividend is natural. */
    private Cases<Linear> remainder(Linear dividend, BigInteger by) {
        Linear reduced = dividend.minus(dividend.over(by).times(by));
        if (reduced.isConstant()) {
            return scope.only(reduced);
        }
        Variable quotient = new Variable("q");
        Variable rest = new Variable("r");
        Formula divides = Formulas.and(
                Formulas.less(Linear.of(rest), Linear.of(by)),
                Formulas.equal(reduced, Linear.of(quotient).times(by).plus(Linear.of(rest))));
        List<Variable> free = List.copyOf(reduced.coefficients().keySet());
        Relation isRemainder =
                new Relation.Defined("%", Lists.with(free, rest), Formulas.exists(List.of(quotient), divides));
        return scope.number(Interval.below(by), own -> Formulas.apply(isRemainder, Lists.with(Linear.of(free), own)));
    }

    Cases<Linear> xor(Linear left, Linear right) {
        scope.requireNatural(List.of(left, right), "takes the xor of a negative number");
        Interval sum =
                new Interval(Optional.empty(), scope.interval(left.plus(right)).high());
        return scope.number(sum, result -> Formulas.xor(left, right, result));
    }

    private Cases<Symbolic> power(Symbolic base, BigInteger exponent) {
        if (exponent.signum() < 0 || exponent.compareTo(BigInteger.valueOf(MOST_BITS)) > 0) {
            throw scope.outOfReach("has an exponent that is negative or too large");
        }
        Cases<Symbolic> product =
                scope.only(base instanceof Quadratic ? Quadratic.of(Linear.of(1)) : new Symbolic.Whole(Linear.of(1)));
        for (int i = 0; i < exponent.intValue(); i++) {
            Meter.current().tick(i);
            product = product.then(sofar -> apply(Operator.TIMES, sofar, base));
        }
        return product;
    }

    Cases<Quadratic> onReals(Operator operator, Quadratic left, Quadratic right) {
        if (!left.meets(right)) {
            throw scope.outOfReach("mixes the roots of " + left.radicand() + " and " + right.radicand());
        }
        return switch (operator) {
            case PLUS -> scope.only(left.plus(right));
            case MINUS -> scope.only(left.plus(right.negated()));
            case TIMES ->
                left.isConstant()
                        ? scope.only(right.times(left))
                        : constant(right).map(left::times);
            case OVER ->
                constant(right)
                        .then(by -> by.isRational() && by.rational().equals(Linear.ZERO)
                                ? scope.fail("divides by zero")
                                : scope.only(left.times(by.inverse())));
            default -> throw reading.wrongKind();
        };
    }

    private Cases<Quadratic> constant(Quadratic real) {
        return scope.inTurn(List.of(real.rational(), real.irrational()), this::constant)
                .map(parts -> new Quadratic(
                        Linear.of(parts.get(0)), Linear.of(parts.get(1)), real.radicand(), real.denominator()));
    }

    Cases<Symbolic> root(Quadratic real) {
        return constant(real).then(square -> {
            BigInteger radicand = square.rational().constant().multiply(square.denominator());
            if (!square.isRational() || radicand.bitLength() >= Integer.SIZE) {
                throw scope.outOfReach("is no small quadratic irrational");
            }
            if (radicand.signum() <= 0) {
                return radicand.signum() == 0 ? scope.only(square) : scope.fail("takes the root of a negative number");
            }
            int factor = QuadraticField.squareFactor(radicand.intValue());
            int rest = radicand.intValue() / factor / factor;
            return scope.only(
                    rest == 1
                            ? Quadratic.of(Linear.of(factor), square.denominator())
                            : new Quadratic(Linear.ZERO, Linear.of(factor), rest, square.denominator()));
        });
    }

    Cases<Linear> floor(Quadratic real) {
        if (real.irrational().isConstant()) {
            BigInteger factor = real.irrational().constant();
            BigInteger root =
                    factor.pow(2).multiply(BigInteger.valueOf(real.radicand())).sqrt();
            return quotient(
                    real.rational().plus(Linear.of(factor.signum() < 0 ? root.not() : root)), real.denominator());
        }
        if (real.radicand() > LARGEST_RADICAND) {
            throw scope.outOfReach("has the root of too large a number");
        }
        QuadraticField field = fields.computeIfAbsent(real.radicand(), QuadraticField::new);
        // The same number, with gamma in the place of the root.
        Quadratic inGamma = new Quadratic(
                        real.rational().plus(real.irrational().times(field.wholePartOfRoot())),
                        real.irrational().times(field.gammasInRoot()),
                        real.radicand(),
                        real.denominator())
                .cancelled();
        Function<Linear, Cases<Linear>> rounded =
                n -> scope.number(Interval.NATURAL, floor -> field.isFloorOfMultiple(n, floor));
        Linear times = inGamma.irrational();
        return scope.either(
                        scope.isNegative(times),
                        () -> rounded.apply(times.times(-1))
                                .map(floor -> floor.times(-1).plus(-1)),
                        () -> rounded.apply(times))
                .then(floor -> quotient(inGamma.rational().plus(floor), inGamma.denominator()));
    }
}
