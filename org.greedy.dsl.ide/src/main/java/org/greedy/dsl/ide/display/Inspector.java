package org.greedy.dsl.ide.display;

import java.util.function.Supplier;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.ide.workspace.Worker;
import org.greedy.runtime.Progress;

/** A {@link Presenter} with a thread of its own. An inquiry returns at once, and cancels the one before it. */
public final class Inspector implements AutoCloseable {
    /** Hears on a background thread. */
    public interface Listener extends Progress {
        void show(Inquiry inquiry, Presentation presentation);

        /** A fault of Greedy's own. */
        void failed(Throwable fault);
    }

    private final Presenter presenter;
    private final Listener listener;
    private final Worker worker;

    public Inspector(Listener listener, Supplier<LiveLimits> limits) {
        presenter = new Presenter(limits);
        this.listener = listener;
        worker = new Worker(listener::failed);
    }

    public void ask(Inquiry inquiry) {
        worker.restart(cancelled -> listener.show(inquiry, presenter.present(inquiry, listener, cancelled)));
    }

    public void stop() {
        worker.cancel();
    }

    @Override
    public void close() {
        worker.close();
    }
}
