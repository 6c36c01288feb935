package org.greedy.dsl.parsing;

import java.util.Optional;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Measures the nesting of brackets before the parser, which recurses, meets it. */
final class Brackets {
    private static final int DEEPEST = 1_000;

    private Brackets() {}

    static Optional<Span> tooDeepAt(Source source) {
        String text = source.text();
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (text.startsWith("/*", i)) {
                int end = text.indexOf("*/", i + 2);
                i = end < 0 ? text.length() : end + 1;
            } else if (symbol == '"' || text.startsWith("//", i)) {
                String ends = symbol == '"' ? "\"\r\n" : "\r\n";
                do {
                    i++;
                } while (i < text.length() && ends.indexOf(text.charAt(i)) < 0);
            } else if (")]}".indexOf(symbol) >= 0) {
                depth = Math.max(0, depth - 1);
            } else if ("([{".indexOf(symbol) >= 0 && ++depth > DEEPEST) {
                return Optional.of(new Span(source, i, 1));
            }
        }
        return Optional.empty();
    }
}
