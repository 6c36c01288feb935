package org.greedy.dsl.sweeps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.greedy.runtime.Progress;

/** Hands out the cases that are not answered yet, and files their records. Any thread may use it. */
public final class Agenda {
    private static final long NANOS_BETWEEN_SYNCS = 2_000_000_000;

    final Sweep sweep;
    final RecordFormat format;

    private final int count;
    private final ResultFile results;
    private final Journal journal;
    private final Progress progress;
    private final BooleanSupplier cancelled;
    private final int leftAtFirst;
    private int left;
    private int next;

    /** When the first case was handed out, since a cluster takes a while to start. */
    private long start;

    private long lastSync = System.nanoTime();

    Agenda(
            Sweep sweep,
            RecordFormat format,
            int count,
            ResultFile results,
            Journal journal,
            Progress progress,
            BooleanSupplier cancelled) {
        this.sweep = sweep;
        this.format = format;
        this.count = count;
        this.results = results;
        this.journal = journal;
        this.progress = progress;
        this.cancelled = cancelled;
        rewind();
        leftAtFirst = left;
    }

    /** Offers again the cases that were handed out and have got no record. */
    synchronized void rewind() {
        next = 0;
        left = (int) IntStream.range(0, count).filter(this::isOpen).count();
    }

    private boolean isOpen(int index) {
        return !results.ledger().has(index) && !journal.isLeftOut(index);
    }

    /** How many cases are still to be answered. */
    public synchronized int left() {
        return left;
    }

    /** The next open cases, up to so many. Empty once all have been handed out. */
    public synchronized Optional<Range> take(int most) {
        start = next == 0 && left == leftAtFirst ? System.nanoTime() : start;
        while (next < count && !isOpen(next)) {
            next++;
        }
        int from = next;
        while (next < count && next - from < most && isOpen(next)) {
            next++;
        }
        return next == from ? Optional.empty() : Optional.of(new Range(from, next));
    }

    /** Once this returns, the end of the process cannot lose the record. */
    public synchronized void put(CaseRecord record) {
        try {
            if (record.state() == CaseState.LEFT_OUT) {
                journal.leaveOut(record.index());
            } else {
                results.add(record);
            }
            left--;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** Shows the progress, and has the disk catch up now and then. It throws if the sweep is cancelled. */
    public void report() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        progress.report(state(), count - left(), count);
        if (System.nanoTime() - lastSync > NANOS_BETWEEN_SYNCS) {
            try {
                results.sync();
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
            lastSync = System.nanoTime();
        }
    }

    private synchronized String state() {
        int done = leftAtFirst - left;
        String counts = results.ledger().tally.toString();
        if (done == 0) {
            return counts.isEmpty() ? "sweeping" : counts;
        }
        String time = "about " + inWords((System.nanoTime() - start) / 1e9 / done * left) + " left";
        return counts.isEmpty() ? time : counts + "; " + time;
    }

    private static String inWords(double seconds) {
        return seconds < 100
                ? (long) Math.ceil(seconds) + " s"
                : seconds < 6000 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
    }
}
