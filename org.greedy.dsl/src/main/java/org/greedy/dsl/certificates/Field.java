package org.greedy.dsl.certificates;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A part of a JSON document that nobody vouches for. Reading it as the wrong thing names its place. */
record Field(String path, JsonElement json) {
    /** Makes something of a field. */
    @FunctionalInterface
    interface Reader<T> {
        T read(Field field) throws Rejection;
    }

    boolean isPresent() {
        return !json.isJsonNull();
    }

    Set<String> names() throws Rejection {
        if (json instanceof JsonObject object) {
            return object.keySet();
        }
        throw expected("an object");
    }

    Field get(String name) throws Rejection {
        return new Field(
                path.isEmpty() ? name : path + "." + name,
                names().contains(name) ? json.getAsJsonObject().get(name) : JsonNull.INSTANCE);
    }

    <T> List<T> list(Reader<T> reader) throws Rejection {
        if (!(json instanceof JsonArray array)) {
            throw expected("an array");
        }
        List<T> items = new ArrayList<>();
        for (JsonElement item : array) {
            items.add(reader.read(new Field(path + "[" + items.size() + "]", item)));
        }
        return List.copyOf(items);
    }

    String text() throws Rejection {
        if (json instanceof JsonPrimitive value && value.isString()) {
            return value.getAsString();
        }
        throw expected("a string");
    }

    boolean truth() throws Rejection {
        if (json instanceof JsonPrimitive value && value.isBoolean()) {
            return value.getAsBoolean();
        }
        throw expected("true or false");
    }

    int number() throws Rejection {
        if (json.toString().matches("\\d{1,10}") && json.getAsLong() <= Integer.MAX_VALUE) {
            return json.getAsInt();
        }
        throw expected("a natural number below 2^31");
    }

    Rejection expected(String what) {
        return Rejection.notACertificate(path + " should be " + what);
    }
}
