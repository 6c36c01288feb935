package org.greedy.dsl.ui.editor;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ide.assist.ProveIt;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.runtime.Progress;

/** The job behind the quick fix {@link ProveIt}. */
final class ProofAttempt extends StatementJob {
    private final Findings findings;

    private ProofAttempt(OpenFile file, Findings findings, Outcome check) {
        super(file, check);
        this.findings = findings;
    }

    /** The attempt for the statement at an offset, if that is offered one. */
    static Optional<ProofAttempt> at(OpenFile file, int offset) {
        return file.findings()
                .flatMap(findings -> findings.outcomeAt(offset)
                        .filter(ProveIt::isOfferedFor)
                        .map(check -> new ProofAttempt(file, findings, check)));
    }

    @Override
    protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
        ProveIt.Ending ending = ProveIt.attempt(file().model(), findings, outcome(), progress, cancelled);
        GreedyPlugin.later(() -> Editors.of(file()).ifPresent(editor -> conclude(editor, ending)));
        return Status.OK_STATUS;
    }

    private void conclude(ITextEditor editor, ProveIt.Ending ending) {
        if (ending instanceof ProveIt.Rewrite rewrite && file().text().get().equals(rewrite.text())) {
            Editors.apply(editor, rewrite.edits());
        } else {
            String text = ending instanceof ProveIt.Message message ? message.text() : ProveIt.OVERTAKEN;
            // A label takes a single ampersand for markup.
            MessageDialog.openInformation(
                    editor.getSite().getShell(), ProveIt.TITLE, (getName() + "\n\n" + text).replace("&", "&&"));
        }
    }
}
