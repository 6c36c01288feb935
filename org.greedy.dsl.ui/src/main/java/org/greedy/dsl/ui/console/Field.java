package org.greedy.dsl.ui.console;

import java.util.function.Consumer;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextViewerUndoManager;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.VerifyEvent;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.greedy.dsl.ide.console.Typed;

/** Where an input is typed. It grows with its lines. */
final class Field {
    private static final int MOST_LINES = 6;
    private static final int MOST_UNDONE = 100;

    private final SourceViewer viewer;
    private final StyledText widget;
    private final ContentAssistant assistant = new ContentAssistant(true);
    private final History history = new History();
    private final Consumer<String> entered;

    Field(Composite parent, Suggestions suggestions, Consumer<String> entered) {
        this.entered = entered;
        viewer = new SourceViewer(parent, null, SWT.MULTI);
        viewer.setDocument(new Document());
        viewer.setUndoManager(new TextViewerUndoManager(MOST_UNDONE));
        viewer.getUndoManager().connect(viewer);
        viewer.appendVerifyKeyListener(this::keyPressed);
        assistant.setContentAssistProcessor(suggestions, IDocument.DEFAULT_CONTENT_TYPE);
        assistant.enableColoredLabels(true);
        assistant.setInformationControlCreator(DefaultInformationControl::new);
        assistant.install(viewer);
        widget = viewer.getTextWidget();
        widget.setFont(JFaceResources.getTextFont());
        widget.setMargins(0, 2, 0, 2);
        widget.addListener(SWT.Dispose, event -> assistant.uninstall());
        widget.addListener(SWT.Modify, event -> fit());
        Ink.paint(widget, line -> Ink.ofCode(0, widget.getLine(line)));
        widget.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, false));
        fit();
    }

    StyledText widget() {
        return widget;
    }

    void complete() {
        widget.setFocus();
        assistant.showPossibleCompletions();
    }

    void undo() {
        viewer.getUndoManager().undo();
    }

    void redo() {
        viewer.getUndoManager().redo();
    }

    void set(String text) {
        viewer.getDocument().set(text);
        widget.setSelection(widget.getCharCount());
    }

    private void fit() {
        GridData layout = (GridData) widget.getLayoutData();
        int height = Math.min(MOST_LINES, widget.getLineCount()) * widget.getLineHeight();
        if (layout.heightHint != height) {
            layout.heightHint = height;
            layout.widthHint = 0;
            widget.requestLayout();
        }
    }

    /** The list of completions and the fields of a template have had their turn. */
    private void keyPressed(VerifyEvent key) {
        String text = widget.getText();
        int line = widget.getLineAtOffset(widget.getCaretOffset());
        if (!key.doit || (key.stateMask & SWT.MODIFIER_MASK) != 0) {
            return;
        }
        if (key.character == SWT.CR) {
            key.doit = false;
            enter(text);
        } else if (key.keyCode == SWT.ARROW_UP && line == 0) {
            key.doit = false;
            history.back(1, text).ifPresent(this::set);
        } else if (key.keyCode == SWT.ARROW_DOWN && line == widget.getLineCount() - 1) {
            key.doit = false;
            history.back(-1, text).ifPresent(this::set);
        }
    }

    private void enter(String text) {
        if (Typed.goesOn(text)) {
            String next = "\n  ";
            int caret = widget.getSelection().x;
            widget.insert(next);
            widget.setSelection(caret + next.length());
        } else if (!text.isBlank()) {
            history.add(text.stripTrailing());
            set("");
            entered.accept(text.stripTrailing());
        }
    }
}
