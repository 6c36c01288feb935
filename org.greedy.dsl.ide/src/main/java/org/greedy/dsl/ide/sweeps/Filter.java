package org.greedy.dsl.ide.sweeps;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a row must meet, as in {@code a = 1, seconds > 0.5, undecided}: comparisons of columns, and words in any cell. */
final class Filter {
    private static final Pattern CONDITION =
            Pattern.compile("(?U)(?:(\\w+)\\s*(==?|!=|<=?|>=?)\\s*)?((?:\\[[^\\]]*\\]|[^\\s,])++)");

    private final List<Predicate<List<String>>> conditions;

    Filter(String text, List<String> columns) {
        conditions = CONDITION
                .matcher(text)
                .results()
                .map(found -> conditionOf(found, columns))
                .toList();
    }

    private static Predicate<List<String>> conditionOf(MatchResult found, List<String> columns) {
        int column = columnOf(found.group(1), columns);
        if (column < 0) {
            String word = found.group().toLowerCase(Locale.ROOT);
            return cells -> cells.stream()
                    .anyMatch(cell -> cell.toLowerCase(Locale.ROOT).contains(word));
        }
        String operator = found.group(2);
        NaturalKey wanted = NaturalKey.of(found.group(3));
        return cells -> {
            NaturalKey cell = NaturalKey.of(cells.get(column));
            int order = cell.compareTo(wanted);
            if (operator.equals("!=")) {
                return order != 0;
            }
            // No word is more or less than a number.
            return cell.startsWithNumber() == wanted.startsWithNumber()
                    && operator.contains(order == 0 ? "=" : order < 0 ? "<" : ">");
        };
    }

    /** Variables may differ in case alone, so the exact name goes first. */
    private static int columnOf(String name, List<String> columns) {
        return columns.stream().anyMatch(column -> column.equals(name))
                ? columns.indexOf(name)
                : IntStream.range(0, columns.size())
                        .filter(i -> columns.get(i).equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(-1);
    }

    boolean admits(List<String> cells) {
        return conditions.stream().allMatch(condition -> condition.test(cells));
    }
}
