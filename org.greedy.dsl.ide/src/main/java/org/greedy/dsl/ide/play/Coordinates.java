package org.greedy.dsl.ide.play;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.games.moves.Heaps;
import org.greedy.runtime.internal.values.Texts;

/** Reads the natural numbers that a user types for a cell or a position, with or without commas and brackets. */
public final class Coordinates {
    private static final int LONGEST = 1000;
    private static final Pattern WORD = Pattern.compile("[^\\s\\h,;()\\[\\]]+");
    private static final Pattern VECTOR = Pattern.compile("\\([^()]*\\)|(?<!^)\\[[^\\[\\]]*]");

    /** Its message is a sentence for the user. */
    public static final class Mistake extends Exception {
        private static final long serialVersionUID = 1;

        public Mistake(String message) {
            super(message);
        }
    }

    private Coordinates() {}

    public static List<Int> numbers(String text) throws Mistake {
        if (text.length() > LONGEST) {
            throw new Mistake("That is too long for a position.");
        }
        List<Int> numbers = new ArrayList<>();
        for (String word : WORD.matcher(text).results().map(MatchResult::group).toList()) {
            if (!word.matches("[0-9]+")) {
                throw new Mistake("'" + word + "' is not a natural number in digits.");
            }
            numbers.add(Int.parse(word));
        }
        return numbers;
    }

    /** One position of a game, or several in square brackets. */
    static List<List<Int>> positions(String text, int heaps) throws Mistake {
        List<Int> numbers = numbers(text);
        boolean isSum = text.strip().startsWith("[")
                && !numbers.isEmpty()
                && numbers.size() % heaps == 0
                && VECTOR.matcher(text.strip())
                        .results()
                        .allMatch(
                                vector -> WORD.matcher(vector.group()).results().count() == heaps);
        if (numbers.size() != heaps && !isSum) {
            throw new Mistake("The game has " + Texts.count(heaps, "heap") + ". Give a position such as "
                    + sample(heaps, 3) + ", or a sum such as [" + sample(heaps, 3) + ", " + sample(heaps, 8) + "].");
        }
        return Lists.partition(numbers, heaps);
    }

    /** A position to show in a message. */
    public static String sample(int heaps, int from) {
        return Heaps.text(IntStream.range(from, from + heaps).mapToObj(Int::of).toList());
    }
}
