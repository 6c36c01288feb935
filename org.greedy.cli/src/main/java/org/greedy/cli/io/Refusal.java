package org.greedy.cli.io;

/** A mistake that has no place in a specification: a wrong option, or a file that cannot be read or written. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;

    public Refusal(String code, String message) {
        super(message);
        this.code = code;
    }

    public String code() {
        return code;
    }
}
