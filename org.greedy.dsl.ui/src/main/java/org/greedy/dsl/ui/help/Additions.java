package org.greedy.dsl.ui.help;

import java.io.InputStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.greedy.dsl.ui.GreedyPlugin;

/** Adds the manual's code to a file, through its editor, so that nothing is overwritten and Undo takes it back. */
record Additions(IWorkbenchPage page) {
    /** The project of the editor in front, or else the first that is open. */
    Optional<IProject> project() {
        return edited().map(IResource::getProject)
                .or(() -> Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                        .filter(IProject::isOpen)
                        .findFirst());
    }

    private Optional<IFile> edited() {
        return Optional.ofNullable(page.getActiveEditor())
                .map(IEditorPart::getEditorInput)
                .map(input -> input.getAdapter(IFile.class));
    }

    void add(String name, String code) {
        Optional<IFile> target = edited().filter(file -> file.getName().equals(name))
                .or(() -> project().map(all -> all.getFile(name)));
        if (target.isEmpty()) {
            MessageDialog.openInformation(
                    page.getWorkbenchWindow().getShell(),
                    "Manual",
                    name + " needs a project to lie in. Make one with File, New, Greedy Project.");
            return;
        }
        IFile file = target.get();
        Job job = Job.create("Opening " + name, (ICoreRunnable) monitor -> {
            file.refreshLocal(IResource.DEPTH_ZERO, monitor);
            if (!file.exists()) {
                file.create(InputStream.nullInputStream(), false, monitor);
            }
            GreedyPlugin.later(() -> append(file, code));
        });
        job.setRule(file.getProject());
        job.schedule();
    }

    /** Code that the file has already is only pointed out, since a second copy would declare its names twice. */
    private void append(IFile file, String code) {
        try {
            ITextEditor editor = Adapters.adapt(IDE.openEditor(page, file), ITextEditor.class);
            if (editor instanceof ITextEditorExtension2 guarded && guarded.validateEditorInputState()) {
                IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
                String lineEnd = TextUtilities.getDefaultLineDelimiter(document);
                String lines = code.replace("\n", lineEnd);
                if (!document.get().contains(lines.strip())) {
                    boolean isLineOpen = document.getLineLength(document.getNumberOfLines() - 1) > 0;
                    document.replace(document.getLength(), 0, (isLineOpen ? lineEnd : "") + lines);
                }
                // At the start of its last line, so that the editor does not scroll sideways.
                int end = document.get().indexOf(lines.strip()) + lines.strip().length();
                editor.selectAndReveal(document.getLineInformationOfOffset(end).getOffset(), 0);
            }
        } catch (PartInitException | BadLocationException problem) {
            GreedyPlugin.log(problem);
        }
    }
}
