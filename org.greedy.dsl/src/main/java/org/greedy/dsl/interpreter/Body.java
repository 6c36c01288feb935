package org.greedy.dsl.interpreter;

import java.lang.invoke.MethodHandle;

/** The body of a question, a routine or a lambda, which is {@link Fusion fused} once it has run often enough. */
final class Body implements Node {
    private final Node node;

    /** Scouts share these fields, and at worst fuse a body twice. */
    private int runsLeft;

    private MethodHandle fused;

    Body(Node node, int runsBeforeFusing) {
        this.node = node;
        runsLeft = runsBeforeFusing;
    }

    @Override
    public Object evaluate(Frame frame) {
        MethodHandle handle = fused;
        if (handle == null) {
            if (runsLeft-- > 0) {
                return node.evaluate(frame);
            }
            handle = Fusion.of(node);
            fused = handle;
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
