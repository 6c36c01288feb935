package org.greedy.dsl.ide.runs;

import com.google.common.base.CharMatcher;
import java.util.Optional;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.results.Difference;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;

/** What a request to run the statement at the caret comes to. Any question that can run does, whatever answer it has. */
public sealed interface AtCaret {
    /** The question to run. */
    record Run(Findings findings, Outcome outcome) implements AtCaret {}

    /** Why nothing runs, for the user. */
    record Refusal(String message) implements AtCaret {}

    /** The caret is in the text as it was at the request, which the user may have gone on editing. */
    static AtCaret of(Findings findings, String text, int caret) {
        Source source = findings.analysis().source();
        int moved = Difference.between(text, source.text()).moved(caret);
        int line = source.lineOf(moved);
        int indent = CharMatcher.whitespace().negate().indexIn(source.line(line));
        int offset = Math.max(moved, source.startOf(line) + indent);
        Optional<Outcome> outcome = findings.outcomeAt(offset);
        if (outcome.isEmpty()) {
            boolean isQuestion = findings.analysis()
                    .index()
                    .sectionAt(offset)
                    .flatMap(Section::keyword)
                    .filter(Keyword::asks)
                    .isPresent();
            return new Refusal(
                    isQuestion
                            ? "This statement cannot run until its error is mended."
                            : "Put the caret in a check, a prove or a show to run it.");
        }
        return switch (outcome.get().state()) {
            case RUNNING -> new Refusal("This statement is running already.");
            case BLOCKED -> new Refusal("This statement is " + outcome.get().text() + ".");
            default -> new Run(findings, outcome.get());
        };
    }
}
