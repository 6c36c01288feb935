package org.greedy.dsl.source;

import java.util.Locale;
import java.util.Optional;

/** The words that begin a statement, or the file. */
public enum Keyword {
    DEF,
    LAW,
    ALGEBRA,
    GAME,
    CHECK,
    PROVE,
    SHOW,
    IMPORT,
    PACKAGE;

    private final String word = name().toLowerCase(Locale.ROOT);

    public static Optional<Keyword> of(String word) {
        for (Keyword keyword : values()) {
            if (keyword.word.equals(word)) {
                return Optional.of(keyword);
            }
        }
        return Optional.empty();
    }

    /** Whether a name that it declares comes next. */
    public boolean declares() {
        return switch (this) {
            case DEF, LAW, ALGEBRA, GAME -> true;
            case CHECK, PROVE, SHOW, IMPORT, PACKAGE -> false;
        };
    }

    /** Whether its statement has an answer. */
    public boolean asks() {
        return switch (this) {
            case CHECK, PROVE, SHOW -> true;
            case DEF, LAW, ALGEBRA, GAME, IMPORT, PACKAGE -> false;
        };
    }

    /** Whether its answer is the verdict on a claim, and no value. */
    public boolean decides() {
        return switch (this) {
            case CHECK, PROVE -> true;
            case SHOW, DEF, LAW, ALGEBRA, GAME, IMPORT, PACKAGE -> false;
        };
    }

    /** Whether parameters may follow the name that it declares. */
    public boolean takesParameters() {
        return switch (this) {
            case DEF, ALGEBRA, GAME -> true;
            case LAW, CHECK, PROVE, SHOW, IMPORT, PACKAGE -> false;
        };
    }

    /** Whether its statement may have clauses between braces. Such a word also names a kind, as in {@code A: algebra}. */
    public boolean takesClauses() {
        return switch (this) {
            case ALGEBRA, GAME -> true;
            case DEF, LAW, CHECK, PROVE, SHOW, IMPORT, PACKAGE -> false;
        };
    }

    /** Whether its statement may have expressions. The terms of a law are none. */
    public boolean takesExpressions() {
        return switch (this) {
            case DEF, ALGEBRA, GAME, CHECK, PROVE, SHOW -> true;
            case LAW, IMPORT, PACKAGE -> false;
        };
    }

    @Override
    public String toString() {
        return word;
    }
}
