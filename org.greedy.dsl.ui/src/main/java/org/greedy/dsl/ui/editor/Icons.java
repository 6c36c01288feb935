package org.greedy.dsl.ui.editor;

import org.greedy.dsl.ide.analysis.Role;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Keyword;

/** The names of the icons for results and declarations. */
public final class Icons {
    private Icons() {}

    public static String of(Outcome outcome) {
        return switch (outcome.state()) {
            case PROVED -> "proved";
            case HOLDS -> "holds";
            case HOLDS_BELOW -> "holds-below";
            case FAILS, ERROR -> "fails";
            case UNDECIDED -> "undecided";
            case SHOWN -> "show";
            case BLOCKED, WAITING, RUNNING -> outcome.isProof() ? "prove" : "check";
        };
    }

    static String of(Role role) {
        return switch (role) {
            case ALGEBRA -> "algebra";
            case GAME -> "game";
            case LAW -> "law";
            case FUNCTION, CONSTANT -> "def";
            case PARAMETER, VARIABLE -> "variable";
        };
    }

    static String of(Section section) {
        return section.keyword().map(Icons::of).orElse("keyword");
    }

    private static String of(Keyword keyword) {
        return switch (keyword) {
            case DEF, LAW, ALGEBRA, GAME, CHECK, PROVE, SHOW -> keyword.toString();
            case IMPORT, PACKAGE -> "keyword";
        };
    }
}
