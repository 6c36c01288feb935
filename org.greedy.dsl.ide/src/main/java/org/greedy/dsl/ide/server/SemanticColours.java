package org.greedy.dsl.ide.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Shade;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.Source;

/** The shades of a text, as the protocol's semantic tokens. */
final class SemanticColours {
    /** In the order of the shades. */
    private static final List<String> NAMES = List.of(
            "keyword",
            "number",
            "string",
            "comment",
            "comment",
            "class",
            "property",
            "function",
            "parameter",
            "variable");

    private static final List<String> TYPES = NAMES.stream().distinct().toList();

    static final SemanticTokensLegend LEGEND = new SemanticTokensLegend(TYPES, List.of("documentation"));

    private SemanticColours() {}

    /** A token may not cross the end of a line, so a comment comes in pieces. */
    static SemanticTokens of(Analysis analysis) {
        Source source = analysis.source();
        List<Integer> data = new ArrayList<>();
        Position last = new Position(0, 0);
        for (Token token : Token.allOf(source.text())) {
            Shade shade = Shade.of(token, 0, Optional.of(analysis.index()));
            Position start = Places.positionOf(source, token.offset());
            for (String piece : shade == Shade.PLAIN
                    ? List.<String>of()
                    : token.text().lines().toList()) {
                if (!piece.isEmpty()) {
                    int down = start.getLine() - last.getLine();
                    data.addAll(List.of(
                            down,
                            start.getCharacter() - (down == 0 ? last.getCharacter() : 0),
                            piece.length(),
                            TYPES.indexOf(NAMES.get(shade.ordinal())),
                            shade == Shade.DOCUMENTATION ? 1 : 0));
                    last = start;
                }
                start = new Position(start.getLine() + 1, 0);
            }
        }
        return new SemanticTokens(data);
    }
}
