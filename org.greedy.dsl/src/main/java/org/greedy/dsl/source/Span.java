package org.greedy.dsl.source;

import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.internal.values.Place;

/** A stretch of a source. */
public record Span(Source source, int offset, int length) implements Place {
    public int line() {
        return source.lineOf(offset);
    }

    public int column() {
        return source.columnOf(offset);
    }

    /** The text on one line, cut short with dots past some length. */
    public String excerpt(int longest) {
        String text = source.text().substring(offset, offset + Math.min(length, 8 * longest));
        String flat = text.replaceAll("//.*|/\\*(?s:.*?)\\*/", " ")
                .replaceAll("(?U)\\s+", " ")
                .strip();
        if (flat.codePointCount(0, flat.length()) <= longest && text.length() == length) {
            return flat;
        }
        return flat.substring(
                        0, flat.offsetByCodePoints(0, Math.min(flat.codePointCount(0, flat.length()), longest - 3)))
                + "...";
    }

    /** An error inside the prelude is left to the user's call that led there. */
    @Override
    public EvaluationError blame(EvaluationError error) {
        return source.isPrelude() ? error : Place.super.blame(error);
    }

    @Override
    public String toString() {
        return source.name() + ":" + line() + ":" + column();
    }
}
