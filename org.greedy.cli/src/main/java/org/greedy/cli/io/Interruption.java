package org.greedy.cli.io;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** While it is open, Ctrl-C asks the work to stop, and gives it a moment to say so before the process ends. */
public final class Interruption implements AutoCloseable {
    private static final Duration MOMENT = Duration.ofSeconds(5);

    private final CountDownLatch open = new CountDownLatch(1);
    private volatile boolean hasCome;
    private final Thread hook = new Thread(() -> {
        hasCome = true;
        Uninterruptibles.awaitUninterruptibly(open, MOMENT);
    });

    public Interruption() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public boolean hasCome() {
        return hasCome;
    }

    @Override
    public void close() {
        open.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // The hook is running already.
        }
    }
}
