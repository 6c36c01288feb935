package org.greedy.dsl.interpreter;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Note;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.code.CellFunction;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.claims.Reason;
import org.greedy.runtime.internal.collections.GrowingSet;
import org.greedy.runtime.internal.values.Clauses;

/** Turns IR into nodes, resolving each local to its distance in the chain of frames. */
final class NodeCompiler {
    private final Interpreter interpreter;
    private final OpenQuantifiers openQuantifiers;

    private final LookUps lookUps;
    /** Outermost first. */
    private final List<Expr.Local> scope;

    NodeCompiler(
            Interpreter interpreter, OpenQuantifiers openQuantifiers, LookUps lookUps, List<Expr.Local> parameters) {
        this.lookUps = lookUps;
        this.interpreter = interpreter;
        this.openQuantifiers = openQuantifiers;
        scope = new ArrayList<>(parameters);
    }

    Node compile(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            Object value = constant.value();
            return frame -> value;
        } else if (expr instanceof Expr.Local local) {
            return read(local);
        } else if (expr instanceof Expr.Call call) {
            return call(call);
        } else if (expr instanceof Expr.Invoke invoke) {
            Node[] arguments = compileAll(invoke.arguments());
            Node node = Invokers.of(invoke, arguments);
            return LookUps.isOne(invoke) ? lookUps.watching(node, arguments) : node;
        } else if (expr instanceof Expr.Several several) {
            return gather(several.type().componentType(), compileAll(several.items()));
        } else if (expr instanceof Expr.Lambda lambda) {
            return lambda(lambda.parameters().size(), within(lambda.parameters(), lambda.body()));
        } else if (expr instanceof Expr.If choice) {
            Node condition = compile(choice.condition());
            Node yes = compile(choice.yes());
            Node no = compile(choice.no());
            return frame -> (Boolean) condition.evaluate(frame) ? yes.evaluate(frame) : no.evaluate(frame);
        } else if (expr instanceof Expr.Let let) {
            Node bound = compile(let.bound());
            Node body = within(List.of(let.local()), let.body());
            return frame -> body.evaluate(new Node.Frame(bound.evaluate(frame), frame));
        }
        Expr.Noted noted = (Expr.Noted) expr;
        return noted(compile(noted.inner()), noted.note());
    }

    private Node[] compileAll(List<Expr> exprs) {
        Node[] nodes = new Node[exprs.size()];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = compile(exprs.get(i));
        }
        return nodes;
    }

    private Node within(List<Expr.Local> locals, Expr body) {
        scope.addAll(locals);
        Node node = compile(body);
        scope.subList(scope.size() - locals.size(), scope.size()).clear();
        return node;
    }

    private Node read(Expr.Local local) {
        int index = scope.size() - 1;
        while (scope.get(index).number() != local.number()) {
            index--;
        }
        int distance = scope.size() - 1 - index;
        return frame -> {
            Node.Frame holder = frame;
            for (int i = 0; i < distance; i++) {
                holder = holder.outer();
            }
            return holder.value();
        };
    }

    private Node call(Expr.Call call) {
        Interpreter.Compiled callee = interpreter.routine(call.callee());
        Node[] arguments = compileAll(call.arguments());
        Span span = call.span();
        return frame -> {
            Value[] values = fill(new Value[arguments.length], arguments, frame);
            try {
                return callee.call(values);
            } catch (EvaluationError error) {
                throw span.blame(error);
            }
        };
    }

    private static Node gather(Class<?> type, Node[] items) {
        if (type == Value.class) {
            return frame -> fill(new Value[items.length], items, frame);
        }
        return frame -> fill((Value[]) Array.newInstance(type, items.length), items, frame);
    }

    private static Value[] fill(Value[] values, Node[] nodes, Node.Frame frame) {
        for (int i = 0; i < values.length; i++) {
            values[i] = (Value) nodes[i].evaluate(frame);
        }
        return values;
    }

    private static Node lambda(int parameters, Node body) {
        return switch (parameters) {
            case 0 -> frame -> (Supplier<Object>) () -> body.evaluate(frame);
            case 1 -> frame -> (UnaryOperator<Object>) a -> body.evaluate(new Node.Frame(a, frame));
            case 2 ->
                frame -> (BinaryOperator<Object>) (a, b) -> body.evaluate(new Node.Frame(b, new Node.Frame(a, frame)));
            default ->
                frame -> (CellFunction<Object>) (table, x, y) ->
                        body.evaluate(new Node.Frame(y, new Node.Frame(x, new Node.Frame(table, frame))));
        };
    }

    private Node noted(Node inner, Note note) {
        if (note instanceof Note.Sides sides) {
            return frame -> {
                Claim claim = (Claim) inner.evaluate(frame);
                return claim.reason() instanceof Reason.Sided reason
                        ? claim.because(new Reason.Seen(
                                () -> reason.describe(sides.left(), sides.right()),
                                () -> lookUps.behind(inner, frame, reason)))
                        : claim;
            };
        } else if (note instanceof Note.NextClause clause) {
            return frame -> Clauses.at((Clauses) inner.evaluate(frame), clause.span());
        } else if (note instanceof Note.SetAt set) {
            return frame -> GrowingSet.at((SetValue) inner.evaluate(frame), set.span());
        } else if (note instanceof Note.OpenRangeOf range) {
            return openQuantifiers.entering(range.quantifier(), inner);
        }
        return openQuantifiers.reaching(((Note.CaseOf) note).quantifier(), inner);
    }
}
