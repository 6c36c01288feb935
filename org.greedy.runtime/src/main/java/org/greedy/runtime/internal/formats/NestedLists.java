package org.greedy.runtime.internal.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.greedy.runtime.internal.values.Texts;

/**
 * A table as a list of rows, as GAP, JSON, NumPy and Mathematica write one. What stands around the list is passed over.
 */
final class NestedLists {
    private static final Pattern START = Pattern.compile("[\\[{](?=\\s*+[\\[{])");
    private static final Pattern ROW = Pattern.compile("[\\s,]*+[\\[{]([^\\[\\]{}]*+)[\\]}]");
    private static final Pattern END = Pattern.compile("[\\s,]*+[\\]}]");

    /** GAP prints a row that is an arithmetic progression as [ 1 .. 4 ] or [ 4, 3 .. 1 ]. */
    private static final Pattern RANGE =
            Pattern.compile("\\s*(\\d{1,4})\\s*(?:,\\s*(\\d{1,4})\\s*)?\\.\\.\\s*(\\d{1,4})\\s*");

    /** No file has room to write out a larger table, but its ranges could stand for enough cells to fill the memory. */
    private static final int LARGEST_ORDER = 3_000;

    private NestedLists() {}

    /** Empty if the text has no such list. */
    static Optional<List<List<Entry>>> rowsOf(String written) {
        // GAP breaks a long line with a backslash.
        String text = written.replaceAll("\\\\\\R|#.*", "");
        Matcher start = START.matcher(text);
        if (!start.find()) {
            return Optional.empty();
        }
        List<List<Entry>> rows = new ArrayList<>();
        int at = start.end();
        for (Matcher row = ROW.matcher(text); row.region(at, text.length()).lookingAt(); at = row.end()) {
            rows.add(Sheet.entriesOf(itemsOf(row.group(1)), "row " + (rows.size() + 1) + " of the list"));
            if (Math.max(rows.size(), rows.get(rows.size() - 1).size()) > LARGEST_ORDER) {
                throw TableReader.fault("it has more than " + LARGEST_ORDER + " rows or columns, the limit for a list");
            }
        }
        if (!END.matcher(text).region(at, text.length()).lookingAt()) {
            throw TableReader.fault("after " + Texts.count(rows.size(), "row")
                    + " the list has neither another row nor its closing bracket");
        }
        if (start.find(at)) {
            throw TableReader.fault("it has more than one list of rows; keep one table in a file");
        }
        return Optional.of(rows);
    }

    private static List<String> itemsOf(String row) {
        Matcher range = RANGE.matcher(row);
        if (!range.matches()) {
            return List.of(row.strip().split("\\s*,\\s*|\\s+"));
        }
        int first = Integer.parseInt(range.group(1));
        int step = range.group(2) == null ? 1 : Integer.parseInt(range.group(2)) - first;
        int steps = step == 0 ? 0 : (Integer.parseInt(range.group(3)) - first) / step;
        return IntStream.rangeClosed(0, steps)
                .mapToObj(k -> Integer.toString(first + k * step))
                .toList();
    }
}
