package org.greedy.dsl.sweeps;

import com.google.common.primitives.Ints;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.evaluation.Json;
import org.greedy.runtime.Verdict;

/**
 * A record as it is read back, with each part as text.
 *
 * @param fields by their names in the file, and only those that are not empty
 */
public record Row(Map<String, String> variables, Map<String, String> fields) {
    /** Empty unless the fields are those of a record, of any version. */
    static Optional<Row> of(Map<String, String> variables, Map<String, String> fields) {
        Row row = new Row(variables, fields);
        boolean isWhole = isNumber(row.field("version"))
                && (row.version() != RecordFormat.VERSION
                        || isNumber(row.field("index")) && !row.sweep().isEmpty() && row.hasOutcome());
        return isWhole ? Optional.of(row) : Optional.empty();
    }

    private static boolean isNumber(String text) {
        Integer number = Ints.tryParse(text);
        return number != null && number >= 0;
    }

    private boolean hasOutcome() {
        return fields.containsKey("value")
                || fields.containsKey("error")
                || verdict().isPresent();
    }

    private Optional<Verdict> verdict() {
        return Stream.of(Verdict.values())
                .filter(verdict -> Json.wordFor(verdict).equals(field("verdict")))
                .findFirst();
    }

    public String field(String name) {
        return fields.getOrDefault(name, "");
    }

    int version() {
        return Integer.parseInt(field("version"));
    }

    public int index() {
        return Integer.parseInt(field("index"));
    }

    String sweep() {
        return field("sweep");
    }

    public CaseState state() {
        if (fields.containsKey("value")) {
            return fields.containsKey("below") ? CaseState.PROVISIONAL : CaseState.VALUE;
        }
        return fields.containsKey("error")
                ? CaseState.ERROR
                : CaseState.of(verdict().orElseThrow(), false, fields.containsKey("proof"));
    }

    /** The case, as in {@code a = 1, b = 2}. */
    public String title() {
        return variables.entrySet().stream()
                .map(variable -> variable.getKey() + " = " + variable.getValue())
                .collect(Collectors.joining(", "));
    }

    /** The value or the verdict. */
    public String result() {
        return switch (state()) {
            case VALUE -> field("value");
            case PROVISIONAL -> field("value") + "  (provisional: below " + field("below") + ")";
            case HOLDS_BELOW -> "holds below " + field("below");
            case PROVED -> "proved";
            case ERROR -> "error";
            default -> field("verdict");
        };
    }

    /** What else the record says: a witness, a reason, or the method of a proof. */
    public String details() {
        return Stream.of("witness", "proof", "message", "error")
                .filter(fields::containsKey)
                .map(fields::get)
                .collect(Collectors.joining(": "));
    }
}
