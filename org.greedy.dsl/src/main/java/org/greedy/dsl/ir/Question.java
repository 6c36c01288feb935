package org.greedy.dsl.ir;

import java.util.Optional;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;

/**
 * A check or a show, lowered.
 *
 * @param window an expression for the window, if one is written
 */
public record Question(Statement.Query query, Expr body, Optional<Expr> window) {
    private static final int LONGEST_TITLE = 100;

    public Keyword keyword() {
        return query.keyword();
    }

    public boolean isCheck() {
        return keyword().decides();
    }

    public boolean isProof() {
        return keyword() == Keyword.PROVE;
    }

    public Optional<String> label() {
        return query.label();
    }

    /** The whole statement. */
    public Span span() {
        return query.extent();
    }

    /** The label, or else the start of the statement. */
    public String title() {
        return label().filter(text -> !text.isBlank())
                .map(text -> text.substring(
                        0, text.offsetByCodePoints(0, Math.min(text.codePointCount(0, text.length()), 1000))))
                .orElseGet(() -> span().excerpt(LONGEST_TITLE));
    }
}
