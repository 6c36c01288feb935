package org.greedy.dsl.ide.results;

import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;

/**
 * What an editor shows beside a question.
 *
 * @param statement all its text
 * @param lemmas the steps of its proof in plain text, or nothing
 * @param canRunFully whether a larger budget might decide more
 * @param witness the values of a counterexample's variables, as expressions
 */
public record Outcome(
        Span statement, State state, String text, String lemmas, boolean canRunFully, Map<String, String> witness) {
    /** The verdicts, and the reasons for having none. */
    public enum State {
        PROVED,
        HOLDS,
        HOLDS_BELOW,
        FAILS,
        UNDECIDED,
        SHOWN,
        ERROR,
        /** It depends on a declaration that has an error. */
        BLOCKED,
        WAITING,
        RUNNING;

        /** What goes before a result, so that colour is not all that tells the verdicts apart. */
        public String sign() {
            return switch (this) {
                case PROVED -> "∎ ";
                case HOLDS -> "✓ ";
                case HOLDS_BELOW -> "≈ ";
                case FAILS -> "✗ ";
                case UNDECIDED -> "? ";
                case SHOWN, ERROR, BLOCKED, WAITING, RUNNING -> "";
            };
        }
    }

    public static Outcome without(Span statement, State state, String text) {
        return new Outcome(statement, state, text, "", false, Map.of());
    }

    public Span keyword() {
        String text = statement.source().text();
        return Stream.of(Keyword.values())
                .map(Keyword::toString)
                .filter(word -> text.startsWith(word, statement.offset()))
                .map(word -> new Span(statement.source(), statement.offset(), word.length()))
                .max(Comparator.comparingInt(Span::length))
                .orElse(statement);
    }

    public boolean isProof() {
        return keyword().text().equals(Keyword.PROVE.toString());
    }

    /** The text, and below it any lemmas. */
    public String inFull() {
        return lemmas.isEmpty() ? text : text + "\n\n" + lemmas;
    }

    public String textUpTo(int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
    }
}
