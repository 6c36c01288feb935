package org.greedy.dsl.ui;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.greedy.runtime.Progress;

/** A computation without a time limit, which shows its progress and can be cancelled. */
public abstract class BudgetedJob extends Job {
    private static final int TICKS = 1000;

    protected BudgetedJob(String name) {
        super(name);
    }

    /** Reports the user's mistakes as a status. */
    protected abstract IStatus compute(Progress progress, BooleanSupplier cancelled);

    @Override
    protected final IStatus run(IProgressMonitor monitor) {
        monitor.beginTask(getName(), TICKS);
        AtomicInteger shown = new AtomicInteger();
        AtomicReference<String> current = new AtomicReference<>("");
        Progress progress = (task, done, total) -> {
            if (!current.getAndSet(task).equals(task)) {
                monitor.subTask(task);
            }
            int ticks = total == 0 ? 0 : (int) ((double) TICKS * done / total);
            if (ticks > shown.get()) {
                monitor.worked(ticks - shown.getAndSet(ticks));
            }
        };
        try {
            return compute(progress, monitor::isCanceled);
        } catch (CancellationException cancelled) {
            return Status.CANCEL_STATUS;
        }
    }

    @Override
    public final boolean belongsTo(Object family) {
        return family == GreedyPlugin.get() || family == BudgetedJob.class;
    }
}
