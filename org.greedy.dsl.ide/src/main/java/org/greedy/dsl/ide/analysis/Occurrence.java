package org.greedy.dsl.ide.analysis;

import java.util.List;
import org.greedy.dsl.source.Span;

/**
 * A name in the text.
 *
 * @param whole the name with its arguments
 */
public record Occurrence(Span span, Symbol symbol, Span whole, List<Span> arguments) {
    public boolean isDeclaration() {
        return span.equals(symbol.span());
    }
}
