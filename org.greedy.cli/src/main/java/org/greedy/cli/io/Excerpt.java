package org.greedy.cli.io;

import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** The line that a span starts on, or a part of a long one, and what goes below it to point at the span. */
record Excerpt(String line, String gap, String carets) {
    private static final int WIDEST = 160;

    /** Accents and invisible characters, except the soft hyphen, which terminals print. */
    private static final String WITHOUT_WIDTH = "[\\p{M}\\p{Cf}&&[^\\u00AD]]";

    static Excerpt of(Span span) {
        Source source = span.source();
        int at = Math.min(Math.max(span.offset(), source.startOf(span.line())), source.endOf(span.line()));
        // One line may be megabytes long and have thousands of errors, so only the part around each is looked at.
        int start = Math.max(source.startOf(span.line()), at - 4 * WIDEST);
        int end = Math.min(source.endOf(span.line()), at + 4 * WIDEST);
        int[] near =
                Channel.plain(source.text().substring(start, end)).codePoints().toArray();
        int column = source.text().codePointCount(start, at);
        int length = source.text().codePointCount(at, Math.min(end, at + span.length()));

        int from = near.length <= WIDEST ? 0 : Math.max(0, column - WIDEST / 2);
        int to = Math.min(near.length, from + WIDEST);
        String lead = from == 0 ? "" : "...";
        String before = lead + new String(near, from, column - from);
        return new Excerpt(
                lead + new String(near, from, to - from) + (to == near.length ? "" : "..."),
                before.replaceAll(WITHOUT_WIDTH, "").replaceAll("[^\\t]", " "),
                "^".repeat(Math.max(1, Math.min(length, to - column))));
    }
}
