package org.greedy.dsl.certificates;

import java.util.Locale;

/** Why a certificate is not verified. That says nothing against its claim. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    /** The causes, by their codes in messages. */
    public enum Kind {
        NOT_A_CERTIFICATE,
        LATER_VERSION,
        MISSING_SOURCE,
        INVALID_SOURCE,
        ALTERED,
        CHANGED,
        NO_PROOF;

        /** Whether there was a certificate to judge, and it was found wanting. */
        public boolean isVerdict() {
            return compareTo(ALTERED) >= 0;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Kind kind;

    Rejection(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    static Rejection notACertificate(String why) {
        return new Rejection(Kind.NOT_A_CERTIFICATE, "it is not a certificate: " + why);
    }

    public Kind kind() {
        return kind;
    }
}
