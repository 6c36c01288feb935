package org.greedy.dsl.ui;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.greedy.runtime.Progress;
import org.greedy.runtime.internal.values.Texts;

/** A computation without a time limit, which shows its progress and can be cancelled. */
public abstract class BudgetedJob extends Job {
    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;

    protected BudgetedJob(String name) {
        super(name);
    }

    /** Reports the user's mistakes as a status. */
    protected abstract IStatus compute(Progress progress, BooleanSupplier cancelled);

    @Override
    protected final IStatus run(IProgressMonitor monitor) {
        // Eclipse's bar cannot go back, and a computation may have one task after another. A count is always true.
        monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
        AtomicLong due = new AtomicLong(System.nanoTime());
        Progress progress = (task, done, total) -> {
            if (System.nanoTime() - due.get() >= 0) {
                due.set(System.nanoTime() + NANOS_BETWEEN_REPORTS);
                monitor.subTask(Texts.progress(task, done, total));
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
