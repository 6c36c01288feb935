package org.greedy.dsl.ui.files;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.workspace.Document;

/** The text of an editor, joined to its live results. It belongs to the UI thread, apart from its model. */
public final class OpenFile implements IDocumentListener {
    private final OpenFiles owner;
    private final IDocument text;
    private final Path path;
    private final Optional<IFile> resource;
    private final MarkerJob markers;
    private volatile Document model;
    private String sent;
    private int users;
    private int caret;

    OpenFile(OpenFiles owner, IDocument text, Path path, Optional<IFile> resource) {
        this.owner = owner;
        this.text = text;
        this.path = path;
        this.resource = resource;
        markers = new MarkerJob(path, resource);
    }

    void acquire() {
        if (users++ == 0) {
            text.addDocumentListener(this);
            send();
        }
    }

    /** Returns whether that was the last editor. */
    boolean release() {
        if (--users > 0) {
            return false;
        }
        text.removeDocumentListener(this);
        owner.workspace().close(model);
        markers.showSaved();
        return true;
    }

    private void send() {
        sent = text.get();
        model = owner.workspace().edit(model == null ? path : model.file(), sent);
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {
        // Only the outcome matters.
    }

    @Override
    public void documentChanged(DocumentEvent event) {
        send();
    }

    void found() {
        findings().ifPresent(findings -> markers.show(findings.problems()));
    }

    public IDocument text() {
        return text;
    }

    /** Empty for a file outside the workspace. */
    public Optional<IFile> resource() {
        return resource;
    }

    public Document model() {
        return model;
    }

    /** Empty while the text is newer than they are. */
    public Optional<Findings> findings() {
        return model.latest()
                .filter(findings -> findings.analysis().source().text().equals(sent));
    }

    public int caret() {
        return caret;
    }

    public void moveCaret(int offset) {
        caret = offset;
        owner.tell(listener -> listener.caretMoved(this));
    }
}
