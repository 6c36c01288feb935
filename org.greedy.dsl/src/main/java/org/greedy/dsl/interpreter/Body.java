package org.greedy.dsl.interpreter;

import java.lang.invoke.MethodHandle;

/** The body of a routine or a lambda, which is {@link Fusion fused} once it has run often enough to repay that. */
final class Body {
    private static final int RUNS_BEFORE_FUSING = Integer.getInteger("greedy.fuseAfter", 100_000);

    private final Node node;

    /** Scouts share these fields, and at worst fuse a body twice. */
    private int runs;

    private MethodHandle fused;

    Body(Node node) {
        this.node = node;
    }

    Object evaluate(Node.Frame frame) {
        MethodHandle handle = fused;
        if (handle == null) {
            if (runs++ == RUNS_BEFORE_FUSING) {
                fused = Fusion.of(node);
            }
            return node.evaluate(frame);
        }
        try {
            return (Object) handle.invokeExact(frame);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException("a node throws no checked exceptions", checked);
        }
    }
}
