package org.greedy.runtime;

/** A computation was given up for lack of time, memory or range. That says nothing about its answer. */
public final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LimitReached(String message) {
        // A quantifier may meet one in every case, so it has to be cheap.
        super(message, null, false, false);
    }
}
