package org.greedy.dsl.ui.java;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.greedy.dsl.ide.java.JavaSource;
import org.greedy.dsl.ide.java.Members;
import org.greedy.dsl.ui.GreedyPlugin;

/** Completion after a dot. The Generic Editor asks for it off the UI thread. */
public final class JavaProposals implements IContentAssistProcessor {
    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int caret) {
        Optional<IFile> file = JavaFiles.fileOf(viewer.getDocument());
        if (file.isEmpty() || Display.getCurrent() != null || !JavaFiles.hasCompiler()) {
            return new ICompletionProposal[0];
        }
        try {
            JavaSource source = JavaFiles.sourceOf(file.get());
            Members found = Members.at(source, Math.min(caret, source.text().length()));
            return found.members().stream()
                    .map(member -> new Item(member, found.start()))
                    .toArray(ICompletionProposal[]::new);
        } catch (CoreException | IOException unreadable) {
            // The file's marker says why.
            return new ICompletionProposal[0];
        }
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return new char[] {'.'};
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return null;
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return null;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }

    /** It stays in the list for as long as what is typed is the start of its name. */
    private record Item(Members.Member member, int start)
            implements ICompletionProposal, ICompletionProposalExtension2 {
        @Override
        public boolean validate(IDocument document, int caret, DocumentEvent event) {
            try {
                String typed = document.get(start, caret - start);
                return !typed.contains("(") && member.text().regionMatches(true, 0, typed, 0, typed.length());
            } catch (BadLocationException beforeTheDot) {
                return false;
            }
        }

        @Override
        public void apply(ITextViewer viewer, char trigger, int keys, int caret) {
            new CompletionProposal(member.text(), start, caret - start, 0).apply(viewer.getDocument());
        }

        @Override
        public void apply(IDocument document) {
            // The editor calls the other form, which knows the caret.
        }

        @Override
        public Point getSelection(IDocument document) {
            return new Point(start + member.caret(), 0);
        }

        @Override
        public String getDisplayString() {
            return member.label();
        }

        @Override
        public String getAdditionalProposalInfo() {
            return member.documentation().orElse(null);
        }

        @Override
        public Image getImage() {
            return GreedyPlugin.image(member.text().endsWith(")") ? "def" : "variable");
        }

        @Override
        public IContextInformation getContextInformation() {
            return null;
        }

        @Override
        public void selected(ITextViewer viewer, boolean smartToggle) {
            // Nothing is previewed.
        }

        @Override
        public void unselected(ITextViewer viewer) {
            // Nothing is previewed.
        }
    }
}
