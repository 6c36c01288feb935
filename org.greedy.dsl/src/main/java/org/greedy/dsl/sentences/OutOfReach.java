package org.greedy.dsl.sentences;

/** A part of a claim cannot be said in first-order arithmetic. */
public final class OutOfReach extends RuntimeException {
    private static final long serialVersionUID = 1L;

    OutOfReach(Site site, String why) {
        super(site + " " + why, null, false, false);
    }
}
