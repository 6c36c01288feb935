package org.greedy.dsl.ui.editor;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.runtime.Progress;

/** Runs one check or show that the live budget could not finish. */
final class FullRun extends BudgetedJob {
    private final OpenFile file;
    private final Findings findings;
    private final Outcome outcome;

    FullRun(OpenFile file, Findings findings, Outcome outcome) {
        super(outcome.statement().excerpt(80));
        this.file = file;
        this.findings = findings;
        this.outcome = outcome;
    }

    /** The run for the statement at an offset, if that needs one. */
    static Optional<FullRun> at(OpenFile file, int offset) {
        return file.findings()
                .flatMap(findings -> findings.outcomeAt(offset)
                        .filter(Outcome::canRunFully)
                        .map(outcome -> new FullRun(file, findings, outcome)));
    }

    /** The statement may have moved since its run began. */
    static void stop(OpenFile file, Outcome running) {
        for (Job job : Job.getJobManager().find(BudgetedJob.class)) {
            if (job instanceof FullRun run
                    && run.file == file
                    && run.outcome.statement().text().equals(running.statement().text())) {
                run.cancel();
            }
        }
    }

    @Override
    protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
        file.model().runFully(findings, outcome, progress, cancelled);
        return Status.OK_STATUS;
    }
}
