package org.greedy;

import java.time.Duration;
import java.util.NoSuchElementException;
import java.util.concurrent.locks.LockSupport;

/** Waits for what another thread brings about. The limit only ends a test that has failed. */
public final class Eventually {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Eventually() {}

    /** Repeats assertions until they pass. */
    public static void eventually(Runnable assertions) {
        within(PATIENCE, assertions);
    }

    public static void within(Duration patience, Runnable assertions) {
        long end = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError | NoSuchElementException notYet) {
                if (System.nanoTime() > end) {
                    throw notYet;
                }
                LockSupport.parkNanos(20_000_000);
            }
        }
    }
}
