package org.greedy.dsl.ui.runs;

import java.nio.file.Files;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.editor.Editors;
import org.greedy.dsl.ui.files.Resources;

/** Shows an entry's statement in its editor, wherever edits have moved it. */
final class Reveal {
    private Reveal() {}

    /** The file is looked for in the background. */
    static void in(IWorkbenchPage page, Entry entry, boolean takesFocus) {
        Job.createSystem("Finding a statement", (ICoreRunnable) monitor -> {
                    Optional<IFile> resource = Resources.fileAt(entry.file());
                    boolean isThere = Files.isRegularFile(entry.file());
                    GreedyPlugin.later(() -> {
                        if (isThere) {
                            open(page, entry, resource, takesFocus);
                        } else if (takesFocus) {
                            refuse(page, entry, "there is no such file");
                        }
                    });
                })
                .schedule();
    }

    private static void open(IWorkbenchPage page, Entry entry, Optional<IFile> resource, boolean takesFocus) {
        try {
            IEditorPart editor = resource.isPresent()
                    ? IDE.openEditor(page, resource.get(), Editors.GENERIC, takesFocus)
                    : IDE.openEditor(page, entry.file().toUri(), Editors.GENERIC, takesFocus);
            GreedyPlugin.files().of(editor).ifPresent(file -> {
                Span place = entry.placeIn(file.text().get());
                Adapters.adapt(editor, ITextEditor.class).selectAndReveal(place.offset(), place.length());
            });
        } catch (PartInitException problem) {
            refuse(page, entry, problem.getMessage());
        }
    }

    private static void refuse(IWorkbenchPage page, Entry entry, String why) {
        // A label takes a single ampersand for markup.
        String message = (entry.file() + " cannot be opened: " + why).replace("&", "&&");
        MessageDialog.openError(page.getWorkbenchWindow().getShell(), "Runs", message);
    }
}
