package org.greedy.dsl.certificates;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Theory;

/** The one digest that certificates and sweeps use. */
public final class Digests {
    private Digests() {}

    /** The SHA-256 of a text in UTF-8, in hexadecimal. */
    public static String of(String text) {
        return Hashing.sha256().hashBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** It depends on no layout and no place, and not on how a release writes its library. It needs a deep stack. */
    public static String ofMeaning(Theory theory, Term term) {
        return new CanonicalForm(theory, term, false).fingerprint();
    }
}
