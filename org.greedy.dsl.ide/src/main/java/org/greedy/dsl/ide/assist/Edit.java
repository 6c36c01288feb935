package org.greedy.dsl.ide.assist;

import java.util.List;
import org.greedy.dsl.source.Span;

/** A text to put in place of a span. */
public record Edit(Span span, String text) {
    /** The edits must ascend, and not overlap. */
    public static String apply(String original, List<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            result.append(original, done, edit.span.offset()).append(edit.text);
            done = edit.span.end();
        }
        return result.append(original, done, original.length()).toString();
    }
}
