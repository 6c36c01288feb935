package org.greedy.dsl.ui.java;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ui.files.Resources;

/** Makes a link of each place in a stack trace or an error, such as {@code Explore.java:3}, that lies in the project. */
final class SourceLinks implements IPatternMatchListener {
    private final IFile program;
    private TextConsole console;

    SourceLinks(IFile program) {
        this.program = program;
    }

    @Override
    public String getPattern() {
        return "(?<=^|\\()[^\\s():]+\\.(java|greedy):\\d{1,9}(?=[):])";
    }

    @Override
    public String getLineQualifier() {
        return "\\.(java|greedy):";
    }

    @Override
    public int getCompilerFlags() {
        return Pattern.MULTILINE;
    }

    @Override
    public void connect(TextConsole source) {
        console = source;
    }

    @Override
    public void disconnect() {
        // A search that is under way may still report.
    }

    /** Only a name is printed, so a file beside the program goes before any other. */
    @Override
    public void matchFound(PatternMatchEvent event) {
        try {
            String[] place = console.getDocument()
                    .get(event.getOffset(), event.getLength())
                    .split(":");
            Optional<IFile> file = Resources.filesIn(program.getProject()).stream()
                    .filter(each -> each.getName().equals(place[0]))
                    .min(Comparator.comparing(each -> !each.getParent().equals(program.getParent())));
            // The console searches its last lines again as they grow.
            if (file.isPresent() && console.getHyperlink(event.getOffset()) == null) {
                console.addHyperlink(
                        new Link(file.get(), Integer.parseInt(place[1])), event.getOffset(), event.getLength());
            }
        } catch (BadLocationException | CoreException gone) {
            return;
        }
    }

    private record Link(IFile file, int line) implements IHyperlink {
        @Override
        public void linkActivated() {
            try {
                IEditorPart opened = IDE.openEditor(
                        PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), file);
                ITextEditor editor = Adapters.adapt(opened, ITextEditor.class);
                if (editor != null) {
                    editor.selectAndReveal(
                            editor.getDocumentProvider()
                                    .getDocument(editor.getEditorInput())
                                    .getLineOffset(line - 1),
                            0);
                }
            } catch (CoreException | BadLocationException changedSince) {
                return;
            }
        }

        @Override
        public void linkEntered() {
            // It is underlined already.
        }

        @Override
        public void linkExited() {
            // It is underlined already.
        }
    }
}
