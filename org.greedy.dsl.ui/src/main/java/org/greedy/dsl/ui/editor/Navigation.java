package org.greedy.dsl.ui.editor;

import java.util.function.Consumer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** The commands that lead about: Find References and Quick Outline. */
public final class Navigation extends AbstractHandler {
    private static final String OUTLINE = GreedyPlugin.ID + ".quickOutline";

    @Override
    public Object execute(ExecutionEvent event) {
        ITextEditor editor = Adapters.adapt(HandlerUtil.getActiveEditor(event), ITextEditor.class);
        GreedyPlugin.files().of(editor).ifPresent(file -> {
            int caret = ((ITextSelection) editor.getSelectionProvider().getSelection()).getOffset();
            boolean isOutline = event.getCommand().getId().equals(OUTLINE);
            withFindings(file, findings -> {
                if (isOutline) {
                    new QuickOutline(editor, findings, caret).open();
                } else {
                    findReferences(editor, findings.analysis(), caret);
                }
            });
        });
        return null;
    }

    private static void findReferences(ITextEditor editor, Analysis analysis, int caret) {
        analysis.index()
                .at(caret)
                .ifPresentOrElse(
                        name -> NewSearchUI.runQueryInBackground(new References(analysis, name.symbol())),
                        () -> Editors.say(editor, "There is no known name here."));
    }

    /** Waits for the analysis in the background, and goes on unless the text has changed meanwhile. */
    private static void withFindings(OpenFile file, Consumer<Findings> use) {
        Job.createSystem("Greedy command", (ICoreRunnable) monitor -> {
                    Findings findings = file.model().current();
                    GreedyPlugin.later(() -> {
                        if (GreedyPlugin.files().of(file.text()).isPresent()
                                && file.text()
                                        .get()
                                        .equals(findings.analysis().source().text())) {
                            use.accept(findings);
                        }
                    });
                })
                .schedule();
    }
}
