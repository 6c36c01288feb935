package org.greedy.runtime.internal.formats;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.internal.collections.Tuple;
import org.greedy.runtime.internal.values.Texts;

/** Reads a finite table as people save one. Where a file could be read in two ways, it is refused. */
public final class TableReader {
    public static final String CODE = "cannot-load";

    /** The comments and commands around the rows of a tabular. */
    private static final String LATEX = "(?m)^(% |\\\\(begin|end|multicolumn)\\{).*";

    /** Signs, and below each the one that it stands for. */
    private static final String TYPESET = "−–—‐‑－“”„‘’，；［］｛｝";

    private static final String TYPED = "------\"\"\"'',;[]{}";

    private TableReader() {}

    static EvaluationError fault(String message) {
        return new EvaluationError(CODE, message);
    }

    /** Stands in for a table that could not be read. */
    public static Algebra refuse(String message) {
        throw fault(message);
    }

    /** The rows, with the elements numbered from 0. An error names the cell and the cause, but not the file. */
    public static ListValue read(String written) {
        String text = plainly(written).replaceAll(LATEX, "");
        Optional<List<List<Entry>>> lists = Interpretation.rowsOf(text).or(() -> NestedLists.rowsOf(text));
        List<List<Entry>> rows = lists.orElseGet(() -> Sheet.rowsOf(text));
        if (rows.isEmpty()) {
            throw fault("it has no table");
        }
        int[][] cells = lists.isPresent() ? plain(rows) : withAnyLabels(rows);
        return Tuple.of(Stream.of(cells).map(Box::vector).toList());
    }

    /** Without what cannot be seen, and with the keyboard's signs for those of a word processor. */
    private static String plainly(String written) {
        String text = Normalizer.normalize(written.replaceAll("[\\p{Cf}\\x1A]", ""), Normalizer.Form.NFC)
                .replaceAll("[\\p{Zs}&&[^ ]]", " ")
                .replaceAll("[\\x0B\\f\\x85\\u2028\\u2029]", "\n");
        for (int i = 0; i < TYPESET.length(); i++) {
            text = text.replace(TYPESET.charAt(i), TYPED.charAt(i));
        }
        return text;
    }

    private static int[][] withAnyLabels(List<List<Entry>> rows) {
        List<Entry> top = rows.get(0);
        List<List<Entry>> rest = rows.subList(1, rows.size());
        if (rest.isEmpty()) {
            return plain(rows);
        }
        int width = Sheet.widthOf(top.size() == Sheet.widthOf(rest) - 1 ? rest : rows);
        requireWidth(rest, width);
        if (top.size() == width - 1
                && Set.copyOf(Entry.textsOf(top)).equals(Set.copyOf(Entry.textsOf(firstColumn(rest))))) {
            return guessing(
                    ragged(top, width) + ". If it is a header",
                    () -> labelled(top, firstColumn(rest), withoutFirstColumn(rest)));
        }
        requireWidth(List.of(top), width);
        Entry corner = top.get(0);
        boolean isMark = !corner.isNumber()
                && rest.stream()
                        .flatMap(List::stream)
                        .noneMatch(entry -> entry.text().equals(corner.text()));
        Supplier<int[][]> bordered = () -> guessing(
                corner.describe() + ", so the first row and column count as labels",
                () -> labelled(top.subList(1, width), firstColumn(rest), withoutFirstColumn(rest)));
        if (width > 1 && (corner.isEmpty() || isMark && !corner.text().matches("\\p{L}"))) {
            return bordered.get();
        }
        if (rows.size() == width + 1) {
            return withOneSide(rows, top, rest, "first row is a header");
        }
        if (rows.size() == width - 1) {
            return withOneSide(rows, firstColumn(rows), withoutFirstColumn(rows), "first column has labels");
        }
        Optional<int[][]> asBordered = width > 2 ? attempt(bordered) : Optional.empty();
        Optional<int[][]> asPlain = attempt(() -> plain(rows));
        if (asBordered.isPresent() && asPlain.isPresent()) {
            throw corner.fault(
                    ", so it is ambiguous whether the first row and column are labels. If they are, write * in"
                            + " that cell; if not, add a header row");
        }
        return asPlain.or(() -> asBordered).orElseGet(isMark && width > 1 ? bordered : () -> plain(rows));
    }

    private static Optional<int[][]> attempt(Supplier<int[][]> reading) {
        try {
            return Optional.of(reading.get());
        } catch (EvaluationError doesNotFit) {
            return Optional.empty();
        }
    }

