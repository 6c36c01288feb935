package org.greedy.dsl.ide.assist;

import java.util.List;
import java.util.stream.IntStream;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Turns lines into comments, and back. */
public final class Comments {
    private static final String MARK = "//";

    private Comments() {}

    /** A selection that ends at the start of a line leaves that line out. Blank lines stay as they are. */
    public static List<Edit> toggle(Span selection) {
        Source source = selection.source();
        int last = source.lineOf(selection.length() == 0 ? selection.end() : selection.end() - 1);
        List<Integer> lines = IntStream.rangeClosed(selection.line(), last)
                .filter(line -> !source.line(line).isBlank())
                .boxed()
                .toList();
        if (lines.stream().allMatch(line -> source.line(line).stripLeading().startsWith(MARK))) {
            return lines.stream()
                    .map(line -> {
                        int column = indentOf(source, line);
                        return new Edit(
                                new Span(
                                        source,
                                        source.startOf(line) + column,
                                        MARK.length()
                                                + (source.line(line).startsWith(" ", column + MARK.length()) ? 1 : 0)),
                                "");
                    })
                    .toList();
        }
        int column =
                lines.stream().mapToInt(line -> indentOf(source, line)).min().orElseThrow();
        return lines.stream()
                .map(line -> new Edit(new Span(source, source.startOf(line) + column, 0), MARK + " "))
                .toList();
    }

    private static int indentOf(Source source, int line) {
        return source.line(line).length() - source.line(line).stripLeading().length();
    }
}
