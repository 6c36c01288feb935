package org.greedy.dsl.ide.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;

/** Findings as diagnostics and inlay hints. */
final class Verdicts {
    private static final String SOURCE = "greedy";
    private static final int LONGEST_HINT = 120;

    private Verdicts() {}

    /** A result that gets no inlay hint is a diagnostic of the mildest kind. */
    static List<Diagnostic> diagnostics(Findings findings, Abilities abilities) {
        List<Diagnostic> all = new ArrayList<>();
        findings.problems()
                .forEach(problem -> all.add(new Diagnostic(
                        Places.rangeOf(problem.span()),
                        problem.message(),
                        problem.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                        SOURCE,
                        problem.code().toString())));
        for (Outcome outcome : findings.outcomes()) {
            boolean isUndecided = outcome.state() == Outcome.State.UNDECIDED;
            boolean isNews = !List.of(Outcome.State.FAILS, Outcome.State.ERROR, Outcome.State.WAITING)
                    .contains(outcome.state());
            boolean isInLine = abilities.badges() || abilities.inlayHints() && suitsHint(outcome, abilities);
            if (isUndecided || isNews && !isInLine) {
                all.add(new Diagnostic(
                        Places.rangeOf(outcome.keyword()),
                        signOf(outcome)
                                + outcome.text()
                                + (outcome.canRunFully() ? " (a code action runs it fully)" : ""),
                        isUndecided ? DiagnosticSeverity.Information : DiagnosticSeverity.Hint,
                        SOURCE,
                        nameOf(outcome.state())));
            }
        }
        return all;
    }

    static List<InlayHint> hints(Findings findings, Abilities abilities, int firstLine, int lastLine) {
        List<InlayHint> hints = new ArrayList<>();
        for (Outcome outcome : findings.outcomes()) {
            Position end = Places.rangeOf(outcome.statement()).getEnd();
            if (firstLine <= end.getLine() && end.getLine() <= lastLine && suitsHint(outcome, abilities)) {
                InlayHint hint =
                        new InlayHint(end, Either.forLeft(signOf(outcome) + cut(outcome.text(), LONGEST_HINT)));
                hint.setTooltip(outcome.inFull());
                hint.setPaddingLeft(true);
                hints.add(hint);
            }
        }
        return hints;
    }

    /** A constant as the protocol spells it, such as holds-below. */
    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** It ends after a whole word, since half a number would read as another. */
    static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int space = text.lastIndexOf(' ', length - 2);
        return space < 0
                ? text.substring(0, text.offsetByCodePoints(length, -1)) + "…"
                : text.substring(0, space) + " …";
    }

    /** Hints that cannot be renewed would all have to wait for the proofs. */
    private static boolean suitsHint(Outcome outcome, Abilities abilities) {
        return abilities.hintRefresh() || !outcome.isProof();
    }

    /** A hint has no colour or icon to tell a proof by. */
    private static String signOf(Outcome outcome) {
        return outcome.state() == Outcome.State.PROVED ? "∎ " : "";
    }
}
