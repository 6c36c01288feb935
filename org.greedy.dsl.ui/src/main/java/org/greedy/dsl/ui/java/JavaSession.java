package org.greedy.dsl.ui.java;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.ui.contexts.IContextService;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.editor.Editors;

/** Gives a Generic Editor on Java its key, and has its text checked as it changes. */
public final class JavaSession implements IReconciler, ITextInputListener, IDocumentListener {
    private static final String KEYS = GreedyPlugin.ID + ".editingJava";

    private ITextViewer viewer;
    private Optional<IProject> project = Optional.empty();

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        viewer.addTextInputListener(this);
        inputDocumentChanged(null, viewer.getDocument());
        GreedyPlugin.later(() -> Editors.all()
                .filter(editor -> Adapters.adapt(editor, ITextViewer.class) == viewer)
                .forEach(editor ->
                        editor.getSite().getService(IContextService.class).activateContext(KEYS)));
    }

    @Override
    public void uninstall() {
        viewer.removeTextInputListener(this);
        inputDocumentAboutToBeChanged(viewer.getDocument(), null);
    }

    @Override
    public void inputDocumentAboutToBeChanged(IDocument before, IDocument after) {
        if (before != null) {
            before.removeDocumentListener(this);
        }
        project.ifPresent(JavaProblems::renew);
    }

    @Override
    public void inputDocumentChanged(IDocument before, IDocument after) {
        project = Optional.ofNullable(after)
                .filter(text -> !JavaFiles.hasJdt())
                .flatMap(JavaFiles::fileOf)
                .map(IFile::getProject);
        project.ifPresent(found -> {
            after.addDocumentListener(this);
            JavaProblems.renew(found);
        });
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        // Only the new text matters.
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        project.ifPresent(JavaProblems::renew);
    }

    @Override
    public IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }
}
