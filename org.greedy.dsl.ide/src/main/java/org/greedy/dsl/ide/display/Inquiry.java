package org.greedy.dsl.ide.display;

import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Window;

/**
 * What is asked about a statement. A shell keeps the last one, and its buttons make the next.
 *
 * @param window to look through in place of the statement's own
 * @param counterexample which one is wanted, counting from 0 in the order written
 * @param isUnlimited whether the live limits are lifted
 */
public record Inquiry(
        Analysis analysis, Outcome outcome, Optional<Window> window, int counterexample, boolean isUnlimited) {
    /** For the check, prove or show at a caret. */
    public static Optional<Inquiry> at(Findings findings, int caret) {
        return findings.outcomeAt(caret)
                .map(outcome -> new Inquiry(findings.analysis(), outcome, Optional.empty(), 0, false));
    }

    /** For the same statement in a later version of its file, unless its text has changed. */
    public Optional<Inquiry> in(Findings findings) {
        String text = outcome.statement().text();
        return findings.outcomes().stream()
                .filter(other -> other.statement().length() == text.length()
                        && other.statement().text().equals(text))
                .findFirst()
                .map(other -> new Inquiry(findings.analysis(), other, Optional.empty(), 0, false));
    }

    public Inquiry next() {
        return new Inquiry(analysis, outcome, window, counterexample + 1, false);
    }

    public Inquiry previous() {
        return new Inquiry(analysis, outcome, window, Math.max(0, counterexample - 1), false);
    }

    /** Another window may have other counterexamples before this one, so the count starts again. */
    public Inquiry through(Window other) {
        return new Inquiry(analysis, outcome, Optional.of(other), 0, false);
    }

    public Inquiry unlimited() {
        return new Inquiry(analysis, outcome, window, counterexample, true);
    }

    /** This inquiry, with the window and the counterexample of an earlier one if its statement has not changed. */
    public Inquiry after(Inquiry earlier) {
        return subject().equals(earlier.subject())
                ? new Inquiry(analysis, outcome, earlier.window, earlier.counterexample, isUnlimited)
                : this;
    }

    /** Whether another would get the same answer, given the same limits. */
    public boolean asksAs(Inquiry other) {
        return key().equals(other.key());
    }

    List<Object> key() {
        return List.of(subject(), outcome.state(), outcome.text(), window, counterexample);
    }

    /** Names are no part of a fingerprint, but they are of an answer. */
    private List<Object> subject() {
        Span statement = outcome.statement();
        return List.of(analysis.file(), statement.text(), analysis.fingerprintOf(statement));
    }

    /** Whether the outcome is an answer to this very inquiry. */
    boolean isPlain() {
        return window.isEmpty() && counterexample == 0;
    }

    /** As it is written. Empty for a statement that cannot run. */
    Optional<Question> question() {
        return analysis.program().questions().stream()
                .filter(question -> question.span().equals(outcome.statement()))
                .findFirst();
    }

    String title() {
        return question()
                .map(Question::title)
                .orElseGet(() -> outcome.statement().excerpt(100));
    }

    /** What to show while the whole answer is being computed. */
    public Presentation meanwhile() {
        return isPlain()
                ? Presentation.of(title(), outcome)
                : new Presentation(title(), List.of(), window, false, false);
    }
}
