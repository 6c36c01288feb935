package org.greedy.dsl.sweeps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Json;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.Result;
import org.greedy.runtime.TextValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.values.Texts;

/** Records as CSV, under a header: a column for each variable, and then one for each field. */
final class CsvLines implements RecordFormat {
    private static final List<String> OF_VALUES = List.of("value", "verdict", "below");
    private static final List<String> OF_CLAIMS = List.of("verdict", "below", "witness", "proof");
    private static final List<String> OF_ALL = List.of("message", "error", "seconds", "index", "version", "sweep");

    /** It stands before a variable that has the name of a field. */
    private static final String CASE = "case.";

    private final Sweep sweep;
    private final List<String> variables;
    private final List<String> fields;

    CsvLines(Sweep sweep) {
        this.sweep = sweep;
        variables = sweep.variables();
        fields = Stream.concat((sweep.question.isCheck() ? OF_CLAIMS : OF_VALUES).stream(), OF_ALL.stream())
                .toList();
    }

    private static boolean isField(String name) {
        return OF_VALUES.contains(name) || OF_CLAIMS.contains(name) || OF_ALL.contains(name);
    }

    @Override
    public Optional<String> header() {
        Stream<String> names = variables.stream().map(name -> isField(name) ? CASE + name : name);
        return Optional.of(line(Stream.concat(names, fields.stream())));
    }

    private static String line(Stream<String> cells) {
        return CSVFormat.RFC4180.format(cells.toArray());
    }

    @Override
    public String write(int index, Map<String, Value> values, Answer answer) {
        return line(Stream.concat(
                variables.stream().map(name -> cellOf(values.get(name))),
                fields.stream().map(name -> field(name, index, answer).orElse(""))));
    }

    private Optional<String> field(String name, int index, Answer answer) {
        Optional<Result> result = answer.result();
        return switch (name) {
            case "value" -> result.flatMap(Result::value).map(CsvLines::cellOf);
            case "verdict" ->
                result.filter(found -> found.value().isEmpty()).map(found -> Json.wordFor(found.verdict()));
            case "below" -> result.flatMap(Result::below).map(window -> Json.of(window.toValue()));
            case "witness" -> result.flatMap(Result::witness).map(witness -> cellOf(witness.text()));
            case "proof" -> RecordFormat.methodOf(answer);
            case "message" ->
                Stream.concat(result.flatMap(Result::message).stream(), RecordFormat.warningOf(answer).stream())
                        .reduce((a, b) -> a + "; " + b)
                        .map(CsvLines::cellOf);
            case "error" ->
                answer.error().map(error -> cellOf(error.span() + ": " + error.message() + " [" + error.code() + "]"));
            case "seconds" -> Optional.of(RecordFormat.secondsOf(answer));
            case "index" -> Optional.of(Integer.toString(index));
            case "version" -> Optional.of(Integer.toString(VERSION));
            default -> Optional.of(sweep.digest());
        };
    }

    private static String cellOf(Value value) {
        if (value instanceof Int number && number.isFinite()
                || value instanceof Truth
                || value instanceof CollectionValue) {
            return Json.of(value);
        }
        return cellOf(value instanceof TextValue text ? text.text() : Texts.full(value));
    }

    /** An apostrophe keeps a spreadsheet from taking text for a formula. An empty text has one too, so that it shows. */
    private static String cellOf(String text) {
        String flat = text.replace("\r", "\\r").replace("\n", "\\n");
        return flat.matches("(?sU)\\s*([=+\\-@'＝＋－＠].*)?|\t.*") ? "'" + flat : flat;
    }

    /** Empty unless the line is the header of some sweep. */
    static Optional<List<String>> readHeader(String line) {
        return Optional.of(cellsOf(line)).filter(names -> names.containsAll(List.of("version", "sweep")));
    }

    static Optional<Row> read(List<String> header, String line) {
        List<String> cells = cellsOf(line);
        if (cells.size() != header.size()) {
            return Optional.empty();
        }
        Map<String, String> variables = new LinkedHashMap<>();
        Map<String, String> fields = new HashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            String name = header.get(i);
            String text = cells.get(i).substring(cells.get(i).startsWith("'") ? 1 : 0);
            if (!isField(name)) {
                variables.put(name.substring(name.startsWith(CASE) ? CASE.length() : 0), text);
            } else if (!cells.get(i).isEmpty()) {
                fields.put(name, text);
            }
        }
        return Row.of(variables, fields);
    }

    private static List<String> cellsOf(String line) {
        try (CSVParser parser = CSVParser.parse(line, CSVFormat.RFC4180)) {
            return parser.stream().findFirst().map(record -> record.toList()).orElse(List.of());
        } catch (IOException | UncheckedIOException broken) {
            return List.of();
        }
    }
}
