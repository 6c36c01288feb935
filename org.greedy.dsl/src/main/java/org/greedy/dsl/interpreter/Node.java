package org.greedy.dsl.interpreter;

import java.lang.reflect.Array;
import java.util.function.BiFunction;

/** An expression that is ready to run. Those that have parts are records, so that {@link Fusion} can look inside. */
@FunctionalInterface
interface Node {
    /** The locals in scope, innermost first. Frames never change, so a lambda may keep one for as long as it likes. */
    record Frame(Object value, Frame outer) {}

    /** The frame is null where there are no locals. */
    Object evaluate(Frame frame);

    record Choice(Node condition, Node yes, Node no) implements Node {
        @Override
        public Object evaluate(Frame frame) {
            return (Boolean) condition.evaluate(frame) ? yes.evaluate(frame) : no.evaluate(frame);
        }
    }

    record Binding(Node bound, Node body) implements Node {
        @Override
        public Object evaluate(Frame frame) {
            return body.evaluate(new Frame(bound.evaluate(frame), frame));
        }
    }

    /** An array of some type. */
    record Gathering(Class<?> type, Node[] items) implements Node {
        @Override
        public Object evaluate(Frame frame) {
            Object[] values = (Object[]) Array.newInstance(type, items.length);
            for (int i = 0; i < values.length; i++) {
                values[i] = items[i].evaluate(frame);
            }
            return values;
        }
    }

    /** Does something more with the value of a node. */
    record Then(Node first, BiFunction<Object, Frame, Object> next) implements Node {
        @Override
        public Object evaluate(Frame frame) {
            return next.apply(first.evaluate(frame), frame);
        }
    }
}
