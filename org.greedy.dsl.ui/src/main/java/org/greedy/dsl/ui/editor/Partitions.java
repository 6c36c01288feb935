package org.greedy.dsl.ui.editor;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.rules.EndOfLineRule;
import org.eclipse.jface.text.rules.FastPartitioner;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.RuleBasedPartitionScanner;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.eclipse.jface.text.rules.Token;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.ui.GreedyPlugin;

/** Tells comments and strings from code, so that a keystroke has only its own line coloured again. */
final class Partitions {
    static final String NAME = GreedyPlugin.ID + ".partitions";
    static final List<String> TYPES = Stream.of(Shade.COMMENT, Shade.DOCUMENTATION, Shade.STRING)
            .map(Shade::name)
            .toList();

    private Partitions() {}

    static void install(IDocument document) {
        if (document instanceof IDocumentExtension3 partitioned && partitioned.getDocumentPartitioner(NAME) == null) {
            RuleBasedPartitionScanner scanner = new RuleBasedPartitionScanner();
            // The second star of a doc comment must not be the first of the end, as it is in an empty comment.
            scanner.setPredicateRules(new IPredicateRule[] {
                new EndOfLineRule("//", tokenOf(Shade.COMMENT)),
                new SingleLineRule("\"", "\"", tokenOf(Shade.STRING), (char) 0, true),
                new MultiLineRule("/** ", "*/", tokenOf(Shade.DOCUMENTATION), (char) 0, true),
                new MultiLineRule("/**\n", "*/", tokenOf(Shade.DOCUMENTATION), (char) 0, true),
                new MultiLineRule("/**\r", "*/", tokenOf(Shade.DOCUMENTATION), (char) 0, true),
                new MultiLineRule("/*", "*/", tokenOf(Shade.COMMENT), (char) 0, true)
            });
            FastPartitioner partitioner = new FastPartitioner(scanner, TYPES.toArray(String[]::new));
            partitioner.connect(document);
            partitioned.setDocumentPartitioner(NAME, partitioner);
        }
    }

    static Shade shadeOf(String type) {
        return Shade.valueOf(type);
    }

    private static IToken tokenOf(Shade shade) {
        return new Token(shade.name());
    }
}
