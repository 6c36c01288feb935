package org.greedy.dsl.source;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that was probably meant. */
public final class Spelling {
    private Spelling() {}

    /** Case costs nothing but breaks ties, and of equally near candidates the first wins. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        var distance = new DamerauLevenshteinDistance(word.length() < 3 ? 0 : word.length() < 6 ? 1 : 2);
        ToIntFunction<String> cost =
                name -> distance.apply(word.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        return candidates.stream()
                .filter(name -> cost.applyAsInt(name) >= 0)
                .min(Comparator.comparingInt(cost).thenComparing(name -> name.charAt(0) != word.charAt(0)));
    }

    /** What to add to a message: a suggestion, or nothing. */
    public static String hint(String word, Collection<String> candidates) {
        return nearest(word, candidates)
                .map(name -> "; did you mean '" + name + "'?")
                .orElse("");
    }
}
