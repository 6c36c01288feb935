package org.greedy;

import com.google.common.hash.Hashing;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;

/** Gives an edited certificate a checksum that fits, by the manual's recipe. */
public final class Forgery {
    private Forgery() {}

    public static String sealed(String certificate) {
        JsonObject json = JsonParser.parseString(certificate).getAsJsonObject();
        json.remove("checksum");
        json.addProperty(
                "checksum",
                Hashing.sha256()
                        .hashString(sorted(json).toString(), StandardCharsets.UTF_8)
                        .toString());
        return json.toString();
    }

    private static JsonElement sorted(JsonElement json) {
        if (json instanceof JsonObject object) {
            JsonObject copy = new JsonObject();
            object.keySet().stream().sorted().forEach(key -> copy.add(key, sorted(object.get(key))));
            return copy;
        } else if (json instanceof JsonArray array) {
            JsonArray copy = new JsonArray();
            array.forEach(item -> copy.add(sorted(item)));
            return copy;
        }
        return json;
    }
}