    /** Labels on one side serve for both. A table with a row or a column too few has this shape too. */
    private static int[][] withOneSide(
            List<List<Entry>> rows, List<Entry> labels, List<List<Entry>> body, String guess) {
        return guessing(notSquare(rows) + ". If its " + guess, () -> {
            Numbering numbering = Numbering.byLabels(requireDistinct(labels));
            for (int i = 0; i < labels.size(); i++) {
                if (numbering.of(labels.get(i)) != i) {
                    throw labels.get(i).fault(" out of order, so the order of the other side is ambiguous");
                }
            }
            return labelled(labels, labels, body);
        });
    }

    /** A fault of a reading that was only a guess may as well be a fault of the table's shape. */
    private static int[][] guessing(String guess, Supplier<int[][]> reading) {
        try {
            return reading.get();
        } catch (EvaluationError cause) {
            throw fault(guess + ": " + cause.getMessage());
        }
    }

    private static String ragged(List<Entry> row, int width) {
        return "the table is ragged: " + row.get(0).row() + " has " + Texts.count(row.size(), "cell")
                + ", where the others have " + width;
    }

    private static String notSquare(List<List<Entry>> rows) {
        return "the table is not square, with " + Texts.count(rows.size(), "row") + " of "
                + Texts.count(rows.get(0).size(), "cell") + " from "
                + rows.get(0).get(0).row() + " on";
    }

    private static int[][] plain(List<List<Entry>> rows) {
        requireWidth(rows, Math.max(1, Sheet.widthOf(rows)));
        if (rows.size() != rows.get(0).size()) {
            throw fault(notSquare(rows));
        }
        requireFilled(rows);
        Numbering numbering = Numbering.bySymbols(rows);
        return rows.stream()
                .map(row -> row.stream().mapToInt(numbering::of).toArray())
                .toArray(int[][]::new);
    }

    /** Each cell goes where its labels say, in whatever order those stand. */
    private static int[][] labelled(List<Entry> columns, List<Entry> rows, List<List<Entry>> body) {
        requireFilled(List.of(columns, rows));
        Numbering numbering = Numbering.byLabels(requireDistinct(columns));
        boolean areCaptions = columns.stream().noneMatch(Entry::isNumber)
                && Entry.textsOf(columns).equals(Entry.textsOf(rows))
                && body.stream().flatMap(List::stream).allMatch(Entry::isNumber);
        if (areCaptions) {
            return plain(body);
        }
        requireSameLabels(columns, requireDistinct(rows));
        requireFilled(body);
        int[][] cells = new int[rows.size()][rows.size()];
        for (int x = 0; x < rows.size(); x++) {
            for (int y = 0; y < rows.size(); y++) {
                cells[numbering.of(rows.get(x))][numbering.of(columns.get(y))] =
                        numbering.of(body.get(x).get(y));
            }
        }
        return cells;
    }

    private static void requireSameLabels(List<Entry> columns, List<Entry> rows) {
        String faults = Stream.concat(
                        unmatched(columns, rows, "a column but no row"),
                        unmatched(rows, columns, "a row but no column"))
                .collect(Collectors.joining(", and "));
        if (!faults.isEmpty()) {
            throw fault(faults);
        }
    }

    private static Stream<String> unmatched(List<Entry> labels, List<Entry> others, String what) {
        Set<String> known = Set.copyOf(Entry.textsOf(others));
        return labels.stream()
                .filter(label -> !known.contains(label.text()))
                .limit(1)
                .map(label -> label.describe() + ", which labels " + what);
    }

    private static List<Entry> firstColumn(List<List<Entry>> rows) {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    private static List<List<Entry>> withoutFirstColumn(List<List<Entry>> rows) {
        return rows.stream().map(row -> row.subList(1, row.size())).toList();
    }

    private static List<Entry> requireDistinct(List<Entry> labels) {
        Set<String> seen = new HashSet<>();
        for (Entry label : labels) {
            if (!seen.add(label.text())) {
                throw label.fault(", which is a label already");
            }
        }
        return labels;
    }

    private static void requireWidth(List<List<Entry>> rows, int width) {
        for (List<Entry> row : rows) {
            if (row.size() != width) {
                throw fault(row.isEmpty() ? "a row of the list is empty" : ragged(row, width));
            }
        }
    }

    /** A replacement character might stand for any of several symbols. */
    private static void requireFilled(List<List<Entry>> rows) {
        rows.forEach(row -> row.forEach(entry -> {
            if (entry.isEmpty() || entry.text().indexOf('\uFFFD') >= 0) {
                throw entry.fault(entry.isEmpty() ? "" : ", which is not UTF-8 text; save the file as UTF-8");
            }
        }));
    }
}
