package org.greedy.runtime.internal.formats;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.greedy.runtime.internal.values.Texts;

/** A model as Mace4 prints it, whose one binary operation is a flat list of cells. */
final class Interpretation {
    private static final Pattern START = Pattern.compile("interpretation\\(\\s*+(\\d{1,4})\\s*+,");
    private static final Pattern OPERATION =
            Pattern.compile("function\\(\\s*+[^\\s(),]++\\(\\s*+_\\s*+,\\s*+_\\s*+\\)\\s*+,\\s*+\\[([^\\[\\]]*+)]");

    private Interpretation() {}

    /** Empty if the text has no model. */
    static Optional<List<List<Entry>>> rowsOf(String written) {
        String text = written.replaceAll("%.*", "");
        List<MatchResult> models = START.matcher(text).results().toList();
        if (models.isEmpty()) {
            return Optional.empty();
        }
        List<MatchResult> operations = OPERATION.matcher(text).results().toList();
        if (models.size() > 1 || operations.size() != 1) {
            throw TableReader.fault("it has " + Texts.count(models.size(), "Mace4 model") + " with "
                    + Texts.count(operations.size(), "binary operation") + "; keep one of each in a file");
        }
        int order = Integer.parseInt(models.get(0).group(1));
        List<String> cells = List.of(operations.get(0).group(1).split(","));
        if (cells.size() != order * order) {
            throw TableReader.fault("the model has the order " + order + ", but " + Texts.count(cells.size(), "cell"));
        }
        return Optional.of(IntStream.range(0, order)
                .mapToObj(x ->
                        Sheet.entriesOf(cells.subList(x * order, (x + 1) * order), "row " + (x + 1) + " of the model"))
                .toList());
    }
}
