package org.greedy.dsl.sweeps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Json;
import org.greedy.runtime.Value;

/** Records as JSON Lines, with the members that {@code greedy check} gives a result or an error. */
record JsonLines(Sweep sweep) implements RecordFormat {
    private static final String OPENING = "{\"case\": {";

    @Override
    public Optional<String> header() {
        return Optional.empty();
    }

    /** Whether a line is the start of a record, and no more. */
    static boolean mayBeTorn(String line) {
        return OPENING.startsWith(line) || line.startsWith(OPENING) && line.lastIndexOf(OPENING) == 0;
    }

    @Override
    public String write(int index, Map<String, Value> variables, Answer answer) {
        return Json.text(json -> {
            json.beginObject().name("case").jsonValue(Json.of(variables));
            if (answer.result().isPresent()) {
                Json.addResult(answer.result().get(), sweep.question.isCheck(), json);
            } else {
                json.name("error").jsonValue(Json.of(answer.error().orElseThrow()));
            }
            if (answer.proof().isPresent()) {
                json.name("proof").beginObject();
                json.name("method")
                        .value(RecordFormat.methodOf(answer).orElseThrow())
                        .endObject();
            }
            if (!answer.warnings().isEmpty()) {
                json.name("warning").value(RecordFormat.warningOf(answer).orElseThrow());
            }
            json.name("seconds").jsonValue(RecordFormat.secondsOf(answer));
            json.name("index").value(index).name("version").value(VERSION);
            json.name("sweep").value(sweep.digest()).endObject();
        });
    }

    static Optional<Row> read(String line) {
        try {
            // It is lenient, since a strict reader refuses very long integers.
            JsonReader reader = new JsonReader(new StringReader(line));
            reader.setNestingLimit(Integer.MAX_VALUE);
            if (!(JsonParser.parseReader(reader) instanceof JsonObject record)
                    || reader.peek() != JsonToken.END_DOCUMENT
                    || !(record.remove("case") instanceof JsonObject variables)) {
                return Optional.empty();
            }
            Map<String, String> fields = textsOf(record);
            if (record.get("witness") instanceof JsonObject witness) {
                fields.put("witness", new Row(textsOf(witness), Map.of()).title());
            }
            if (record.get("proof") instanceof JsonObject proof) {
                fields.put("proof", textsOf(proof).getOrDefault("method", ""));
            }
            if (record.get("error") instanceof JsonObject error) {
                Map<String, String> parts = textsOf(error);
                fields.put(
                        "error",
                        "%s:%s:%s: %s [%s]"
                                .formatted(Stream.of("file", "line", "column", "message", "code")
                                        .map(parts::get)
                                        .toArray()));
            }
            return Row.of(textsOf(variables), fields);
        } catch (JsonParseException | IOException broken) {
            return Optional.empty();
        }
    }

    private static Map<String, String> textsOf(JsonObject object) {
        Map<String, String> texts = new LinkedHashMap<>();
        object.asMap().forEach((name, member) -> {
            if (!member.isJsonNull()) {
                texts.put(name, member.isJsonPrimitive() ? member.getAsString() : spaced(member));
            }
        });
        return texts;
    }

    private static String spaced(JsonElement member) {
        return member instanceof JsonArray list
                ? list.asList().stream().map(JsonLines::spaced).collect(Collectors.joining(", ", "[", "]"))
                : member.toString();
    }
}
