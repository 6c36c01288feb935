package org.greedy.dsl.interpreter;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.BiFunction;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.EvaluationError;

/** Makes one method handle of a tree of nodes, which Java's compiler then treats as if it were one method. */
final class Fusion {
    /** The compiler gives up on more, so the rest of a large tree stays as it is. */
    private static final int MOST_NODES = 64;

    private static final MethodType NODE = methodType(Object.class, Node.Frame.class);
    private static final MethodHandle EVALUATE;
    private static final MethodHandle APPLY;
    private static final MethodHandle NEW_FRAME;
    private static final MethodHandle BLAME;

    static {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        try {
            EVALUATE = lookup.findVirtual(Node.class, "evaluate", NODE);
            APPLY = lookup.findVirtual(BiFunction.class, "apply", MethodType.genericMethodType(2));
            NEW_FRAME =
                    lookup.findConstructor(Node.Frame.class, methodType(void.class, Object.class, Node.Frame.class));
            BLAME = MethodHandles.filterReturnValue(
                    lookup.findVirtual(Span.class, "blame", methodType(EvaluationError.class, EvaluationError.class)),
                    MethodHandles.throwException(Object.class, EvaluationError.class));
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(missing);
        }
    }

    private int nodes;

    private Fusion() {}

    /** The handle takes a frame to the node's value. */
    static MethodHandle of(Node node) {
        return new Fusion().fuse(node);
    }

    private MethodHandle fuse(Node node) {
        if (++nodes > MOST_NODES) {
            return EVALUATE.bindTo(node);
        } else if (node instanceof Invoking call) {
            return applied(
                    MethodHandles.catchException(call.handle(), EvaluationError.class, BLAME.bindTo(call.span())),
                    call.arguments());
        } else if (node instanceof Node.Choice choice) {
            return MethodHandles.guardWithTest(
                    fuse(choice.condition())
                            .asType(NODE.changeReturnType(Boolean.class))
                            .asType(NODE.changeReturnType(boolean.class)),
                    fuse(choice.yes()),
                    fuse(choice.no()));
        } else if (node instanceof Node.Binding binding) {
            MethodHandle inner = MethodHandles.foldArguments(NEW_FRAME, fuse(binding.bound()));
            return MethodHandles.filterReturnValue(inner, fuse(binding.body()));
        } else if (node instanceof Node.Gathering array && array.items().length < MOST_NODES) {
            Class<?> type = array.type().arrayType();
            int length = array.items().length;
            MethodHandle gather = MethodHandles.identity(type).asCollector(type, length);
            return applied(gather.asType(MethodType.genericMethodType(length)), array.items());
        } else if (node instanceof Node.Then then) {
            MethodHandle next = APPLY.bindTo(then.next()).asType(NODE.insertParameterTypes(0, Object.class));
            return MethodHandles.foldArguments(next, fuse(then.first()));
        }
        return EVALUATE.bindTo(node);
    }

    /** Evaluates the arguments from left to right, then calls the target. */
    private MethodHandle applied(MethodHandle target, Node[] arguments) {
        MethodHandle[] parts = new MethodHandle[arguments.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = fuse(arguments[i]);
        }
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(target, 0, parts), NODE, new int[parts.length]);
    }
}
