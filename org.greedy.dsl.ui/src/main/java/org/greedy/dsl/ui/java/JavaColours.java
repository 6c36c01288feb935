package org.greedy.dsl.ui.java;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.ICharacterScanner;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.RuleBasedPartitionScanner;
import org.eclipse.jface.text.rules.RuleBasedScanner;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.Palette;

/** Colours Java by its words alone, in the shades of a Greedy file. */
public final class JavaColours extends PresentationReconciler {
    private static final String PARTITIONS = GreedyPlugin.ID + ".javaPartitions";
    private static final List<String> TYPES = Stream.of(Shade.COMMENT, Shade.DOCUMENTATION, Shade.STRING)
            .map(Shade::name)
            .toList();
    private static final Pattern WORD = Pattern.compile("\\d[\\w.]*|@?\\p{javaJavaIdentifierPart}+");

    /** These are keywords only in places, so Java's own list leaves them out. */
    private static final Set<String> SOFT_KEYWORDS = Set.of("var", "record", "sealed", "permits", "yield");

    /** The text widget crawls over a line with hundreds of colours, so the code on a longer one stays plain. */
    private static final int LONGEST_COLOURED_LINE = 400;

    private ITextViewer viewer;
    private Palette palette;

    /** Matches brackets, passing over those in comments and strings. */
    public static final class Brackets extends DefaultCharacterPairMatcher {
        public Brackets() {
            super("()[]{}".toCharArray(), PARTITIONS, true);
        }
    }

    public JavaColours() {
        setDocumentPartitioning(PARTITIONS);
        Stream.concat(TYPES.stream(), Stream.of(IDocument.DEFAULT_CONTENT_TYPE)).forEach(type -> {
            Repairer repairer = new Repairer();
            setDamager(repairer, type);
            setRepairer(repairer, type);
        });
    }

    @Override
    public void install(ITextViewer textViewer) {
        viewer = textViewer;
        palette = Palette.behind(viewer.getTextWidget());
        super.install(viewer);
        viewer.getTextWidget().addPaintListener(event -> followBackground());
    }

    /** A theme sets the background after the text is first coloured, and tells nobody. */
    private void followBackground() {
        Palette now = Palette.behind(viewer.getTextWidget());
        if (!now.equals(palette)) {
            palette = now;
            GreedyPlugin.later(viewer::invalidateTextPresentation);
        }
    }

    @Override
    protected void setDocumentToRepairers(IDocument document) {
        super.setDocumentToRepairers(document);
        if (document instanceof IDocumentExtension3 text && text.getDocumentPartitioner(PARTITIONS) == null) {
            IToken comment = new Token(Shade.COMMENT.name());
            IToken string = new Token(Shade.STRING.name());
            RuleBasedPartitionScanner scanner = new RuleBasedPartitionScanner();
            scanner.setPredicateRules(new IPredicateRule[] {
                new EndOfLineRule("//", comment),
                new MultiLineRule("\"\"\"", "\"\"\"", string, '\\', true),
                new SingleLineRule("\"", "\"", string, '\\', true),
                new SingleLineRule("'", "'", string, '\\', true),
                // An empty comment, which would otherwise open a doc comment.
                new SingleLineRule("/**/", "", comment) {
                    @Override
                    protected boolean endSequenceDetected(ICharacterScanner characters) {
                        return true;
                    }
                },
                new MultiLineRule("/**", "*/", new Token(Shade.DOCUMENTATION.name()), (char) 0, true),
                new MultiLineRule("/*", "*/", comment, (char) 0, true)
            });
            FastPartitioner partitioner = new FastPartitioner(scanner, TYPES.toArray(String[]::new));
            partitioner.connect(document);
            text.setDocumentPartitioner(PARTITIONS, partitioner);
        }
    }

    private static Shade shadeOf(String word, boolean isCalled) {
        char first = word.charAt(0);
        if (Character.isDigit(first)) {
            return Shade.NUMBER;
        } else if (first == '@') {
            return Shade.PROPERTY;
        } else if (SourceVersion.isKeyword(word) || SOFT_KEYWORDS.contains(word) && !isCalled) {
            return Shade.KEYWORD;
        } else if (isCalled) {
            return Shade.FUNCTION;
        }
        return Character.isUpperCase(first) && word.chars().anyMatch(Character::isLowerCase)
                ? Shade.TABLE
                : Shade.PLAIN;
    }

    private final class Repairer extends DefaultDamagerRepairer {
        Repairer() {
            super(new RuleBasedScanner());
        }

        @Override
        public void createPresentation(TextPresentation presentation, ITypedRegion region) {
            int start = region.getOffset();
            if (TYPES.contains(region.getType())) {
                add(presentation, start, region.getLength(), Shade.valueOf(region.getType()));
                return;
            }
            int done = 0;
            try {
                String code = fDocument.get(start, region.getLength());
                for (Matcher word = WORD.matcher(code); word.find(); ) {
                    Shade shade = shadeOf(word.group(), code.startsWith("(", word.end()));
                    int line = fDocument.getLineOfOffset(start + word.start());
                    if (shade != Shade.PLAIN && fDocument.getLineLength(line) <= LONGEST_COLOURED_LINE) {
                        add(presentation, start + done, word.start() - done, Shade.PLAIN);
                        add(presentation, start + word.start(), word.end() - word.start(), shade);
                        done = word.end();
                    }
                }
            } catch (BadLocationException changing) {
                return;
            }
            add(presentation, start + done, region.getLength() - done, Shade.PLAIN);
        }

        private void add(TextPresentation presentation, int offset, int length, Shade shade) {
            if (length > 0) {
                int style = shade == Shade.KEYWORD ? SWT.BOLD : SWT.NORMAL;
                presentation.addStyleRange(
                        new StyleRange(offset, length, palette.of(shade).orElse(null), null, style));
            }
        }
    }
}
