package org.greedy.dsl.ui.sweeps;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.greedy.dsl.ide.sweeps.Launch;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** The command Sweep, for what is selected in the editor or else the statement at its caret. */
public final class StartSweep extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        Optional<Launch> launch = ask(page, false);
        try {
            if (launch.isPresent()) {
                ((SweepView) page.showView(SweepView.ID)).start(launch.get());
            }
        } catch (PartInitException problem) {
            throw new ExecutionException("The Sweep view cannot be opened.", problem);
        }
        return null;
    }

    static Optional<Launch> ask(IWorkbenchPage page, boolean goesOn) {
        IEditorPart editor = page.getActiveEditor();
        Optional<OpenFile> edited = GreedyPlugin.files().of(editor);
        Optional<String> atCaret = edited.filter(any -> !goesOn)
                .flatMap(file -> selected(editor)
                        .or(() -> file.findings()
                                .flatMap(findings -> Launch.expressionAt(findings.analysis(), file.caret()))));
        return new SweepDialog(
                        page.getWorkbenchWindow().getShell(),
                        edited.map(file -> file.model().file()),
                        atCaret,
                        goesOn)
                .ask();
    }

    private static Optional<String> selected(IEditorPart editor) {
        return editor.getSite().getSelectionProvider().getSelection() instanceof ITextSelection selection
                ? Optional.ofNullable(selection.getText()).filter(text -> !text.isBlank())
                : Optional.empty();
    }
}
