package org.greedy.dsl.ui.editor;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.runtime.Progress;

/** Runs one question without the live limits. */
final class FullRun extends StatementJob {
    private final Findings findings;

    FullRun(OpenFile file, Findings findings, Outcome outcome) {
        super(file, outcome);
        this.findings = findings;
    }

    /** The run for the statement at an offset, if that needs one. */
    static Optional<FullRun> at(OpenFile file, int offset) {
        return file.findings()
                .flatMap(findings -> findings.outcomeAt(offset)
                        .filter(Outcome::canRunFully)
                        .map(outcome -> new FullRun(file, findings, outcome)));
    }

    @Override
    protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
        file().model().runFully(findings, outcome(), progress, cancelled);
        return Status.OK_STATUS;
    }
}
