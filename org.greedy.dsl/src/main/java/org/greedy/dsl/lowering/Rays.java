package org.greedy.dsl.lowering;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ir.Expr;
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
                && (isLiteral(range.getLow(), "0") || isLiteral(range.getLow(), "1"));
        if (!startsAtOne || binder.getPatterns().size() != 1) {
            return Optional.empty();
        }
        Rays rays = new Rays(expressions, binder.getPatterns().get(0));
        if (Trees.vectorOf(item).isEmpty()) {
            return rays.factorOf(item);
        }
        List<Expr> factors = Trees.vectorOf(item).get().stream()
                .flatMap(coordinate -> rays.factorOf(coordinate).stream())
                .toList();
        return Optional.of(factors)
                .filter(any -> factors.size() == Trees.vectorOf(item).get().size())
                .map(any -> Invocations.list(factors, item));
    }

    private Optional<Expr> factorOf(Expression written) {
        Expression multiple = Trees.unwrapped(written);
        if (isVariable(multiple) || isLiteral(multiple, "0")) {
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

    static boolean isLiteral(Expression expression, String digits) {
        return Trees.unwrapped(expression) instanceof NumberLiteral number
                && number.getText().equals(digits);
    }
}
