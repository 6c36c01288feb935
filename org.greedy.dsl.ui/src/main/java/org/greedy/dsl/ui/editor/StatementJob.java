package org.greedy.dsl.ui.editor;

import org.eclipse.core.runtime.jobs.Job;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.runs.RunAllJob;

/** A job on one statement of an open file, which the link beside that statement can stop. */
abstract class StatementJob extends BudgetedJob {
    private final OpenFile file;
    private final Outcome outcome;

    StatementJob(OpenFile file, Outcome outcome) {
        super(outcome.statement().excerpt(80));
        this.file = file;
        this.outcome = outcome;
    }

    /** The statement may have moved since its job began. A run of its whole file goes on with the next. */
    static void stop(OpenFile file, Outcome running) {
        for (Job job : Job.getJobManager().find(BudgetedJob.class)) {
            if (job instanceof StatementJob run
                    && run.file == file
                    && run.outcome.statement().text().equals(running.statement().text())) {
                run.cancel();
            } else if (job instanceof RunAllJob all) {
                all.skip(entry -> entry.file().equals(file.model().file())
                        && entry.outcome()
                                .statement()
                                .text()
                                .equals(running.statement().text()));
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
