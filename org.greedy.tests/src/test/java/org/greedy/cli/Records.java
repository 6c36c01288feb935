package org.greedy.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a sweep's file as another program would. */
public final class Records {
    private Records() {}

    public static List<JsonObject> in(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    /** One member of each record, as JSON, or "-" where it has none. */
    public static List<String> column(Path file, String member) throws IOException {
        return in(file).stream()
                .map(record -> record.has(member) ? record.get(member).toString() : "-")
                .toList();
    }

    /** All that two runs must agree in, which is neither the seconds nor how far a case came in its time. */
    public static String withoutSeconds(Path file) throws IOException {
        return Files.readString(file).replaceAll("\\d+\\.\\d{6}|the first \\d+", "");
    }
}
