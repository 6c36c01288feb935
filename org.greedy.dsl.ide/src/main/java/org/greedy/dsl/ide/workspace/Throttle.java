package org.greedy.dsl.ide.workspace;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Passes news on at intervals. It has no thread: the computation polls it whenever it asks whether it is cancelled. So
 * hundreds of quick steps make one report, and a quick one does not wait for the slow one after it.
 */
public final class Throttle implements AutoCloseable {
    private final long pause;
    private long last = System.nanoTime();
    private Runnable news;

    public Throttle(Duration pause) {
        this.pause = pause.toNanos();
    }

    /** Takes the place of any report that has not been made yet. */
    public void offer(Runnable report) {
        news = report;
    }

    public BooleanSupplier polledBy(BooleanSupplier cancelled) {
        return () -> {
            if (System.nanoTime() - last > pause) {
                close();
            }
            return cancelled.getAsBoolean();
        };
    }

    /** Makes the last report. */
    @Override
    public void close() {
        if (news != null) {
            Runnable report = news;
            news = null;
            report.run();
            last = System.nanoTime();
        }
    }
}
