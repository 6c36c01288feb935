package org.greedy.dsl.source;

import java.util.Locale;

/** The codes of the diagnostics that the language gives. The runtime names those of evaluation errors. */
public enum Codes implements Code {
    ENCODING,
    SYNTAX,
    RESERVED_WORD,
    UNCLOSED,
    BAD_CHARACTER,
    TOO_DEEP,
    TOO_LARGE,
    INVALID_PACKAGE,
    MISSING_IMPORT,
    UNKNOWN_NAME,
    UNKNOWN_KIND,
    AMBIGUOUS_NAME,
    DUPLICATE_NAME,
    DUPLICATE_CLAUSE,
    MISPLACED_CLAUSE,
    MISSING_BODY,
    CIRCULAR,
    WRONG_KIND,
    WRONG_ARGUMENTS,
    WRONG_INDICES,
    INVALID_CODE,
    UNUSED_PARAMETER,
    HIDDEN_PARAMETER,
    UNBRACKETED_LAW,
    LOOK_ALIKE,
    UNDECLARED_IDENTITY,
    IMPLICIT_PRODUCT,
    NO_CASES,
    NOT_A_SWEEP;

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    @Override
    public String toString() {
        return word;
    }
}
