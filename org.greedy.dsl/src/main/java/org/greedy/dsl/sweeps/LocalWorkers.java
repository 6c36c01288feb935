package org.greedy.dsl.sweeps;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.greedy.dsl.source.DeepStack;

/** Threads that each take one case at a time, so that none waits behind a slow one. */
final class LocalWorkers {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(100);

    private final Agenda agenda;
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private volatile boolean isStopped;

    LocalWorkers(Agenda agenda) {
        this.agenda = agenda;
    }

    void run(int most) {
        int count = Math.min(most, agenda.left());
        CountDownLatch running = new CountDownLatch(count);
        for (int i = 0; i < count; i++) {
            DeepStack.newThread(() -> work(count, running)).start();
        }
        try {
            while (!Uninterruptibles.awaitUninterruptibly(running, BETWEEN_REPORTS)) {
                agenda.report();
            }
        } finally {
            isStopped = true;
            Uninterruptibles.awaitUninterruptibly(running);
        }
        if (failure.get() != null) {
            Throwables.throwIfUnchecked(failure.get());
        }
    }

    private void work(int sharers, CountDownLatch running) {
        try {
            Worker worker = new Worker(agenda.sweep, agenda.format, sharers, UnaryOperator.identity());
            for (Optional<Range> next = agenda.take(1); next.isPresent() && !isStopped; next = agenda.take(1)) {
                agenda.put(worker.answer(next.get().from(), () -> isStopped));
            }
        } catch (RuntimeException | Error problem) {
            failure.compareAndSet(null, problem);
            isStopped = true;
        } finally {
            running.countDown();
        }
    }
}
