package org.greedy.dsl.ui.editor;

import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ide.assist.Comments;
import org.greedy.dsl.ide.assist.Definitions;
import org.greedy.dsl.ide.assist.Formatting;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.runs.AtCaret;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;

/** The commands of a Greedy editor. */
public final class EditorCommands extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        ITextEditor editor = Adapters.adapt(HandlerUtil.getActiveEditor(event), ITextEditor.class);
        GreedyPlugin.files().of(editor).ifPresent(file -> {
            ITextSelection selection =
                    (ITextSelection) editor.getSelectionProvider().getSelection();
            switch (event.getCommand().getId().substring(GreedyPlugin.ID.length() + 1)) {
                case "toggleComment" ->
                    Editors.apply(
                            editor,
                            Comments.toggle(new Span(
                                    new Source("", file.text().get()), selection.getOffset(), selection.getLength())));
                case "format" ->
                    withFindings(
                            file,
                            findings -> Formatting.of(findings.analysis()),
                            edits -> edits.ifPresentOrElse(
                                    found -> Editors.apply(editor, found),
                                    () -> Editors.say(editor, "A file with a syntax error is not formatted.")));
                case "openDeclaration" ->
                    withFindings(
                            file,
                            findings -> Definitions.at(findings.analysis(), selection.getOffset()),
                            link -> link.ifPresentOrElse(
                                    found -> Editors.open(found.to()),
                                    () -> Editors.say(editor, "There is no known name here.")));
                case "rename" ->
                    withFindings(
                            file,
                            Findings::analysis,
                            analysis -> RenameWizard.open(editor, file, analysis, selection.getOffset()));
                default -> runFully(file, selection.getOffset());
            }
        });
        return null;
    }

    /** The text may not be analysed yet, and typing on does not take the request back. */
    private static void runFully(OpenFile file, int caret) {
        String text = file.text().get();
        Job.createSystem("Greedy command", (ICoreRunnable) monitor -> {
                    AtCaret wanted = AtCaret.of(file.model().current(), text, caret);
                    if (wanted instanceof AtCaret.Run run) {
                        new FullRun(file, run.findings(), run.outcome()).schedule();
                    } else if (wanted instanceof AtCaret.Refusal refusal) {
                        GreedyPlugin.later(
                                () -> Editors.of(file).ifPresent(open -> Editors.say(open, refusal.message())));
                    }
                })
                .schedule();
    }

    /** Works in the background, and uses the result on the UI thread unless the text has changed meanwhile. */
    private static <T> void withFindings(OpenFile file, Function<Findings, T> work, Consumer<T> use) {
        String text = file.text().get();
        Job.createSystem("Greedy command", (ICoreRunnable) monitor -> {
                    T result = work.apply(file.model().current());
                    GreedyPlugin.later(() -> {
                        if (GreedyPlugin.files().of(file.text()).isPresent()
                                && file.text().get().equals(text)) {
                            use.accept(result);
                        }
                    });
                })
                .schedule();
    }
}
