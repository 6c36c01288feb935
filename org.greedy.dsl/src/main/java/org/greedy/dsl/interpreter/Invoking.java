package org.greedy.dsl.interpreter;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.EvaluationError;

/** Calls a method of the runtime, and blames its errors on a place in the source. */
record Invoking(MethodHandle handle, Node[] arguments, Span span) implements Node {
    private static final Map<Method, MethodHandle> HANDLES = new ConcurrentHashMap<>();

    Invoking(Expr.Invoke invoke, Node[] arguments) {
        this(HANDLES.computeIfAbsent(invoke.method(), Invoking::handleOf), arguments, invoke.span());
    }

    @Override
    public Object evaluate(Frame frame) {
        int count = arguments.length;
        Object a = count > 0 ? arguments[0].evaluate(frame) : null;
        Object b = count > 1 ? arguments[1].evaluate(frame) : null;
        Object c = count > 2 ? arguments[2].evaluate(frame) : null;
        Object d = count > 3 ? arguments[3].evaluate(frame) : null;
        Object e = count > 4 ? arguments[4].evaluate(frame) : null;
        try {
            return switch (count) {
                case 0 -> (Object) handle.invokeExact();
                case 1 -> (Object) handle.invokeExact(a);
                case 2 -> (Object) handle.invokeExact(a, b);
                case 3 -> (Object) handle.invokeExact(a, b, c);
                case 4 -> (Object) handle.invokeExact(a, b, c, d);
                default -> (Object) handle.invokeExact(a, b, c, d, e);
            };
        } catch (EvaluationError error) {
            throw span.blame(error);
        } catch (RuntimeException | Error other) {
            throw other;
        } catch (Throwable checked) {
            throw new IllegalStateException("the runtime throws no checked exceptions", checked);
        }
    }

    private static MethodHandle handleOf(Method method) {
        try {
            MethodHandle handle = MethodHandles.publicLookup().unreflect(method).asFixedArity();
            return handle.asType(handle.type().generic());
        } catch (IllegalAccessException hidden) {
            throw new IllegalStateException("lowering names only public methods", hidden);
        }
    }
}
