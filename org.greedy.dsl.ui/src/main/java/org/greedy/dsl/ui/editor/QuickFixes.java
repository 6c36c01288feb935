package org.greedy.dsl.ui.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.ide.assist.Fix;
import org.greedy.dsl.ide.assist.ProveIt;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ui.GreedyPlugin;

/** What Ctrl+1 offers on a line: the fixes for its errors, and to prove its check or run it fully. */
public final class QuickFixes implements IQuickAssistProcessor {
    private record Action(String title, String icon, Runnable work) implements ICompletionProposal {
        @Override
        public void apply(IDocument document) {
            work.run();
        }

        @Override
        public Point getSelection(IDocument document) {
            return null;
        }

        @Override
        public String getAdditionalProposalInfo() {
            return null;
        }

        @Override
        public String getDisplayString() {
            return title;
        }

        @Override
        public Image getImage() {
            return GreedyPlugin.image(icon);
        }

        @Override
        public IContextInformation getContextInformation() {
            return null;
        }
    }

    @Override
    public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
        List<ICompletionProposal> proposals = new ArrayList<>();
        GreedyPlugin.files().of(context.getSourceViewer().getDocument()).ifPresent(file -> {
            file.findings().map(Findings::analysis).ifPresent(analysis -> {
                int line = analysis.source().lineOf(context.getOffset());
                for (Fix fix : Fix.onLines(analysis, line, line)) {
                    Edit edit = fix.edit();
                    proposals.add(new CompletionProposal(
                            edit.text(),
                            edit.span().offset(),
                            edit.span().length(),
                            edit.text().length(),
                            GreedyPlugin.image("fix"),
                            fix.title(),
                            null,
                            null));
                }
            });
            ProofAttempt.at(file, context.getOffset())
                    .ifPresent(attempt -> proposals.add(new Action(ProveIt.TITLE, "prove", attempt::schedule)));
            FullRun.at(file, context.getOffset())
                    .ifPresent(run -> proposals.add(new Action("Run fully", "check", run::schedule)));
        });
        return proposals.toArray(ICompletionProposal[]::new);
    }

    @Override
    public boolean canFix(Annotation annotation) {
        return false;
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
        return true;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }
}
