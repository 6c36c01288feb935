package org.greedy.dsl.lowering;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.syntax.Binary;
import org.greedy.dsl.syntax.Binder;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.Move;
import org.greedy.dsl.syntax.NumberLiteral;
import org.greedy.dsl.syntax.Pattern;
import org.greedy.dsl.syntax.Range;
import org.greedy.dsl.syntax.Reference;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;

/** Recognises a family of moves such as {@code (k, 2 * k) for k in 1..}: all the multiples of one vector. */
final class Rays {
    private Rays() {}

    static Optional<ListValue> directionOf(Move move, Expression item) {
        if (move.getFilter() != null || move.getBinders().size() != 1) {
            return Optional.empty();
        }
        Binder binder = move.getBinders().get(0);
        boolean startsAtOne = Trees.unwrapped(binder.getDomain()) instanceof Range range
                && range.getHigh() == null
                && literal(range.getLow())
                        .filter(low -> low.compareTo(Int.ONE) <= 0)
                        .isPresent();
        if (!startsAtOne || binder.getPatterns().size() != 1) {
            return Optional.empty();
        }
        List<Optional<Int>> factors = Trees.vectorOf(item).orElse(List.of(item)).stream()
                .map(coordinate -> factorOf(
                        Trees.unwrapped(coordinate), binder.getPatterns().get(0)))
                .toList();
        if (factors.stream().anyMatch(Optional::isEmpty) || factors.stream().allMatch(Optional.of(Int.ZERO)::equals)) {
            return Optional.empty();
        }
        return Optional.of(
                ListValue.of(factors.stream().map(Optional::orElseThrow).toArray(Value[]::new)));
    }

    private static Optional<Int> factorOf(Expression coordinate, Pattern variable) {
        if (is(coordinate, variable)) {
            return Optional.of(Int.ONE);
        }
        if (coordinate instanceof Binary product && product.getOperator().equals("*")) {
            return is(product.getLeft(), variable)
                    ? literal(product.getRight())
                    : literal(product.getLeft()).filter(any -> is(product.getRight(), variable));
        }
        return literal(coordinate).filter(Int.ZERO::equals);
    }

    private static boolean is(Expression expression, Pattern variable) {
        return expression instanceof Reference reference && reference.getTarget() == variable;
    }

    private static Optional<Int> literal(Expression expression) {
        return expression instanceof NumberLiteral number ? Optional.of(Int.parse(number.getText())) : Optional.empty();
    }
}
