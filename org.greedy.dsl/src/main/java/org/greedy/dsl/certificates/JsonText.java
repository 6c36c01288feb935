package org.greedy.dsl.certificates;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** JSON as a certificate's reader sees it, and as its checksum does. */
final class JsonText {
    private static final Pattern PLACE = Pattern.compile(" at line \\d+");
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
            .disableHtmlEscaping()
            .serializeNulls()
            .create();

    private JsonText() {}

    static JsonElement parse(String text) throws Rejection {
        if (text.isBlank()) {
            throw Rejection.notACertificate("the file is empty");
        }
        try {
            return GSON.fromJson(text, JsonElement.class);
        } catch (JsonParseException malformed) {
            // Gson's own words are advice for programmers.
            String words = String.valueOf(malformed.getMessage()).replaceFirst("(?s) path \\$.*", "");
            Matcher place = PLACE.matcher(words);
            String fault = words.contains("End of input") || words.contains("Unterminated")
                    ? "its JSON breaks off"
                    : words.contains("Nesting limit") ? "its JSON is nested too deeply" : "it is not JSON";
            throw Rejection.notACertificate(fault + (place.find() ? place.group() : ""));
        }
    }

    /** Each object of an array gets a line of its own, so that a state or a period is one line. */
    static String laidOut(JsonObject object, String margin) {
        String inner = margin + "  ";
        return object.entrySet().stream()
                .map(member -> inner + new JsonPrimitive(member.getKey()) + ": "
                        + (hasObjects(member.getValue())
                                ? laidOut(member.getValue().getAsJsonArray(), inner)
                                : GSON.toJson(member.getValue())))
                .collect(Collectors.joining(",\n", "{\n", "\n" + margin + "}"));
    }

    private static String laidOut(JsonArray objects, String margin) {
        String inner = margin + "  ";
        return objects.asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(item -> inner
                        + (item.asMap().values().stream().anyMatch(JsonText::hasObjects)
                                ? laidOut(item, inner)
                                : GSON.toJson(item)))
                .collect(Collectors.joining(",\n", "[\n", "\n" + margin + "]"));
    }

    private static boolean hasObjects(JsonElement json) {
        return json instanceof JsonArray array
                && !array.isEmpty()
                && array.get(0).isJsonObject();
    }

    /** With sorted keys and no white space, so that it is the same whichever tool has saved the file. */
    static String canonical(JsonElement json) {
        if (json instanceof JsonObject object) {
            return new TreeMap<>(object.asMap())
                    .entrySet().stream()
                            .map(member -> new JsonPrimitive(member.getKey()) + ":" + canonical(member.getValue()))
                            .collect(Collectors.joining(",", "{", "}"));
        }
        return json instanceof JsonArray array
                ? array.asList().stream().map(JsonText::canonical).collect(Collectors.joining(",", "[", "]"))
                : json.toString();
    }
}
