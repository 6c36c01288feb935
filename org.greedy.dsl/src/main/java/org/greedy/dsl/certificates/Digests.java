package org.greedy.dsl.certificates;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;

/** The one digest that certificates use. */
final class Digests {
    private Digests() {}

    /** The SHA-256 of a text in UTF-8, in hexadecimal. */
    static String of(String text) {
        return Hashing.sha256().hashBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
