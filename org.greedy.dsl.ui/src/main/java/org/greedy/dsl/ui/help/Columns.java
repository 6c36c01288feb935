package org.greedy.dsl.ui.help;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.greedy.dsl.ui.help.pages.Prose;

/** Shares a width out among a table's columns as a browser does: each gets its longest word, and more by its need. */
final class Columns {
    static final int GAP = 14;
    private static final Pattern WORD = Pattern.compile("\\S+");

    /** Prose in a column narrower than this is a word a line. */
    private static final int READABLE = 120;

    private Columns() {}

    /** Empty if the table would be too cramped to read. */
    static Optional<int[]> of(List<List<Prose>> rows, int width, Styles styles) {
        int count = rows.get(0).size();
        int[] least = new int[count];
        int[] most = new int[count];
        for (List<Prose> row : rows) {
            for (int column = 0; column < count; column++) {
                Prose cell = row.get(column);
                int longestWord = WORD.matcher(cell.text())
                        .results()
                        .max(Comparator.comparingInt(word -> word.end() - word.start()))
                        .map(word -> styles.widthOf(cell.slice(word.start(), word.end())))
                        .orElse(0);
                most[column] = Math.max(most[column], styles.widthOf(cell) + 2);
                least[column] = Math.max(least[column], Math.max(longestWord + 2, Math.min(READABLE, most[column])));
            }
        }
        int spare = width - GAP * (count - 1) - IntStream.of(least).sum();
        int need = IntStream.of(most).sum() - IntStream.of(least).sum();
        double share = Math.min(1, spare / Math.max(1.0, need));
        return spare < 0
                ? Optional.empty()
                : Optional.of(IntStream.range(0, count)
                        .map(column -> least[column] + (int) (share * (most[column] - least[column])))
                        .toArray());
    }
}
