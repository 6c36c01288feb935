package org.greedy.dsl.lowering;

import static org.greedy.dsl.lowering.Invocations.invoke;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Note;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.syntax.Binary;
import org.greedy.dsl.syntax.Chain;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.LookUp;
import org.greedy.dsl.syntax.Range;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Unary;
import org.greedy.dsl.typing.Type;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.Real;
import org.greedy.runtime.Truth;
import org.greedy.runtime.code.Claims;
import org.greedy.runtime.code.Operators;

/** Lowers operators, ranges and look-ups. Where the kinds are known, it calls the method for them directly. */
final class OperatorLowering {
    private static final int LONGEST_SIDE = 60;
    private static final Map<String, String> METHODS = Map.ofEntries(
            Map.entry("+", "plus"),
            Map.entry("-", "minus"),
            Map.entry("*", "times"),
            Map.entry("/", "over"),
            Map.entry("div", "div"),
            Map.entry("%", "mod"),
            Map.entry("^", "pow"),
            Map.entry("xor", "xor"),
            Map.entry("and", "and"),
            Map.entry("or", "or"),
            Map.entry("=>", "implies"),
            Map.entry("==", "equal"),
            Map.entry("!=", "unequal"),
            Map.entry("<", "less"),
            Map.entry("<=", "atMost"),
            Map.entry(">", "greater"),
            Map.entry(">=", "atLeast"),
            Map.entry("in", "member"));

    private final ExpressionLowering expressions;

    OperatorLowering(ExpressionLowering expressions) {
        this.expressions = expressions;
    }

    Expr lower(Expression expression) {
        if (expression instanceof Binary binary) {
            return lowerBinary(binary);
        } else if (expression instanceof Unary unary) {
            return lowerUnary(unary);
        } else if (expression instanceof Chain chain) {
            return lowerChain(chain, 0, expressions.lower(chain.getOperands().get(0)));
        } else if (expression instanceof Range range) {
            Expr low = expressions.lower(range.getLow());
            return range.getHigh() == null
                    ? invoke(Operators.class, "rangeFrom", range, low)
                    : invoke(
                            Operators.class,
                            range.isExclusive() ? "rangeBelow" : "range",
                            range,
                            low,
                            expressions.lower(range.getHigh()));
        }
        return lowerLookUp((LookUp) expression);
    }

    private Expr lowerUnary(Unary unary) {
        Expr operand = expressions.lower(unary.getOperand());
        if (unary.getOperator().equals("not")) {
            return invoke(Truth.class, "not", unary, operand);
        }
        if (operand instanceof Expr.Constant constant && constant.value() instanceof Int number) {
            return Invocations.constant(number.negate());
        }
        return invoke(arithmeticOf(unary), "negate", unary, operand);
    }

    private Class<?> arithmeticOf(Expression expression) {
        Type type = expressions.typeOf(expression);
        return type.isNumber() || type.equals(Type.GAME) ? Invocations.classOf(type) : Operators.class;
    }

    private Expr lowerBinary(Binary binary) {
        String operator = binary.getOperator();
        Expr left = expressions.lower(binary.getLeft());
        Expr right = expressions.lower(binary.getRight());
        if (operator.equals("/") && left.type() == Int.class && right.type() == Int.class) {
            return invoke(Real.class, "ratio", binary, left, right);
        }
        return switch (operator) {
            case "and", "or", "=>" -> connect(operator, left, right, binary);
            case "in" -> compare(operator, left, right, binary.getLeft(), binary.getRight());
            default -> invoke(arithmeticOf(binary), METHODS.get(operator), binary, left, right);
        };
    }

    /** A call such as {@code floor(n * phi)}, which need not make the product. */
    Optional<Expr> floorOfMultiple(Reference floor) {
        if (floor.getArguments().size() != 1
                || !(Trees.unwrapped(floor.getArguments().get(0)) instanceof Binary product)
                || !product.getOperator().equals("*")) {
            return Optional.empty();
        }
        boolean isRealFirst = expressions.typeOf(product.getLeft()).equals(Type.REAL);
        Expression real = isRealFirst ? product.getLeft() : product.getRight();
        Expression factor = isRealFirst ? product.getRight() : product.getLeft();
        return expressions.typeOf(real).equals(Type.REAL)
                        && expressions.typeOf(factor).equals(Type.INTEGER)
                ? Optional.of(
                        invoke(Real.class, "floorTimes", floor, expressions.lower(real), expressions.lower(factor)))
                : Optional.empty();
    }

    static Expr connect(String operator, Expr left, Expr right, EObject at) {
        return invoke(
                Claims.class,
                METHODS.get(operator),
                at,
                Invocations.later(Invocations.convert(left, Truth.class, at)),
                Invocations.later(Invocations.convert(right, Truth.class, at)));
    }

    /** The comparisons from one on, whose left operand is given. Each operand is computed once. */
    private Expr lowerChain(Chain chain, int index, Expr left) {
        List<Expression> operands = chain.getOperands();
        String operator = chain.getOperators().get(index);
        UnaryOperator<Expr> with =
                right -> compare(operator, left, right, operands.get(index), operands.get(index + 1));
        Expr right = expressions.lower(operands.get(index + 1));
        if (index + 1 == chain.getOperators().size()) {
            return with.apply(right);
        }
        return expressions.shared(
                "middle",
                right,
                middle -> connect("and", with.apply(middle), lowerChain(chain, index + 1, middle), chain));
    }

    private static Expr compare(String operator, Expr left, Expr right, Expression leftText, Expression rightText) {
        Expr comparison = invoke(Claims.class, METHODS.get(operator), leftText.eContainer(), left, right);
        return new Expr.Noted(
                comparison, new Note.Sides(side(leftText, "the left side"), side(rightText, "the right side")));
    }

    private static String side(Expression operand, String otherwise) {
        String text = Nodes.spanOf(operand).excerpt(LONGEST_SIDE);
        return text.endsWith("...") ? otherwise : text;
    }

    private Expr lowerLookUp(LookUp lookUp) {
        Type subject = expressions.typeOf(lookUp.getSubject());
        Expr[] operands = Stream.concat(Stream.of(lookUp.getSubject()), lookUp.getItems().stream())
                .map(expressions::lower)
                .toArray(Expr[]::new);
        if (subject.equals(Type.ALGEBRA)) {
            return invoke(Algebra.class, "at", lookUp, operands);
        }
        return subject.kind().hasItems()
                ? invoke(CollectionValue.class, "get", lookUp, operands)
                : invoke(Operators.class, "at", lookUp, operands);
    }
}
