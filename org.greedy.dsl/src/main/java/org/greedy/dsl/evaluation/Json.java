package org.greedy.dsl.evaluation;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.Result;
import org.greedy.runtime.TextValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.internal.values.Texts;

/** Values, results and diagnostics in JSON, on one line. Integers keep all their digits. */
public final class Json {
    /** What is written with one writer. */
    @FunctionalInterface
    public interface Document {
        void writeTo(JsonWriter json) throws IOException;
    }

    private Json() {}

    public static String of(Value value) {
        return text(json -> write(value, json));
    }

    public static String text(Document document) {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
            document.writeTo(json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    public static void write(Value value, JsonWriter json) throws IOException {
        if (value instanceof Int number && number.isFinite()) {
            json.jsonValue(number.toString());
        } else if (value instanceof Truth truth) {
            json.value(truth.test());
        } else if (value instanceof TextValue text) {
            json.value(text.text());
        } else if (value instanceof CollectionValue) {
            json.beginArray();
            for (Value item : value.asCollection()) {
                write(item, json);
            }
            json.endArray();
        } else {
            json.value(Texts.full(value));
        }
    }

    /** The members that a result adds to an object. */
    public static void addResult(Result result, boolean isCheck, JsonWriter json) throws IOException {
        if (result.value().isEmpty()) {
            json.name("verdict").value(wordFor(result.verdict()));
        }
        json.name("below")
                .jsonValue(result.below().map(window -> of(window.toValue())).orElse("null"));
        if (isCheck) {
            json.name("witness")
                    .jsonValue(result.witness()
                            .map(witness -> of(witness.variables()))
                            .orElse("null"));
        }
        if (result.value().isPresent()) {
            write(result.value().get(), json.name("value"));
        }
        if (result.value().isEmpty() || result.message().isPresent()) {
            json.name("message").value(result.message().orElse(null));
        }
    }

    public static String wordFor(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String of(Map<String, Value> variables) {
        return text(json -> {
            json.beginObject();
            for (var variable : variables.entrySet()) {
                write(variable.getValue(), json.name(variable.getKey()));
            }
            json.endObject();
        });
    }

    public static String of(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        return text(json -> json.beginObject()
                .name("file")
                .value(span.source().name())
                .name("line")
                .value(span.line())
                .name("column")
                .value(span.column())
                .name("severity")
                .value(diagnostic.severity())
                .name("code")
                .value(diagnostic.code().toString())
                .name("message")
                .value(diagnostic.message())
                .endObject());
    }
}
