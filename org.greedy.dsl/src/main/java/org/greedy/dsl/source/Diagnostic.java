package org.greedy.dsl.source;

import java.util.Collection;

/** An error or a warning, with the stable code of its kind. */
public record Diagnostic(Span span, boolean isError, String code, String message) {
    public static Diagnostic error(Span span, String code, String message) {
        return new Diagnostic(span, true, code, message);
    }

    public static boolean anyError(Collection<Diagnostic> diagnostics) {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    public String severity() {
        return isError ? "error" : "warning";
    }

    @Override
    public String toString() {
        return span + ": " + severity() + ": " + message + " [" + code + "]";
    }
}
