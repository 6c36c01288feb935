package org.greedy.runtime.internal.formats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The rows of a table that is written one row a line, without the blank lines, rules and words around it. */
final class Sheet {
    /** In the order of preference. A space stands for any white space, and the bars of a printed table. */
    private static final String SEPARATORS = "\t;, ";

    private static final Pattern SPACE = Pattern.compile("(?:[\\s|│&]|\\\\\\\\|\\\\hline)++");
    private static final Pattern RULE = Pattern.compile("[-=_─][-=_─][-=_─+┼|:\\s]*+|[|+:\\s][-=_─+┼|:\\s]*+");
    private static final int SAMPLE = 40;
    private static final int MOST_LINES = 10_000;

    private Sheet() {}

    static List<List<Entry>> rowsOf(String text) {
        List<String> lines = text.lines().toList();
        List<String> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        if (filled.size() > MOST_LINES) {
            throw TableReader.fault("it has more than " + MOST_LINES + " lines, which no table that fits a file has");
        }
        List<String> sample = filled.subList(Math.max(0, filled.size() - SAMPLE), filled.size());
        char separator = (char) SEPARATORS
                .chars()
                .reduce((best, other) -> fit(sample, (char) other) > fit(sample, (char) best) ? other : best)
                .orElseThrow();
        List<List<Entry>> rows = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            List<Entry> row = entriesOf(split(lines.get(i), separator), "line " + (i + 1));
            if (!row.isEmpty() && !RULE.matcher(lines.get(i)).matches()) {
                rows.add(row);
            }
        }
        return withoutBlankColumns(withoutProse(rows));
    }

    /** The size of the largest block of equally long rows that a separator gives. */
    private static long fit(List<String> lines, char separator) {
        String better = SEPARATORS.substring(0, SEPARATORS.indexOf(separator));
        return lines.stream()
                .map(line -> split(line, separator).stream()
                        .filter(field -> !field.isBlank() && field.chars().allMatch(c -> better.indexOf(c) < 0))
                        .count())
                .filter(width -> width > 1)
                .collect(Collectors.groupingBy(width -> width, Collectors.counting()))
                .entrySet()
                .stream()
                .mapToLong(block -> block.getValue() * Math.min(block.getKey(), block.getValue() + 1))
                .max()
                .orElse(0);
    }

    private static List<String> split(String line, char separator) {
        if (separator == ' ' || line.isBlank()) {
            return SPACE.splitAsStream(line).filter(field -> !field.isEmpty()).toList();
        }
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.stream().flatMap(fields -> fields.stream()).toList();
        } catch (IOException impossible) {
            throw new UncheckedIOException("a lenient parser takes any string", impossible);
        }
    }

    /** Spreadsheets pad rows with empty cells. */
    static List<Entry> entriesOf(List<String> fields, String row) {
        List<Entry> entries = new ArrayList<>();
        fields.forEach(field -> entries.add(Entry.of(field, row, entries.size() + 1)));
        while (!entries.isEmpty() && entries.get(entries.size() - 1).isEmpty()) {
            entries.remove(entries.size() - 1);
        }
        return entries;
    }

    /** The length that most rows have; of several, the greatest. */
    static int widthOf(List<List<Entry>> rows) {
        return rows.stream().collect(Collectors.groupingBy(List::size, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private static List<List<Entry>> withoutProse(List<List<Entry>> rows) {
        int width = widthOf(rows.stream().filter(row -> row.size() > 1).toList());
        if (width == 0) {
            return rows.stream()
                    .dropWhile(row -> rows.size() > 1 && !row.get(0).isNumber())
                    .toList();
        }
        Map<String, Long> linesWith = rows.stream()
                .filter(row -> row.size() >= width - 1 && row.size() > 1)
                .flatMap(row -> row.stream().map(Entry::text).distinct())
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        // In a table of small letters, another small letter is a symbol however rare it is; and so with capitals.
        Set<Integer> letterCases = linesWith.keySet().stream()
                .filter(word -> linesWith.get(word) > 1 && word.length() == 1 && Character.isLetter(word.charAt(0)))
                .map(word -> Character.getType(word.charAt(0)))
                .collect(Collectors.toSet());
        Predicate<Entry> isStrange = entry -> !entry.isNumber()
                && linesWith.getOrDefault(entry.text(), 0L) < 2
                && !(entry.text().length() == 1
                        && letterCases.contains(Character.getType(entry.text().charAt(0))));
        Predicate<List<Entry>> isProse = row -> isProse(row, width, isStrange);
        List<List<Entry>> table =
                new ArrayList<>(rows.stream().dropWhile(isProse).toList());
        while (!table.isEmpty() && isProse.test(table.get(table.size() - 1))) {
            table.remove(table.size() - 1);
        }
        return table;
    }

    /** A title, a note or the order: words that no other line uses, where a header would have at most one. */
    private static boolean isProse(List<Entry> row, int width, Predicate<Entry> isStrange) {
        List<Entry> words = row.stream().filter(entry -> !entry.isEmpty()).toList();
        long strange = words.stream().filter(isStrange).count();
        if (row.size() == width) {
            return strange > 1 && 2 * strange >= words.size();
        }
        return strange > 0 && (row.size() < width - 1 || row.size() > width + 1 || 2 * strange >= words.size())
                || words.size() <= 2 && row.size() < width - 1
                || words.size() == 1 && words.get(0).text().equals(Integer.toString(width));
    }

    private static List<List<Entry>> withoutBlankColumns(List<List<Entry>> rows) {
        BitSet filled = new BitSet();
        rows.forEach(row -> row.stream().filter(entry -> !entry.isEmpty()).forEach(entry -> filled.set(entry.place())));
        return rows.stream()
                .map(row ->
                        row.stream().filter(entry -> filled.get(entry.place())).toList())
                .toList();
    }
}
