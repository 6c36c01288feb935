package org.greedy.dsl.ui.editor;

import org.eclipse.core.runtime.jobs.Job;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.files.OpenFile;

/** A job on one statement of an open file, which the link beside that statement can stop. */
abstract class StatementJob extends BudgetedJob {
    private final OpenFile file;
    private final Outcome outcome;

    StatementJob(OpenFile file, Outcome outcome) {
        super(outcome.statement().excerpt(80));
        this.file = file;
        this.outcome = outcome;
    }

    /** The statement may have moved since its job began. */
    static void stop(OpenFile file, Outcome running) {
        for (Job job : Job.getJobManager().find(BudgetedJob.class)) {
            if (job instanceof StatementJob run
                    && run.file == file
                    && run.outcome.statement().text().equals(running.statement().text())) {
                run.cancel();
            }
        }
    }

    OpenFile file() {
        return file;
    }

    Outcome outcome() {
        return outcome;
    }
}
