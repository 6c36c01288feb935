package org.greedy.runtime.internal.budget;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Progress;

/**
 * Counts the work of one run, and stops it when it is cancelled or out of time or fuel. Every loop ticks it.
 *
 * <p>Work on one large value counts too, such as comparing or hashing a long number. There is no watchdog thread: the
 * meter's polls also end the {@link Turns} of a quantifier's cases. A spent run may go on 16 times, since the other
 * side of an {@code or} may be quick, and then it stops at every step.
 */
public final class Meter {
    private static final int STEPS_BETWEEN_POLLS = 4096;

    /** So often a spent run may go on for a moment, since the other side of an {@code or} may be quick to settle. */
    private static final int MOST_REPRIEVES = 16;

    /** What a run may spend. A time-out of zero is none, and the bytes are for any one table or memory of results. */
    public record Limits(Duration timeout, long fuel, long bytes, BooleanSupplier cancelled, Progress progress) {
        public static final Limits NONE =
                new Limits(Duration.ZERO, Long.MAX_VALUE, Long.MAX_VALUE, () -> false, Progress.SILENT);
    }

    private final Limits limits;
    private final long start = System.nanoTime();
    private long steps;
    private long nextPoll = STEPS_BETWEEN_POLLS;
    private boolean spent;
    private int reprieves;
    private Stage innermost;
    /** The meter that this is a part of, if any, and the steps that it has been told of. */
    private Meter whole;

    private long passedOn;

    public Meter(Limits limits) {
        this.limits = limits;
    }

    /** A meter for a part of this run, with fuel of its own. It stops when this one does. */
    Meter part(long fuel) {
        Meter part = new Meter(new Limits(Duration.ZERO, fuel, limits.bytes(), () -> false, Progress.SILENT));
        part.whole = this;
        return part;
    }

    public static Meter current() {
        return Context.current().meter();
    }

    public void tick() {
        tick(1);
    }

    public void tick(long work) {
        steps += work;
        if (steps >= nextPoll) {
            poll();
        }
    }

    /** Whether time or fuel has run out, so that no other case is worth trying. */
    public boolean isSpent() {
        return spent || whole != null && whole.isSpent();
    }

    void stopIfSpent() {
        if (isSpent()) {
            if (whole != null) {
                whole.stopIfSpent();
            }
            poll();
        }
    }

    public long steps() {
        return steps;
    }

    /** Fuel must run out at the same point on every machine, so no other thread may take over any of the work. */
    public boolean countsFuel() {
        return limits.fuel() != Long.MAX_VALUE;
    }

    long bytes() {
        return limits.bytes();
    }

    private void poll() {
        nextPoll = steps + STEPS_BETWEEN_POLLS;
        if (whole != null) {
            long work = steps - passedOn;
            passedOn = steps;
            whole.tick(work);
        }
        if (limits.cancelled().getAsBoolean()) {
            throw new CancellationException();
        }
        if (steps > limits.fuel()) {
            throw spend("the limit of " + limits.fuel() + " steps was reached");
        }
        Duration timeout = limits.timeout();
        Duration time = timeout.isZero() ? timeout : Duration.ofNanos(System.nanoTime() - start);
        if (time.compareTo(timeout) > 0) {
            BigDecimal seconds = BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros();
            throw spend("the time limit of " + seconds.toPlainString() + " s was reached");
        }
        report();
        if (countsFuel()) {
            pollTurns((double) steps / limits.fuel());
        } else if (!timeout.isZero()) {
            pollTurns(secondsOf(time) / secondsOf(timeout));
        }
    }

    private static double secondsOf(Duration time) {
        return time.getSeconds() + time.getNano() / 1e9;
    }

    /** From the outermost quantifier inwards, since each shares out only what its case has been given. */
    private void pollTurns(double used) {
        Deque<Turns> nested = new ArrayDeque<>();
        for (Stage stage = innermost; stage != null; stage = stage.outer) {
            if (stage.turns != null) {
                nested.push(stage.turns);
            }
        }
        double end = 1;
        for (Turns turns : nested) {
            end = turns.poll(used, end);
        }
    }

    private LimitReached spend(String message) {
        spent = true;
        nextPoll = ++reprieves > MOST_REPRIEVES ? steps : nextPoll;
        return new LimitReached(message);
    }

    /**
     * Only the outermost stage speaks for the whole, unless it has just one part. Until it has got anywhere, its task
     * says what goes on inside it.
     */
    private void report() {
        Stage shown = innermost;
        Stage part = null;
        for (Stage stage = innermost; stage != null; stage = stage.outer) {
            if (stage.total != 1 && stage != shown) {
                part = shown.done > 0 && shown.total > 1 ? shown : part;
                shown = stage;
            }
        }
        if (shown == null) {
            limits.progress().report("computing", 0, 0);
        } else if (shown.done > 0 || part == null || part.task.equals(shown.task)) {
            limits.progress().report(shown.task, shown.done, shown.total);
        } else {
            int percent = (int) (100.0 * part.done / part.total);
            limits.progress().report(shown.task + " (" + part.task + ", " + percent + "%)", 0, shown.total);
        }
    }

    /** Starts a piece of work whose progress is worth showing. */
    public Stage begin(String task, long total) {
        innermost = new Stage(task, total, innermost);
        return innermost;
    }

    /** A piece of work of known size. */
    public final class Stage implements AutoCloseable {
        private final String task;
        private final long total;
        private final Stage outer;
        private long done;
        private Turns turns;

        private Stage(String task, long total, Stage outer) {
            this.task = task;
            this.total = total;
            this.outer = outer;
        }

        /** Lets the meter end the parts of this work that take more than their share. */
        public void share(Turns shares) {
            turns = shares;
        }

        public void advance(long amount) {
            done += amount;
        }

        @Override
        public void close() {
            innermost = outer;
        }
    }
}
