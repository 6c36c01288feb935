package org.greedy.dsl.source;

/** The codes of the diagnostics that the language gives. The runtime names those of evaluation errors. */
public final class Codes {
    public static final String ENCODING = "encoding";
    public static final String SYNTAX = "syntax";
    public static final String RESERVED_WORD = "reserved-word";
    public static final String UNCLOSED = "unclosed";
    public static final String BAD_CHARACTER = "bad-character";
    public static final String TOO_DEEP = "too-deep";
    public static final String TOO_LARGE = "too-large";
    public static final String INVALID_PACKAGE = "invalid-package";
    public static final String MISSING_IMPORT = "missing-import";
    public static final String UNKNOWN_NAME = "unknown-name";
    public static final String UNKNOWN_KIND = "unknown-kind";
    public static final String AMBIGUOUS_NAME = "ambiguous-name";
    public static final String DUPLICATE_NAME = "duplicate-name";
    public static final String DUPLICATE_CLAUSE = "duplicate-clause";
    public static final String MISSING_BODY = "missing-body";
    public static final String CIRCULAR = "circular";
    public static final String WRONG_KIND = "wrong-kind";
    public static final String WRONG_ARGUMENTS = "wrong-arguments";
    public static final String WRONG_INDICES = "wrong-indices";
    public static final String INVALID_CODE = "invalid-code";

    public static final String UNUSED_PARAMETER = "unused-parameter";
    public static final String HIDDEN_PARAMETER = "hidden-parameter";
    public static final String UNBRACKETED_LAW = "unbracketed-law";
    public static final String LOOK_ALIKE = "look-alike";
    public static final String NO_CASES = "no-cases";

    private Codes() {}
}
