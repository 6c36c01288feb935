package org.greedy.dsl.ui.java;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.greedy.dsl.ui.GreedyPlugin;

/** Enter keeps a line's margin, and an opening brace adds a step to it, which a closing one takes back. */
public final class JavaIndenter implements IAutoEditStrategy {
    private static final String STEP = "    ";

    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        try {
            int start = document.getLineInformationOfOffset(command.offset).getOffset();
            String before = document.get(start, command.offset - start);
            if (command.text != null && command.text.matches("\r\n?|\n")) {
                String margin = before.substring(
                        0, before.length() - before.stripLeading().length());
                command.text += margin + (before.stripTrailing().endsWith("{") ? STEP : "");
            } else if ("}".equals(command.text) && before.isBlank() && before.endsWith(STEP)) {
                command.offset -= STEP.length();
                command.length += STEP.length();
            }
        } catch (BadLocationException impossible) {
            GreedyPlugin.log(impossible);
        }
    }
}
