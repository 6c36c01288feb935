package org.greedy.dsl.interpreter;

/** An expression that is ready to run. */
@FunctionalInterface
interface Node {
    /** The locals in scope, innermost first. Frames never change, so a lambda may keep one for as long as it likes. */
    record Frame(Object value, Frame outer) {}

    /** The frame is null where there are no locals. */
    Object evaluate(Frame frame);
}
