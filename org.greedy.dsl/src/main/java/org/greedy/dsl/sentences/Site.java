package org.greedy.dsl.sentences;

import java.util.Map;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;

/** A term, with what its variables stand for. */
public record Site(Term term, Map<Symbol, Symbolic> values) {
    private static final int LONGEST_QUOTATION = 80;

    @Override
    public String toString() {
        return "'" + term.span().excerpt(LONGEST_QUOTATION) + "'";
    }
}
