package org.greedy.dsl.ui.console;

import java.util.function.BiFunction;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ui.editor.Proposals;

/** The session's completions, as the editor would list them. They are asked for off the UI thread. */
record Suggestions(BiFunction<String, Integer, Completion> session) implements IContentAssistProcessor {
    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        String text = viewer.getDocument().get();
        int caret = Math.min(offset, text.length());
        return new Proposals().of(session.apply(text, caret), viewer.getDocument(), caret);
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return null;
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return null;
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return null;
    }
}
