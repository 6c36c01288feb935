package org.greedy.dsl.ui.editor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.Region;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.files.Resources;

/** Opens places in editors, and changes their text. */
public final class Editors {
    public static final String GENERIC = "org.eclipse.ui.genericeditor.GenericEditor";

    private Editors() {}

    static IRegion regionOf(Span span) {
        return new Region(span.offset(), span.length());
    }

    /** Those in every window that have been shown. */
    public static Stream<IEditorPart> all() {
        return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getEditorReferences()))
                .flatMap(reference -> Stream.ofNullable(reference.getEditor(false)));
    }

    /** Empty once the file is closed. */
    public static Optional<ITextEditor> of(OpenFile file) {
        return all().filter(editor -> GreedyPlugin.files().of(editor).equals(Optional.of(file)))
                .flatMap(editor -> Stream.ofNullable(Adapters.adapt(editor, ITextEditor.class)))
                .findFirst();
    }

    /** It returns at once, since finding the file asks the disk. */
    public static void open(Span span) {
        open(span.source(), regionOf(span), true);
    }

    static void open(Source source, IRegion place, boolean takesFocus) {
        Job.createSystem("Opening " + source.name(), (ICoreRunnable) monitor -> {
                    try {
                        Path path = source.isPrelude() ? copyOfPrelude() : Analysis.identityOf(source);
                        Optional<IFile> resource = resourceAt(path);
                        GreedyPlugin.later(() -> show(path, resource, place, takesFocus));
                    } catch (IOException problem) {
                        GreedyPlugin.later(() -> cannotOpen(problem));
                    }
                })
                .schedule();
    }

    /** That of the editor which has the file, if one does. It is not for the UI thread. */
    static Optional<IFile> resourceAt(Path path) {
        return GreedyPlugin.files().of(path).flatMap(OpenFile::resource).or(() -> Resources.fileAt(path));
    }

    private static void show(Path path, Optional<IFile> resource, IRegion place, boolean takesFocus) {
        IWorkbenchPage page =
                PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
        IEditorInput input = GreedyPlugin.files()
                .of(path)
                .flatMap(Editors::of)
                .map(ITextEditor::getEditorInput)
                .or(() -> resource.map(FileEditorInput::new))
                .orElseGet(
                        () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(path.toUri())));
        try {
            Optional.ofNullable(Adapters.adapt(page.openEditor(input, GENERIC, takesFocus), ITextEditor.class))
                    .ifPresent(text -> text.selectAndReveal(place.getOffset(), place.getLength()));
        } catch (PartInitException problem) {
            cannotOpen(problem);
        }
    }

    private static void cannotOpen(Exception problem) {
        MessageDialog.openError(null, "Open", "The file cannot be opened: " + problem.getMessage());
    }

    /** An editor needs a file, and the prelude lies in a jar. */
    private static Path copyOfPrelude() throws IOException {
        Path copy = GreedyPlugin.get().getStateLocation().toPath().resolve("prelude.greedy");
        byte[] text = Specifications.preludeText().getBytes(StandardCharsets.UTF_8);
        if (!Files.exists(copy) || !Arrays.equals(Files.readAllBytes(copy), text)) {
            copy.toFile().setWritable(true);
            AtomicFiles.replace(copy, out -> out.write(text));
            copy.toFile().setReadOnly();
        }
        return copy;
    }

    static TextEdit changeOf(List<Edit> edits) {
        MultiTextEdit all = new MultiTextEdit();
        edits.forEach(edit ->
                all.addChild(new ReplaceEdit(edit.span().offset(), edit.span().length(), edit.text())));
        return all;
    }

    /** As one step to undo, and only if the editor may be written to. */
    public static void apply(ITextEditor editor, List<Edit> edits) {
        if (editor instanceof ITextEditorExtension2 guarded && !guarded.validateEditorInputState()) {
            return;
        }
        IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
        target.beginCompoundChange();
        try {
            changeOf(edits).apply(target.getDocument(), TextEdit.NONE);
        } catch (BadLocationException impossible) {
            GreedyPlugin.log(impossible);
        } finally {
            target.endCompoundChange();
        }
    }

    static void say(ITextEditor editor, String message) {
        Optional.ofNullable(editor.getAdapter(IEditorStatusLine.class))
                .ifPresent(line -> line.setMessage(true, message, null));
    }
}
