package org.greedy.dsl.ide.server;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.greedy.dsl.ide.assist.ProveIt;
import org.greedy.dsl.ide.results.Outcome;

/**
 * A result for a client that draws it in the line itself.
 *
 * @param range the statement
 * @param label what fits in a line
 * @param text all of it, with any lemmas
 */
record Badge(Range range, String state, String label, String text, List<Command> commands) {
    private static final int LONGEST_LABEL = 100;

    static Badge of(String uri, Outcome outcome) {
        List<Command> commands = new ArrayList<>();
        if (ProveIt.isOfferedFor(outcome)) {
            commands.add(FullRuns.proofOf(uri, outcome));
        }
        // Nobody should have to wait for a live run to give up.
        if (outcome.canRunFully() || outcome.state() == Outcome.State.WAITING) {
            commands.add(FullRuns.commandFor(uri, outcome));
        }
        return new Badge(
                Places.rangeOf(outcome.statement()),
                Verdicts.nameOf(outcome.state()),
                outcome.state().sign() + Verdicts.cut(outcome.text(), LONGEST_LABEL),
                outcome.inFull(),
                commands);
    }
}
