package org.greedy.dsl.lowering;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.syntax.Binary;
import org.greedy.dsl.syntax.Binder;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.Move;
import org.greedy.dsl.syntax.Pattern;
import org.greedy.dsl.syntax.Range;
import org.greedy.dsl.syntax.Reference;
import org.greedy.runtime.Int;

/** Recognises a family of moves such as {@code (k, 2 * k) for k in 1..}: all the multiples of one vector. */
final class Rays {
    private final ExpressionLowering expressions;
    private final Pattern variable;

    private Rays(ExpressionLowering expressions, Pattern variable) {
        this.expressions = expressions;
        this.variable = variable;
    }

    /** Of a move that does not mention the heap. */
    static Optional<Expr> directionOf(Move move, Expression item, ExpressionLowering expressions) {
        if (move.getFilter() != null || move.getBinders().size() != 1) {
            return Optional.empty();
        }
        Binder binder = move.getBinders().get(0);
        boolean startsAtOne = Trees.unwrapped(binder.getDomain()) instanceof Range range
                && range.getHigh() == null
                && (Trees.isLiteral(range.getLow(), 0) || Trees.isLiteral(range.getLow(), 1));
        if (!startsAtOne || binder.getPatterns().size() != 1) {
            return Optional.empty();
        }
        Rays rays = new Rays(expressions, binder.getPatterns().get(0));
        return Trees.vectorOf(item).map(vector -> rays.factorsOf(vector, item)).orElseGet(() -> rays.factorOf(item));
    }

    private Optional<Expr> factorsOf(List<Expression> coordinates, Expression vector) {
        List<Expr> factors = coordinates.stream()
                .flatMap(coordinate -> factorOf(coordinate).stream())
                .toList();
        return factors.size() == coordinates.size() ? Optional.of(Invocations.list(factors, vector)) : Optional.empty();
    }

    private Optional<Expr> factorOf(Expression written) {
        Expression multiple = Trees.unwrapped(written);
        if (isVariable(multiple) || Trees.isLiteral(multiple, 0)) {
            return Optional.of(Invocations.constant(isVariable(multiple) ? Int.ONE : Int.ZERO));
        }
        if (multiple instanceof Binary product
                && product.getOperator().equals("*")
                && (isVariable(product.getLeft()) || isVariable(product.getRight()))) {
            return Optional.of(isVariable(product.getLeft()) ? product.getRight() : product.getLeft())
                    .filter(factor -> Trees.referencesIn(factor).stream().noneMatch(this::isVariable))
                    .map(expressions::lower);
        }
        return Optional.empty();
    }

    private boolean isVariable(Expression expression) {
        return expression instanceof Reference reference && reference.getTarget() == variable;
    }
}
