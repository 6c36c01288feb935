package org.greedy.dsl.sentences;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.core.Operator;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;

/** Reads comparisons between values of every kind. */
final class Comparisons {
    /** Up to this value, a cell is compared through the sets of the cells that have each value. */
    private static final int HIGHEST_LEVEL = 3;

    private final Reading reading;
    private final Scope scope;

    Comparisons(Reading reading) {
        this.reading = reading;
        scope = reading.scope;
    }

    Proposition apply(Operator operator, Symbolic left, Symbolic right) {
        return switch (operator) {
            case EQUAL -> equal(left, right);
            case UNEQUAL -> equal(left, right).not();
            case LESS -> less(left, right);
            case GREATER -> less(right, left);
            case AT_MOST -> less(right, left).not();
            case AT_LEAST -> less(left, right).not();
            default -> throw reading.wrongKind();
        };
    }

    Proposition equal(Symbolic left, Symbolic right) {
        if (left instanceof Proposition first) {
            return new Proposition.Atom(Formulas.differ(
                            first.formula(),
                            reading.as(Proposition.class, right).formula()))
                    .not();
        } else if (left instanceof Symbolic.Table first) {
            return reading.properties.equal(first, reading.as(Symbolic.Table.class, right));
        } else if (left instanceof Symbolic.Game first) {
            return reading.games.equal(first, reading.as(Symbolic.Game.class, right));
        } else if (left instanceof Symbolic.Vector || right instanceof Symbolic.Vector) {
            return equalLists(reading.sets.itemsOf(left), reading.sets.itemsOf(right));
        } else if (left instanceof Symbolic.Domain || left instanceof Symbolic.Range) {
            return reading.sets.equal(left, right);
        } else if (left instanceof Quadratic || right instanceof Quadratic) {
            return difference(left, right)
                    .given(real -> new Proposition.Atom(Formulas.equal(
                            List.of(real.rational(), real.irrational()), List.of(Linear.ZERO, Linear.ZERO))));
        }
        return byLevels(left, right, (cell, level) -> reading.cells.level(cell, level))
                .or(() -> byLevels(right, left, (cell, level) -> reading.cells.level(cell, level)))
                .orElseGet(() -> onIntegers(left, right, Formulas::equal));
    }

    private Proposition equalLists(List<Symbolic> left, List<Symbolic> right) {
        return left.size() != right.size()
                ? Proposition.of(false)
                : new Proposition.Atom(Formulas.and(IntStream.range(0, left.size())
                        .mapToObj(i -> same(left.get(i), right.get(i)))
                        .toList()));
    }

    /** Equality of the items of collections. There a range is a list, and truth values and algebras have no place. */
    Formula same(Symbolic left, Symbolic right) {
        if (!Stream.of(left, right).allMatch(item -> isNumber(item) || item instanceof Symbolic.Vector)) {
            throw Stream.of(left, right).anyMatch(Symbolic.Opaque.class::isInstance)
                    ? reading.wrongKind(left instanceof Symbolic.Opaque ? left : right)
                    : scope.outOfReach("has items that are neither numbers nor vectors");
        }
        return equal(left, right).formula();
    }

    static boolean isNumber(Symbolic value) {
        return value instanceof Symbolic.Whole || value instanceof Symbolic.Cell || value instanceof Quadratic;
    }

    Proposition less(Symbolic left, Symbolic right) {
        if (left instanceof Quadratic || right instanceof Quadratic) {
            return difference(left, right)
                    .map(real -> new Quadratic(real.rational(), real.irrational(), real.radicand(), BigInteger.ONE))
                    .then(reading.arithmetic::floor)
                    .given(floor -> new Proposition.Atom(Formulas.less(floor, Linear.ZERO)));
        }
        return byLevels(left, right, this::isBelow)
                .or(() -> byLevels(right, left, (cell, level) -> isBelow(cell, level + 1))
                        .map(Proposition::not))
                .orElseGet(() -> onIntegers(left, right, Formulas::less));
    }

    private Formula isBelow(Symbolic.Cell cell, int bound) {
        return Formulas.or(IntStream.range(0, bound)
                .mapToObj(level -> reading.cells.level(cell, level))
                .toList());
    }

    /** The P-positions of a game can have an automaton where its nim values have none. */
    private Optional<Proposition> byLevels(
            Symbolic value, Symbolic other, BiFunction<Symbolic.Cell, Integer, Formula> claim) {
        return value instanceof Symbolic.Cell cell && reading.cells.hasLevels(cell)
                ? IntStream.rangeClosed(0, HIGHEST_LEVEL)
                        .filter(level -> other.equals(new Symbolic.Whole(Linear.of(level))))
                        .<Proposition>mapToObj(level -> new Proposition.Atom(claim.apply(cell, level)))
                        .findFirst()
                : Optional.empty();
    }

    private Proposition onIntegers(Symbolic left, Symbolic right, BiFunction<Linear, Linear, Formula> relation) {
        return reading.arithmetic
                .integer(left)
                .given(first -> reading.arithmetic
                        .integer(right)
                        .given(second -> new Proposition.Compared(first, second, relation.apply(first, second))));
    }

    private Cases<Quadratic> difference(Symbolic left, Symbolic right) {
        return reading.arithmetic.apply(Operator.MINUS, left, right).then(reading.arithmetic::real);
    }
}
