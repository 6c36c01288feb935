package org.greedy.dsl.ide.results;

import com.google.common.collect.Comparators;
import java.time.Duration;

/**
 * What a question may spend when nobody has asked for a full run.
 *
 * @param checks the time for each check or show
 * @param proofs the time for each prove
 * @param megabytes for all the tables and results that a run adds to
 */
public record LiveLimits(Duration checks, Duration proofs, int megabytes) {
    public static final Duration LEAST_TIME = Duration.ofMillis(100);
    public static final Duration MOST_TIME = Duration.ofHours(1);
    public static final int LEAST_MEGABYTES = 16;
    public static final int MOST_MEGABYTES = 1_000_000;
    public static final LiveLimits DEFAULT = new LiveLimits(Duration.ofSeconds(2), Duration.ofSeconds(5), 256);

    /** A limit outside its range becomes the nearest inside, since settings come from files that anyone can edit. */
    public LiveLimits {
        checks = inRange(checks);
        proofs = inRange(proofs);
        megabytes = Math.max(LEAST_MEGABYTES, Math.min(megabytes, MOST_MEGABYTES));
    }

    private static Duration inRange(Duration time) {
        return Comparators.max(LEAST_TIME, Comparators.min(time, MOST_TIME));
    }
}
