package org.greedy.dsl.ui.editor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.Region;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.parsing.Specifications;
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
    static Optional<ITextEditor> of(OpenFile file) {
        return all().filter(editor -> GreedyPlugin.files().of(editor).equals(Optional.of(file)))
                .flatMap(editor -> Stream.ofNullable(Adapters.adapt(editor, ITextEditor.class)))
                .findFirst();
    }

    static void open(Span span) {
        IWorkbenchPage page =
                PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
        try {
            Path path = span.source().isPrelude() ? copyOfPrelude() : Analysis.identityOf(span.source());
            Optional<IFile> resource =
                    GreedyPlugin.files().of(path).flatMap(OpenFile::resource).or(() -> Resources.fileAt(path));
            IEditorPart editor = resource.isPresent()
                    ? IDE.openEditor(page, resource.get(), GENERIC)
                    : IDE.openEditor(page, path.toUri(), GENERIC, true);
            Optional.ofNullable(Adapters.adapt(editor, ITextEditor.class))
                    .ifPresent(text -> text.selectAndReveal(span.offset(), span.length()));
        } catch (PartInitException | IOException problem) {
            MessageDialog.openError(
                    page.getWorkbenchWindow().getShell(),
                    "Open Declaration",
                    "The file cannot be opened: " + problem.getMessage());
        }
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
    static void apply(ITextEditor editor, List<Edit> edits) {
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
