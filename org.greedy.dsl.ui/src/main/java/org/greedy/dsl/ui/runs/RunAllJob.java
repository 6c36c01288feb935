package org.greedy.dsl.ui.runs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.ide.runs.Report;
import org.greedy.dsl.ide.runs.RunAll;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.runtime.Progress;

/** Runs every question of some files or folders. */
public final class RunAllJob extends BudgetedJob {
    private final String subject;
    private final List<Path> targets;
    private final RunAll run;

    /** The subject names the targets for the user. */
    RunAllJob(String subject, List<Path> targets, RunAll.Earlier earlier) {
        super("Running all in " + subject);
        this.subject = subject;
        this.targets = targets;
        run = new RunAll(GreedyPlugin.files().workspace(), targets, earlier);
        addJobChangeListener(IJobChangeListener.onDone(event -> run.abandon()));
    }

    /** Gives up the question in hand if it meets a condition, and goes on with the next. */
    public void skip(Predicate<Entry> unwanted) {
        run.skip(unwanted);
    }

    /** A job for the same files as they now are. */
    RunAllJob again(RunAll.Earlier earlier) {
        return new RunAllJob(subject, targets, earlier);
    }

    String subject() {
        return subject;
    }

    Report report() {
        return run.report();
    }

    @Override
    protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
        run.run(progress, cancelled);
        return Status.OK_STATUS;
    }
}
