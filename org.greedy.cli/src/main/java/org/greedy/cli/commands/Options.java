package org.greedy.cli.commands;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.parsing.Characters;
import org.greedy.dsl.source.FileProblems;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Int;
import org.greedy.runtime.Window;

/** Reads the values of options, and says what each should have been. */
final class Options {
    private static final BigDecimal LONGEST_TIMEOUT = BigDecimal.valueOf(1_000_000_000);

    private Options() {}

    static <F extends Enum<F>> F format(String word, Class<F> formats) {
        List<String> known = Formats.namesOf(formats);
        int index = known.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new Refusal("usage", "unknown format '" + word + "'; the formats are " + String.join(", ", known));
        }
        return formats.getEnumConstants()[index];
    }

    static Budget budget(String seconds, Console console) {
        return Budget.UNLIMITED.withTimeout(timeout(seconds)).reportingTo(console.progress());
    }

    static Duration timeout(String seconds) {
        if (!seconds.matches("\\d+(\\.\\d+)?|\\.\\d+")) {
            throw new Refusal("usage", "--timeout takes a number of seconds, or 0 for none, not '" + seconds + "'");
        }
        BigDecimal millis = new BigDecimal(seconds).min(LONGEST_TIMEOUT).movePointRight(3);
        return Duration.ofMillis(millis.setScale(0, RoundingMode.UP).longValue());
    }

    /** The text is null if the option was not given. */
    static Optional<Int> count(String option, String text) {
        if (text != null && !text.matches("0*[1-9]\\d*")) {
            throw new Refusal("usage", option + " takes a positive integer, not '" + text + "'");
        }
        return Optional.ofNullable(text).map(Int::parse);
    }

    static Window window(String text) {
        String[] bounds = text.replaceAll("^\\((.*)\\)$", "$1").split(",", -1);
        return new Window(Stream.of(bounds)
                .map(bound -> count("--below", bound.strip()).orElseThrow())
                .toList());
    }

    /** A word processor turns the dashes of an option and the quotes around an expression into signs that no shell knows. */
    static void refuseIfTypeset(String word) {
        if (!word.isEmpty() && Characters.isTypeset(word.codePointAt(0))) {
            String sign = Character.toString(word.codePointAt(0));
            throw new Refusal("usage", "in '" + word + "', " + Characters.explain(sign));
        }
    }

    static Path path(String text) {
        try {
            if (!text.isEmpty()) {
                return Path.of(text);
            }
        } catch (InvalidPathException invalid) {
            throw new Refusal("usage", "cannot use '" + text + "': " + FileProblems.describe(invalid));
        }
        throw new Refusal("usage", "a path is empty");
    }
}
