package org.greedy.dsl.ide.workspace;

import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.greedy.dsl.source.DeepStack;

/** A background thread that does one piece of work at a time. A cancellation ends a piece quietly. */
public final class Worker implements AutoCloseable {
    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            DeepStack::newThread,
            new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicLong turn = new AtomicLong();
    private final Consumer<Throwable> faults;

    /** Faults are Greedy's own, never the user's. */
    public Worker(Consumer<Throwable> faults) {
        this.faults = faults;
    }

    /** Cancels the work in hand, and starts this instead. It is handed the test of whether it has been cancelled. */
    public void restart(Consumer<BooleanSupplier> work) {
        long mine = turn.incrementAndGet();
        thread.execute(() -> {
            try {
                if (turn.get() == mine) {
                    work.accept(() -> turn.get() != mine);
                }
            } catch (CancellationException overtaken) {
                return;
            } catch (RuntimeException | Error fault) {
                faults.accept(fault);
            }
        });
    }

    public void cancel() {
        turn.incrementAndGet();
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }
}
