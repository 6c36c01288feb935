package org.greedy.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Prelude;
import org.greedy.dsl.syntax.Binary;
import org.greedy.dsl.syntax.Binder;
import org.greedy.dsl.syntax.Chain;
import org.greedy.dsl.syntax.Expression;
import org.greedy.dsl.syntax.Pattern;
import org.greedy.dsl.syntax.Range;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Unary;

/**
 * Recognises a move or a split that is linear in the heap h and at most one variable a that ranges with it. Its parts
 * are a, h - a, h or 0 plus a constant, and its bounds and conditions compare one of those, or h - 2a, with a constant.
 * The runtime can then tell from the small heaps whether it spells an octal game.
 */
final class LinearClause {
    /** A multiple of the heap, plus a multiple of the variable, plus or minus some expressions that mention neither. */
    private record Form(long heaps, long variables, List<Expression> constants) {
        private static final Form VARIABLE = new Form(0, 1, List.of());
        private static final Form ZERO = new Form(0, 0, List.of());

        Form plus(int sign, Form other) {
            return new Form(
                    heaps + sign * other.heaps,
                    variables + sign * other.variables,
                    Stream.concat(constants.stream(), other.constants.stream()).toList());
        }

        boolean isPart() {
            return heaps == 0 && (variables == 0 || variables == 1)
                    || heaps == 1 && (variables == 0 || variables == -1);
        }

        boolean isComparable() {
            return isPart() || ZERO.plus(-1, this).isPart() || Math.abs(heaps) == 1 && variables == -2 * heaps;
        }
    }

    private final List<Binder> others = new ArrayList<>();
    private final List<List<Expression>> constants = new ArrayList<>();
    private Pattern variable;

    private LinearClause() {}

    static Optional<LinearClause> of(EObject clause, Expression item) {
        LinearClause linear = new LinearClause();
        boolean isLinear = Trees.bindersOf(clause).stream().allMatch(linear::admitsBinder)
                && Trees.filterOf(clause).map(linear::admitsCondition).orElse(true)
                && Trees.vectorOf(item).orElse(List.of(item)).stream()
                        .allMatch(part -> linear.admits(linear.formOf(part), Form::isPart));
        return Optional.of(linear).filter(any -> isLinear);
    }

    /** The binders that do not depend on the heap. */
    List<Binder> others() {
        return others;
    }

    /** For each expression, its constant terms. They may mention the variables of the other binders. */
    List<List<Expression>> constants() {
        return constants;
    }

    private boolean admits(Optional<Form> form, Predicate<Form> test) {
        form.ifPresent(found -> constants.add(found.constants));
        return form.filter(test).isPresent();
    }

    private boolean admitsBinder(Binder binder) {
        if (!varies(binder.getDomain())) {
            return others.add(binder);
        }
        if (variable != null
                || binder.getPatterns().size() != 1
                || !(Trees.unwrapped(binder.getDomain()) instanceof Range range)
                || range.getHigh() == null) {
            return false;
        }
        variable = binder.getPatterns().get(0);
        Optional<Form> upper = Trees.unwrapped(range.getHigh()) instanceof Binary half
                        && half.getOperator().equals("div")
                        && Trees.isLiteral(half.getRight(), 2)
                ? formOf(half.getLeft())
                        .map(high -> high.plus(-1, Form.VARIABLE).plus(-1, Form.VARIABLE))
                : formOf(range.getHigh()).map(high -> high.plus(-1, Form.VARIABLE));
        return admits(upper, Form::isComparable)
                && admits(formOf(range.getLow()).map(low -> low.plus(-1, Form.VARIABLE)), Form::isComparable);
    }

    private boolean admitsCondition(Expression written) {
        Expression condition = Trees.unwrapped(written);
        if (!varies(condition)) {
            return true;
        }
        if (condition instanceof Binary both && List.of("and", "or", "=>").contains(both.getOperator())) {
            return admitsCondition(both.getLeft()) && admitsCondition(both.getRight());
        }
        if (condition instanceof Chain chain) {
            List<Expression> sides = chain.getOperands();
            return IntStream.range(1, sides.size())
                    .allMatch(i -> admits(combined(sides.get(i - 1), -1, sides.get(i)), Form::isComparable));
        }
        return condition instanceof Unary negation && admitsCondition(negation.getOperand());
    }

    private Optional<Form> formOf(Expression written) {
        Expression expression = Trees.unwrapped(written);
        if (!varies(expression)) {
            return Optional.of(new Form(0, 0, List.of(expression)));
        }
        if (expression instanceof Reference reference && !reference.isCalled()) {
            return Optional.of(reference.getTarget() == variable ? Form.VARIABLE : new Form(1, 0, List.of()));
        }
        if (!(expression instanceof Binary binary)) {
            return Optional.empty();
        }
        Expression doubled = Trees.isLiteral(binary.getLeft(), 2)
                ? binary.getRight()
                : Trees.isLiteral(binary.getRight(), 2) ? binary.getLeft() : null;
        return switch (binary.getOperator()) {
            case "+" -> combined(binary.getLeft(), 1, binary.getRight());
            case "-" -> combined(binary.getLeft(), -1, binary.getRight());
            case "*" ->
                Optional.ofNullable(doubled)
                        .flatMap(this::formOf)
                        .filter(form -> Math.abs(form.heaps) + Math.abs(form.variables) == 1)
                        .map(form -> form.plus(1, form));
            default -> Optional.empty();
        };
    }

    private Optional<Form> combined(Expression left, int sign, Expression right) {
        return formOf(left).flatMap(first -> formOf(right).map(second -> first.plus(sign, second)));
    }

    private boolean varies(Expression expression) {
        return Prelude.mentionsHeap(expression)
                || Trees.referencesIn(expression).stream().anyMatch(reference -> reference.getTarget() == variable);
    }
}
