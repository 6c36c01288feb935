package org.greedy.dsl.ide.assist;

import java.util.Optional;
import org.greedy.dsl.ide.analysis.Index;
import org.greedy.dsl.ide.analysis.Symbol;
import org.greedy.dsl.parsing.Token;

/** The classes of word that an editor colours. */
public enum Shade {
    KEYWORD,
    NUMBER,
    STRING,
    COMMENT,
    DOCUMENTATION,
    /** An algebra or a game. */
    TABLE,
    /** A law, or a def that may follow is. */
    PROPERTY,
    FUNCTION,
    PARAMETER,
    VARIABLE,
    PLAIN;

    /** The token may come from a stretch that starts at some offset of the file. */
    public static Shade of(Token token, int shift, Optional<Index> index) {
        return switch (token.kind()) {
            case KEYWORD -> KEYWORD;
            case NUMBER -> NUMBER;
            case STRING -> STRING;
            case COMMENT -> token.text().startsWith("/**") && !token.is("/**/") ? DOCUMENTATION : COMMENT;
            case SYMBOL -> PLAIN;
            case NAME ->
                index.flatMap(names -> names.symbolOf(token.text(), shift + token.offset()))
                        .map(Shade::of)
                        .orElse(PLAIN);
        };
    }

    private static Shade of(Symbol symbol) {
        return switch (symbol.role()) {
            case ALGEBRA, GAME -> TABLE;
            case LAW, FUNCTION, CONSTANT -> symbol.isProperty() ? PROPERTY : FUNCTION;
            case PARAMETER -> PARAMETER;
            case VARIABLE -> VARIABLE;
        };
    }
}
