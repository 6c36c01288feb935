package org.greedy.dsl.sweeps;

import java.util.Optional;
import org.greedy.dsl.source.Diagnostic;

/** Why a sweep cannot start or go on, in the user's terms. The records so far are safe. */
public final class SweepProblem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;
    private final transient Diagnostic diagnostic;

    public SweepProblem(String code, String message) {
        super(message);
        this.code = code;
        diagnostic = null;
    }

    SweepProblem(Diagnostic diagnostic) {
        super(diagnostic.toString());
        code = diagnostic.code().toString();
        this.diagnostic = diagnostic;
    }

    public String code() {
        return code;
    }

    /** Present if the cause has a place in the specification. */
    public Optional<Diagnostic> diagnostic() {
        return Optional.ofNullable(diagnostic);
    }
}
