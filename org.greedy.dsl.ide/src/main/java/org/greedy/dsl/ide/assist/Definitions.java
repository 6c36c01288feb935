package org.greedy.dsl.ide.assist;

import java.util.Optional;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.source.Span;

/** Where a word leads. */
public final class Definitions {
    /** A name and its declaration, or the path of an import and the start of that file. */
    public record Link(Span from, Span to) {}

    private Definitions() {}

    public static Optional<Link> at(Analysis analysis, int offset) {
        return analysis.index()
                .at(offset)
                .map(name -> new Link(name.span(), name.symbol().span()))
                .or(() -> analysis.index().imports().entrySet().stream()
                        .filter(entry -> entry.getKey().touches(offset))
                        .map(entry -> new Link(entry.getKey(), new Span(entry.getValue(), 0, 0)))
                        .findFirst());
    }
}
