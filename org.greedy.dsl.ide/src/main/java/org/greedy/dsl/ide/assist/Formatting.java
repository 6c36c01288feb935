package org.greedy.dsl.ide.assist;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** The formatter, for a text in an editor. */
public final class Formatting {
    private Formatting() {}

    /** One edit for each stretch of white space that changes, so that the caret stays. Empty on a syntax error. */
    public static Optional<List<Edit>> of(Analysis analysis) {
        try {
            return new Frontend(analysis.texts()).format(analysis.file()).map(text -> edits(analysis.source(), text));
        } catch (IOException impossible) {
            throw new UncheckedIOException("an open file is not read", impossible);
        }
    }

    private static List<Edit> edits(Source source, String formatted) {
        List<Token> before = Token.allOf(source.text());
        List<Token> after = Token.allOf(formatted);
        List<Edit> edits = new ArrayList<>();
        int from = 0;
        int start = 0;
        for (int i = 0; i <= before.size(); i++) {
            boolean isLast = i == before.size();
            Span gap = new Span(
                    source,
                    from,
                    (isLast ? source.text().length() : before.get(i).offset()) - from);
            String wanted = formatted.substring(
                    start, isLast ? formatted.length() : after.get(i).offset());
            if (!gap.text().equals(wanted)) {
                edits.add(new Edit(gap, wanted));
            }
            if (!isLast) {
                from = gap.end() + after.get(i).text().length();
                start = after.get(i).end();
            }
        }
        return edits;
    }
}
