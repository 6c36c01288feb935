package org.greedy.dsl.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.RuleBasedScanner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Index;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.Palette;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.files.OpenFiles;

/** Colours words by the lexer at once, and names by what the last analysis made of them. */
public final class Colours extends PresentationReconciler implements OpenFiles.Listener {
    /** The rest of a longer stretch stays plain, rather than keep the UI thread. */
    private static final int LONGEST_STRETCH = 200_000;

    private static final int LONGEST_COLOURED_LINE = 200;

    private ITextViewer viewer;
    private Analysis painted;

    public Colours() {
        setDocumentPartitioning(Partitions.NAME);
        Stream.concat(Partitions.TYPES.stream(), Stream.of(IDocument.DEFAULT_CONTENT_TYPE))
                .forEach(type -> {
                    Repairer repairer = new Repairer();
                    setDamager(repairer, type);
                    setRepairer(repairer, type);
                });
    }

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        super.install(viewer);
        GreedyPlugin.files().listen(viewer.getTextWidget(), this);
        viewer.addViewportListener(offset -> repaint());
        viewer.getTextWidget().addListener(SWT.Resize, event -> GreedyPlugin.later(this::repaint));
    }

    @Override
    protected void setDocumentToRepairers(IDocument document) {
        super.setDocumentToRepairers(document);
        Partitions.install(document);
    }

    @Override
    public void found(OpenFile file) {
        file.findings()
                .map(Findings::analysis)
                .filter(analysis -> file.text() == viewer.getDocument() && analysis != painted)
                .ifPresent(analysis -> {
                    painted = analysis;
                    repaint();
                });
    }

    private void repaint() {
        if (viewer.getTextWidget() != null && viewer.getDocument() != null) {
            // A line that shows only in part does not count as visible.
            int from = Math.max(0, viewer.getTopIndexStartOffset() - 1);
            int to = Math.min(viewer.getDocument().getLength(), viewer.getBottomIndexEndOffset() + 3);
            try {
                int start =
                        viewer.getDocument().getLineInformationOfOffset(from).getOffset();
                IRegion last = viewer.getDocument().getLineInformationOfOffset(to);
                ((ITextViewerExtension2) viewer)
                        .invalidateTextPresentation(start, last.getOffset() + last.getLength() - start);
            } catch (BadLocationException changing) {
                return;
            }
        }
    }

    private final class Repairer extends DefaultDamagerRepairer {
        Repairer() {
            super(new RuleBasedScanner());
        }

        @Override
        public void createPresentation(TextPresentation presentation, ITypedRegion region) {
            Palette palette = Palette.behind(viewer.getTextWidget());
            int start = region.getOffset();
            if (!region.getType().equals(IDocument.DEFAULT_CONTENT_TYPE)) {
                add(presentation, start, region.getLength(), Partitions.shadeOf(region.getType()), palette);
                return;
            }
            Optional<Index> index = GreedyPlugin.files()
                    .of(fDocument)
                    .flatMap(file -> file.model().latest())
                    .map(findings -> findings.analysis().index());
            int done = 0;
            for (Token token : tokensOf(start, Math.min(region.getLength(), LONGEST_STRETCH))) {
                Shade shade = Shade.of(token, start, index);
                if (shade != Shade.PLAIN && (shade != Shade.NUMBER || !isInLongLine(start + token.offset()))) {
                    add(presentation, start + done, token.offset() - done, Shade.PLAIN, palette);
                    add(presentation, start + token.offset(), token.text().length(), shade, palette);
                    done = token.end();
                }
            }
            add(presentation, start + done, region.getLength() - done, Shade.PLAIN, palette);
        }

        /** Only the whole text shows whether a word such as prove is a keyword. Until its analysis, the stretch guesses. */
        private List<Token> tokensOf(int start, int length) {
            String stretch = textOf(start, length);
            return GreedyPlugin.files()
                    .of(fDocument)
                    .flatMap(OpenFile::findings)
                    .filter(findings -> findings.analysis().source().text().startsWith(stretch, start))
                    .map(findings -> findings.analysis().index().softKeywords())
                    .map(keywords -> Token.allOf(stretch, offset -> keywords.contains(start + offset)))
                    .orElseGet(() -> Token.allOf(stretch));
        }

        /** The text widget crawls over a line with hundreds of colours, such as a row of a pasted table. */
        private boolean isInLongLine(int offset) {
            try {
                return fDocument.getLineInformationOfOffset(offset).getLength() > LONGEST_COLOURED_LINE;
            } catch (BadLocationException outside) {
                return true;
            }
        }

        private String textOf(int offset, int length) {
            try {
                return fDocument.get(offset, length);
            } catch (BadLocationException outside) {
                return "";
            }
        }

        private void add(TextPresentation presentation, int offset, int length, Shade shade, Palette palette) {
            if (length > 0) {
                presentation.addStyleRange(new StyleRange(
                        offset,
                        length,
                        palette.of(shade).orElse(null),
                        null,
                        shade == Shade.KEYWORD ? SWT.BOLD : SWT.NORMAL));
            }
        }
    }
}
