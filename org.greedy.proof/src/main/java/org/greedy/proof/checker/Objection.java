package org.greedy.proof.checker;

/** Why a certificate proves nothing. */
final class Objection extends RuntimeException {
    private static final long serialVersionUID = 1;

    Objection(String reason) {
        super(reason, null, false, false);
    }

    static void unless(boolean holds, String reason) {
        if (!holds) {
            throw new Objection(reason);
        }
    }
}
