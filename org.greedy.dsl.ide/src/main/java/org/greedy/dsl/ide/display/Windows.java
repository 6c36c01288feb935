package org.greedy.dsl.ide.display;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Int;
import org.greedy.runtime.Window;

/** Makes wider windows, and writes them into statements. */
public final class Windows {
    private static final String BELOW = "below";
    private static final String BOUND = "0*[1-9][0-9]{0,17}";

    private Windows() {}

    /** Twice as far in each direction. */
    public static Window widened(Window window) {
        return new Window(window.bounds().stream().map(bound -> bound.times(2)).toList());
    }

    /** Reads a positive number, or several with commas between them and perhaps brackets around them. */
    public static Optional<Window> parse(String text) {
        List<String> bounds = Stream.of(
                        text.strip().replaceFirst("^\\((.*)\\)$", "$1").split(",", -1))
                .map(String::strip)
                .toList();
        return bounds.stream().allMatch(bound -> bound.matches(BOUND))
                ? Optional.of(new Window(bounds.stream().map(Int::parse).toList()))
                : Optional.empty();
    }

    /** Gives a statement a window, in place of any that it has. */
    public static Edit writtenInto(Span statement, Window window) {
        String clause = BELOW + " " + window;
        return Token.allOf(statement.text()).stream()
                .filter(token -> token.is(BELOW))
                .findFirst()
                .map(token -> new Edit(
                        new Span(
                                statement.source(),
                                statement.offset() + token.offset(),
                                statement.length() - token.offset()),
                        clause))
                .orElseGet(() -> new Edit(new Span(statement.source(), statement.end(), 0), " " + clause));
    }
}
