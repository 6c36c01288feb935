package org.greedy.dsl.lowering;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.dsl.ir.Expr;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.Truth;
import org.greedy.runtime.code.Batch;
import org.greedy.runtime.code.Claims;
import org.greedy.runtime.code.Each;
import org.greedy.runtime.code.Family;

/** Turns the innermost loop of the values that a cell may not take into operations on a {@link Batch} of its cases. */
final class Batches {
    private static final Set<String> OPERATORS = Set.of("plus", "minus", "times", "div", "mod", "xor");
    private static final Map<String, String> RELATIONS = Map.of(
            "isEqual", "==", "isUnequal", "!=", "isLess", "<", "isAtMost", "<=", "isGreater", ">", "isAtLeast", ">=");

    /** Each level asks which locals lie below it, so a long sum is cut short. */
    private static final int DEEPEST = 32;

    private final Expr.Local variable;
    private final Expr.Local batch;
    private final Expr.Invoke loop;

    private Batches(Expr.Local variable, ExpressionLowering expressions, Expr.Invoke loop) {
        this.variable = variable;
        batch = expressions.fresh(variable.name(), Batch.class);
        this.loop = loop;
    }

    /** The family as it is, unless its members are integers and the variable of its innermost loop is one. */
    static Expr of(Expr family, ExpressionLowering expressions) {
        if (!(family instanceof Expr.Invoke loop
                && loop.method().getDeclaringClass() == Each.class
                && loop.arguments().get(loop.arguments().size() - 1) instanceof Expr.Lambda function)) {
            return family;
        }
        Expr each = loop.arguments().get(0);
        Expr.Local variable = function.parameters().get(0);
        List<Expr> members = Invocations.isCall(function.body(), Family.class, "of")
                ? function.body().children().get(0).children()
                : List.of(function.body());
        if (variable.type() != Int.class || !members.stream().allMatch(member -> member.type() == Int.class)) {
            Expr inner = new Expr.Lambda(function.parameters(), of(function.body(), expressions));
            return new Expr.Invoke(loop.method(), List.of(each, inner), loop.span());
        }
        Batches batches = new Batches(variable, expressions, loop);
        List<Expr> parts =
                members.stream().map(member -> batches.lift(member, 0)).toList();
        Expr all = parts.size() == 1
                ? parts.get(0)
                : Invocations.instead(loop, Batch.class, "join", new Expr.Several(parts, Batch[].class));
        return mapped(each, new Expr.Lambda(List.of(batches.batch), all), expressions, loop);
    }

    /** A filter that is one comparison of integers runs in batches too. */
    private static Expr mapped(Expr each, Expr members, ExpressionLowering expressions, Expr.Invoke loop) {
        if (!(Invocations.isCall(each, Each.class, "where")
                && each.children().get(1) instanceof Expr.Lambda filter
                && Invocations.isCall(filter.body(), Truth.class, "of")
                && filter.body().children().get(0) instanceof Expr.Invoke test
                && test.method().getDeclaringClass() == Claims.class)) {
            return Invocations.instead(loop, Each.class, "mapInBatches", each, members);
        }
        Batches cases = new Batches(filter.parameters().get(0), expressions, loop);
        Expr left = cases.lift(test.arguments().get(0), 0);
        Expr right = cases.lift(test.arguments().get(1), 0);
        Expr relation = Invocations.constant(RELATIONS.get(test.method().getName()));
        Expr kept = Invocations.instead(loop, Batch.class, "where", cases.batch, left, relation, right, members);
        return Invocations.instead(
                loop, Each.class, "mapInBatches", each.children().get(0), new Expr.Lambda(List.of(cases.batch), kept));
    }

    private Expr lift(Expr expr, int depth) {
        if (expr.equals(variable)) {
            return batch;
        } else if (!expr.freeLocals().contains(variable)) {
            return Invocations.instead(loop, Batch.class, "of", expr);
        } else if (depth < DEEPEST && expr instanceof Expr.Invoke invoke) {
            List<Expr> operands = invoke.arguments();
            String name = invoke.method().getName();
            if (invoke.method().getDeclaringClass() == Int.class && OPERATORS.contains(name)) {
                Stream<Expr> lifted = operands.stream().map(operand -> lift(operand, depth + 1));
                return Invocations.instead(invoke, Batch.class, name, lifted.toArray(Expr[]::new));
            } else if (Invocations.isCall(invoke, Algebra.class, "at")
                    && !operands.get(0).freeLocals().contains(variable)) {
                Expr x = lift(operands.get(1), depth + 1);
                Expr y = lift(operands.get(2), depth + 1);
                return Invocations.instead(invoke, Batch.class, "cells", operands.get(0), x, y);
            }
        }
        return Invocations.instead(loop, Batch.class, "map", batch, new Expr.Lambda(List.of(variable), expr));
    }
}
