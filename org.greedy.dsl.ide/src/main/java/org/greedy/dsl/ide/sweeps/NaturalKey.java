package org.greedy.dsl.ide.sweeps;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A text that sorts as a reader would have it: by the numbers in it, so that [9, 2] comes before [10, 1]. */
record NaturalKey(List<Part> parts) implements Comparable<NaturalKey> {
    private static final Pattern PART = Pattern.compile("(-?\\d+(?:\\.\\d+)?)|[^\\d\\s-]+|-");

    /** A number, or else a word. */
    private record Part(BigDecimal number, String word) implements Comparable<Part> {
        @Override
        public int compareTo(Part other) {
            return number != null && other.number != null ? number.compareTo(other.number) : word.compareTo(other.word);
        }
    }

    static NaturalKey of(String text) {
        return new NaturalKey(PART.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(part -> part.group(1) != null
                        ? new Part(new BigDecimal(part.group()), "")
                        : new Part(null, part.group()))
                .toList());
    }

    boolean startsWithNumber() {
        return !parts.isEmpty() && parts.get(0).number != null;
    }

    @Override
    public int compareTo(NaturalKey other) {
        return Arrays.compare(parts.toArray(Part[]::new), other.parts.toArray(Part[]::new));
    }
}
