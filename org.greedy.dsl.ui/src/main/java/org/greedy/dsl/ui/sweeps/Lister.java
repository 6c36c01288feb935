package org.greedy.dsl.ui.sweeps;

import java.io.File;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.greedy.dsl.ide.sweeps.Listing;
import org.greedy.dsl.ui.GreedyPlugin;

/** Lists a sweep's file again whenever that or the query has changed, away from the UI thread. */
final class Lister extends Job {
    /** It rests so many times as long as it reads, to leave the cores to the sweep. */
    private static final int REST = 4;

    private record Version(Listing.Query query, long length, long time) {}

    private final Consumer<Listing> show;
    private volatile Listing.Query wanted;
    private volatile Version listed;
    private volatile long due = System.nanoTime();

    Lister(Consumer<Listing> show) {
        super("Listing a sweep");
        this.show = show;
        setSystem(true);
    }

    /** A new query is answered at once, and an old one if that is due. */
    void list(Listing.Query query) {
        boolean isNew = !query.equals(wanted);
        wanted = query;
        if (isNew || getState() == NONE && System.nanoTime() - due >= 0) {
            schedule();
        }
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        Listing.Query query = wanted;
        File file = query.file().toFile();
        Version now = new Version(query, file.length(), file.lastModified());
        long start = System.nanoTime();
        try {
            if (!now.equals(listed)) {
                Listing listing = Listing.of(query, () -> monitor.isCanceled() || !query.equals(wanted));
                listed = now;
                GreedyPlugin.later(() -> show.accept(listing));
            }
            due = System.nanoTime() + REST * (System.nanoTime() - start);
            return Status.OK_STATUS;
        } catch (CancellationException outdated) {
            return Status.CANCEL_STATUS;
        }
    }
}
