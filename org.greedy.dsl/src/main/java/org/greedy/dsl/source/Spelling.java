package org.greedy.dsl.source;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that was probably meant. */
public final class Spelling {
    private static final int LONGEST = 100;

    /** Cyrillic and Greek letters, and below each the Latin one that it cannot be told from. */
    private static final String FOREIGN = "аеорсухіјѕАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";

    private static final String LATIN = "aeopcyxijsABEKMHOPCTXoABEZHIKMNOPTYX";

    /** The library's constants, as papers print them. */
    private static final Map<String, String> SPELT = Map.of("ω", "omega", "π", "pi", "φ", "phi");

    private Spelling() {}

    /** Case costs nothing but breaks ties, and of equally near candidates the first wins. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        if (word.length() > LONGEST) {
            return Optional.empty();
        }
        String meant = SPELT.getOrDefault(lookOf(word), lookOf(word));
        var distance = new DamerauLevenshteinDistance(meant.length() < 3 ? 0 : meant.length() < 6 ? 1 : 2);
        ToIntFunction<String> cost = name -> name.length() > 2 * LONGEST
                ? -1
                : distance.apply(meant.toLowerCase(Locale.ROOT), lookOf(name).toLowerCase(Locale.ROOT));
        return candidates.stream()
                .filter(name -> cost.applyAsInt(name) >= 0)
                .min(Comparator.comparingInt(cost).thenComparing(name -> name.charAt(0) != meant.charAt(0)));
    }

    /** The same for names that look alike: without ligatures, mathematical italics or another alphabet's twins. */
    public static String lookOf(String name) {
        char[] letters = Normalizer.normalize(name, Normalizer.Form.NFKC).toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int twin = FOREIGN.indexOf(letters[i]);
            letters[i] = twin < 0 ? letters[i] : LATIN.charAt(twin);
        }
        return new String(letters);
    }

    /** What to add to a message: a suggestion, or nothing. */
    public static String hint(String word, Collection<String> candidates) {
        return nearest(word, candidates)
                .map(name -> "; did you mean '" + name + "'?")
                .orElse("");
    }
}
