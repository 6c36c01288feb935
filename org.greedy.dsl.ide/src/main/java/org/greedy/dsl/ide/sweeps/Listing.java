package org.greedy.dsl.ide.sweeps;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.sweeps.CaseState;
import org.greedy.dsl.sweeps.RecordReader;
import org.greedy.dsl.sweeps.Row;
import org.greedy.dsl.sweeps.SweepProblem;
import org.greedy.dsl.sweeps.Tally;

/**
 * The first rows of a sweep's file under a filter and an order. Each listing reads the file once and keeps no other rows,
 * so a file of any length can be shown.
 *
 * @param columns the variables, and then the result, its details and its seconds
 * @param summary how many cases there are in each state, or why the file cannot be read
 */
public record Listing(List<String> columns, List<Line> lines, String summary) {
    public static final int MOST_LINES = 10_000;
    public static final List<String> OWN_COLUMNS = List.of("Result", "Details", "Seconds");
    private static final int LONGEST_CELL = 1000;
    private static final Pattern FOLDER = Pattern.compile("^(\\w:)?[^:]*[/\\\\]");

    /**
     * What to list.
     *
     * @param column the one to sort by, or -1 for the order of the cases
     */
    public record Query(Path file, String filter, int column, boolean isReversed) {}

    /** One case. */
    public record Line(int index, Outcome.State state, List<String> cells) {}

    private record Keyed(NaturalKey key, Line line) {}

    public static Listing of(Query query, BooleanSupplier cancelled) {
        try (RecordReader reader = new RecordReader(query.file)) {
            return read(reader, query, cancelled);
        } catch (NoSuchFileException notYet) {
            return new Listing(OWN_COLUMNS, List.of(), "no cases");
        } catch (IOException problem) {
            return new Listing(OWN_COLUMNS, List.of(), FileProblems.describe(problem));
        } catch (SweepProblem problem) {
            return new Listing(OWN_COLUMNS, List.of(), problem.getMessage());
        }
    }

    private static Listing read(RecordReader reader, Query query, BooleanSupplier cancelled) throws IOException {
        Optional<Row> next = reader.next();
        List<String> variables =
                next.map(row -> List.copyOf(row.variables().keySet())).orElse(List.of());
        List<String> columns =
                Stream.concat(variables.stream(), OWN_COLUMNS.stream()).toList();
        Filter filter = new Filter(query.filter, columns);
        Comparator<Keyed> byKey = Comparator.comparing(Keyed::key);
        Comparator<Keyed> order =
                (query.isReversed ? byKey.reversed() : byKey).thenComparingInt(keyed -> keyed.line.index);
        PriorityQueue<Keyed> first = new PriorityQueue<>(order.reversed());
        Tally tally = new Tally();
        long matching = 0;
        for (; next.isPresent(); next = reader.next()) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            tally.add(next.get().state(), 1);
            Line line = lineOf(next.get(), variables);
            if (filter.admits(line.cells)) {
                matching++;
                boolean isSorted = 0 <= query.column && query.column < columns.size();
                first.add(new Keyed(NaturalKey.of(isSorted ? line.cells.get(query.column) : ""), line));
                if (first.size() > MOST_LINES) {
                    first.remove();
                }
            }
        }
        return new Listing(
                columns, first.stream().sorted(order).map(Keyed::line).toList(), summaryOf(tally, matching));
    }

    private static Line lineOf(Row row, List<String> variables) {
        Stream<String> cells = Stream.concat(
                variables.stream().map(name -> row.variables().getOrDefault(name, "")),
                Stream.of(row.result(), detailsOf(row), row.field("seconds")));
        Outcome.State state =
                switch (row.state()) {
                    case PROVED -> Outcome.State.PROVED;
                    case HOLDS -> Outcome.State.HOLDS;
                    case HOLDS_BELOW, PROVISIONAL -> Outcome.State.HOLDS_BELOW;
                    case FAILS -> Outcome.State.FAILS;
                    case UNDECIDED -> Outcome.State.UNDECIDED;
                    case ERROR -> Outcome.State.ERROR;
                    case VALUE, LEFT_OUT -> Outcome.State.SHOWN;
                };
        return new Line(
                row.index(),
                state,
                cells.map(cell -> StringUtils.abbreviateMiddle(cell, " ... ", LONGEST_CELL))
                        .toList());
    }

    /** The folder of an error's file would fill the column. */
    private static String detailsOf(Row row) {
        return row.state() == CaseState.ERROR ? FOLDER.matcher(row.details()).replaceFirst("") : row.details();
    }

    private static String summaryOf(Tally tally, long matching) {
        if (tally.records() == 0) {
            return "no cases";
        }
        String filtered =
                matching < tally.records() ? String.format(Locale.ROOT, "; the filter leaves %,d", matching) : "";
        String cut = matching > MOST_LINES ? String.format(Locale.ROOT, "; the first %,d are listed", MOST_LINES) : "";
        return tally + filtered + cut;
    }
}
