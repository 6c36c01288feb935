package org.greedy.dsl.ide.results;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.source.Diagnostic;

/**
 * What is known of one version of a file so far.
 *
 * @param outcomes in the order of the text
 * @param problems the analysis's diagnostics, the errors met while evaluating, and the checks that fail
 */
public record Findings(Analysis analysis, List<Outcome> outcomes, List<Diagnostic> problems) {
    public static final String CHECK_FAILS = "check-fails";

    /** Whether no live evaluation is still to come. */
    public boolean isSettled() {
        return outcomes.stream().noneMatch(outcome -> outcome.state() == Outcome.State.WAITING);
    }

    /** Whether only proofs, which take longer, are still to come. */
    public boolean isSettledButForProofs() {
        return outcomes.stream().noneMatch(outcome -> outcome.state() == Outcome.State.WAITING && !outcome.isProof());
    }

    /** The outcome of the statement that a caret is in, or that ends on its line. */
    public Optional<Outcome> outcomeAt(int caret) {
        return analysis.index()
                .sectionAt(caret)
                .flatMap(section -> outcomes.stream()
                        .filter(outcome -> outcome.statement().equals(section.span()))
                        .findFirst());
    }
}
