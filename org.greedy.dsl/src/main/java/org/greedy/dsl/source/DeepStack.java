package org.greedy.dsl.source;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs work on a thread with room to walk the deepest tree that the language allows, whatever the caller's stack. */
public final class DeepStack {
    private static final long BYTES = 256L << 20;

    /** Work that may throw one kind of checked exception. */
    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    private static final class Deep extends Thread {
        Deep(Runnable work) {
            super(null, work, "greedy", BYTES);
            setDaemon(true);
        }
    }

    private DeepStack() {}

    /** A thread for a long-lived worker, on which {@link #call} needs no further one. */
    public static Thread newThread(Runnable work) {
        return new Deep(work);
    }

    @SuppressWarnings("unchecked")
    public static <T, E extends Exception> T call(Work<T, E> work) throws E {
        if (Thread.currentThread() instanceof Deep) {
            return work.run();
        }
        FutureTask<T> task = new FutureTask<>(work::run);
        new Deep(task).start();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException interruption) {
                    // Work is cancelled through its budget, and must not be left running behind the caller's back.
                    interrupted = true;
                }
            }
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw (E) failure.getCause();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
