package org.greedy.dsl.sweeps;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.greedy.dsl.source.DeepStack;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Exhaustion;

/**
 * Threads that each take one case at a time, so that none waits behind a slow one. A case that fills the heap also
 * starves those beside it, so all that a full heap has stopped are left open, and answered one by one at the end.
 */
final class LocalWorkers {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(100);

    private final Agenda agenda;
    private final BooleanSupplier hasStopped = () -> this.isStopped;
    private volatile boolean isStopped;
    private volatile Throwable failure;

    private LocalWorkers(Agenda agenda) {
        this.agenda = agenda;
    }

    static void answer(Agenda agenda, int threads) {
        new LocalWorkers(agenda).run(Math.min(threads, agenda.left()));
        agenda.rewind();
        new LocalWorkers(agenda).run(Math.min(1, agenda.left()));
    }

    private void run(int threads) {
        CountDownLatch running = new CountDownLatch(threads);
        for (int i = 0; i < threads; i++) {
            DeepStack.newThread(() -> work(threads, running)).start();
        }
        try {
            boolean isOver = false;
            while (!isOver) {
                isOver = awaitOrReport(running);
            }
        } finally {
            isStopped = true;
            Uninterruptibles.awaitUninterruptibly(running);
        }
        if (failure != null) {
            Throwables.throwIfUnchecked(failure);
        }
    }

    private boolean awaitOrReport(CountDownLatch running) {
        try {
            if (Uninterruptibles.awaitUninterruptibly(running, BETWEEN_REPORTS)) {
                return true;
            }
            agenda.report();
        } catch (OutOfMemoryError forAMoment) {
            // The case that has filled the heap is about to end.
        }
        return false;
    }

    private void work(int sharers, CountDownLatch running) {
        try {
            while (!isStopped) {
                int fullHeaps = Exhaustion.fullHeaps();
                try {
                    answerAll(sharers);
                    return;
                } catch (OutOfMemoryError | LimitReached starved) {
                    // Without a full heap it is a domain that does not fit this worker's share, and the others'
                    // neither.
                    if (sharers == 1 || starved instanceof LimitReached && Exhaustion.fullHeaps() == fullHeaps) {
                        throw starved;
                    }
                }
            }
        } catch (RuntimeException | Error problem) {
            // Once one has failed, the others end by being cancelled.
            if (!isStopped) {
                failure = problem;
            }
            isStopped = true;
        } finally {
            running.countDown();
        }
    }

    private void answerAll(int sharers) {
        Worker worker = new Worker(agenda.sweep, agenda.format, sharers, UnaryOperator.identity());
        for (Optional<Range> next = agenda.take(1); next.isPresent() && !isStopped; next = agenda.take(1)) {
            int fullHeaps = Exhaustion.fullHeaps();
            CaseRecord record = worker.answer(next.get().from(), hasStopped);
            if (sharers == 1 || record.state() != CaseState.UNDECIDED || Exhaustion.fullHeaps() == fullHeaps) {
                agenda.put(record);
            }
        }
    }
}
