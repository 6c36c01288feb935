package org.greedy.runtime;

/** A mistake in a specification that shows only when it is evaluated, such as a division by zero. */
public final class EvaluationError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;

    public EvaluationError(String code, String message) {
        super(message);
        this.code = code;
    }

    /** The stable name of this kind of mistake. */
    public String code() {
        return code;
    }
}
