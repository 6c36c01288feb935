package org.greedy.dsl.ui.editor;

import java.util.Optional;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.ui.contexts.IContextService;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.files.OpenFiles;

/** Greedy's part in one Generic Editor. It is registered as a reconciler, since that is told of the viewer's life. */
public final class EditorSession implements IReconciler, ITextInputListener, OpenFiles.Listener {
    private static final String KEYS = GreedyPlugin.ID + ".editing";

    private ITextViewer viewer;
    private VerdictPainter painter;
    private Annotations annotations;
    private Optional<OpenFile> file = Optional.empty();

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        painter = new VerdictPainter(viewer);
        annotations = new Annotations(viewer);
        viewer.addTextInputListener(this);
        viewer.getTextWidget()
                .addCaretListener(event -> file.ifPresent(open ->
                        open.moveCaret(((ITextViewerExtension5) viewer).widgetOffset2ModelOffset(event.caretOffset))));
        GreedyPlugin.files().listen(viewer.getTextWidget(), this);
        inputDocumentChanged(null, viewer.getDocument());
        GreedyPlugin.later(this::joinWorkbench);
    }

    private void joinWorkbench() {
        Editors.all()
                .filter(editor -> Adapters.adapt(editor, ITextViewer.class) == viewer)
                .forEach(editor -> {
                    editor.getSite().getService(IContextService.class).activateContext(KEYS);
                    OutsideProblems.follow(editor.getSite().getPage());
                });
    }

    @Override
    public void uninstall() {
        viewer.removeTextInputListener(this);
        inputDocumentAboutToBeChanged(null, null);
    }

    @Override
    public void inputDocumentAboutToBeChanged(IDocument before, IDocument after) {
        painter.clear();
        annotations.clear();
        file.ifPresent(GreedyPlugin.files()::release);
        file = Optional.empty();
    }

    @Override
    public void inputDocumentChanged(IDocument before, IDocument after) {
        file = Optional.ofNullable(after).flatMap(GreedyPlugin.files()::acquire);
        file.ifPresent(this::found);
    }

    @Override
    public void found(OpenFile news) {
        file.filter(news::equals).flatMap(OpenFile::findings).ifPresent(findings -> {
            painter.show(news, findings);
            annotations.show(findings, news.resource().isEmpty());
        });
    }

    @Override
    public IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }
}
