package org.greedy.dsl.ide.console;

import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Diagnostic;

/** Something that a console says. */
public sealed interface Reply {
    /**
     * A verdict or a value.
     *
     * @param text of one line or more, without a break at its end
     * @param caveat says that a value is provisional; empty if it is not
     */
    record Answered(Outcome.State state, String text, String caveat) implements Reply {}

    /** An error or a warning. */
    record Problem(Diagnostic diagnostic) implements Reply {}

    /** Words for a person that are no result, such as what has been declared. */
    record Note(String text) implements Reply {}
}
