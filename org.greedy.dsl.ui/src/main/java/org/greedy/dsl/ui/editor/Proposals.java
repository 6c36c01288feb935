package org.greedy.dsl.ui.editor;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.jface.text.templates.DocumentTemplateContext;
import org.eclipse.jface.text.templates.GlobalTemplateVariables;
import org.eclipse.jface.text.templates.Template;
import org.eclipse.jface.text.templates.TemplateContext;
import org.eclipse.jface.text.templates.TemplateContextType;
import org.eclipse.jface.text.templates.TemplateProposal;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.ide.assist.Proposal;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ui.GreedyPlugin;

/** Completion. The Generic Editor asks for it off the UI thread. */
public final class Proposals implements IContentAssistProcessor {
    private final TemplateContextType fields = new TemplateContextType(GreedyPlugin.ID);

    public Proposals() {
        fields.addResolver(new GlobalTemplateVariables.Cursor());
    }

    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int caret) {
        IDocument document = viewer.getDocument();
        return GreedyPlugin.files().of(document).stream()
                .flatMap(file -> {
                    String text = document.get();
                    Analysis analysis = (Display.getCurrent() == null
                                    ? Optional.of(file.model().current())
                                    : file.model().latest())
                            .map(Findings::analysis)
                            .orElse(null);
                    return analysis == null || caret > text.length()
                            ? Stream.empty()
                            : itemsOf(Completion.at(text, caret, analysis), document, caret);
                })
                .toArray(ICompletionProposal[]::new);
    }

    /** For a text that is no file, such as the console's input. */
    public ICompletionProposal[] of(Completion completion, IDocument document, int caret) {
        return itemsOf(completion, document, caret).toArray(ICompletionProposal[]::new);
    }

    private Stream<Item> itemsOf(Completion completion, IDocument document, int caret) {
        Region typed = new Region(completion.start(), caret - completion.start());
        String lineEnd = TextUtilities.getDefaultLineDelimiter(document);
        return completion.proposals().stream()
                .map(proposal -> new Item(
                        proposal,
                        new Template(
                                proposal.label(),
                                "",
                                GreedyPlugin.ID,
                                proposal.template().replace("\n", lineEnd),
                                false),
                        new DocumentTemplateContext(fields, document, typed.getOffset(), typed.getLength()),
                        typed));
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

    private static final class Item extends TemplateProposal
            implements ICompletionProposalExtension5, ICompletionProposalExtension6 {
        private final Proposal proposal;

        Item(Proposal proposal, Template template, TemplateContext context, IRegion typed) {
            super(template, context, typed, null);
            this.proposal = proposal;
            setInformationControlCreator(NoteControl.FOR_PROPOSALS);
        }

        @Override
        public Image getImage() {
            return GreedyPlugin.image(proposal.role().map(Icons::of).orElse("keyword"));
        }

        @Override
        public String getDisplayString() {
            return proposal.inOneLine();
        }

        @Override
        public StyledString getStyledDisplayString() {
            return new StyledString(proposal.label())
                    .append(
                            getDisplayString()
                                    .substring(Math.min(
                                            proposal.label().length(),
                                            getDisplayString().length())),
                            StyledString.QUALIFIER_STYLER);
        }

        @Override
        public String getAdditionalProposalInfo() {
            return proposal.documentation();
        }

        @Override
        public Object getAdditionalProposalInfo(IProgressMonitor monitor) {
            return proposal.detail().isEmpty() && proposal.documentation().isEmpty()
                    ? null
                    : new Hover(null, proposal.detail(), proposal.documentation(), "");
        }
    }
}
