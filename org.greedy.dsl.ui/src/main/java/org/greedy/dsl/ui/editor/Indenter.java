package org.greedy.dsl.ui.editor;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.greedy.dsl.ide.assist.Indentation;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.ui.GreedyPlugin;

/** Indents as one types. */
public final class Indenter implements IAutoEditStrategy {
    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        try {
            int start = document.getLineInformationOfOffset(command.offset).getOffset();
            if (command.text != null && Indentation.heeds(command.text, document.get(start, command.offset - start))) {
                Indentation.of(new Span(new Source("", document.get()), command.offset, command.length), command.text)
                        .ifPresent(typed -> {
                            command.offset = typed.edit().span().offset();
                            command.length = typed.edit().span().length();
                            command.text = typed.edit().text();
                            command.caretOffset = typed.caret();
                            command.shiftsCaret = false;
                        });
            }
        } catch (BadLocationException impossible) {
            GreedyPlugin.log(impossible);
        }
    }
}
