package org.greedy.dsl.ide.assist;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;

/**
 * A check, rewritten as a prove.
 *
 * @param edits ascending, in the text of the check
 * @param analysis of the text that they give
 * @param prove the new statement in that text
 */
record CheckAsProve(List<Edit> edits, Analysis analysis, Span prove) {
    /**
     * The plainest rewriting that leaves every other statement as it is. Prove is no reserved word, so an open range
     * may take it for its end. An empty label guards the new word, and a window that stays guards one that follows.
     */
    static Optional<CheckAsProve> of(Analysis before, Span check) {
        List<Token> tokens = Token.allOf(check.text());
        Span keyword = new Span(check.source(), check.offset(), tokens.get(0).end());
        List<Edit> words =
                List.of(new Edit(keyword, Keyword.PROVE.toString()), new Edit(keyword, Keyword.PROVE + " \"\""));
        return Stream.concat(
                        windowOf(check, tokens).stream()
                                .flatMap(window -> words.stream().map(word -> List.of(word, new Edit(window, "")))),
                        words.stream().map(List::of))
                .flatMap(edits -> attempt(before, check, edits).stream())
                .findFirst();
    }

    /** With the white space before it, unless that ends a comment. */
    private static Optional<Span> windowOf(Span check, List<Token> tokens) {
        return IntStream.range(1, tokens.size())
                .filter(i -> tokens.get(i).is("below"))
                .mapToObj(i -> tokens.get(i - 1).text().startsWith("//")
                        ? tokens.get(i).offset()
                        : tokens.get(i - 1).end())
                .map(start -> new Span(check.source(), check.offset() + start, check.length() - start))
                .findFirst();
    }

    private static Optional<CheckAsProve> attempt(Analysis before, Span check, List<Edit> edits) {
        Map<Path, String> texts = new HashMap<>(before.texts());
        texts.put(before.file(), Edit.apply(before.source().text(), edits));
        Analysis after = Usages.analyse(before.file(), texts).orElseThrow();
        List<Section> old = before.index().sections();
        List<Section> sections = after.index().sections();
        boolean keepsOthers = sections.size() == old.size()
                && IntStream.range(0, old.size())
                        .allMatch(i -> old.get(i).span().equals(check)
                                || old.get(i)
                                        .span()
                                        .text()
                                        .equals(sections.get(i).span().text()));
        return after.index()
                .sectionAt(check.offset())
                .map(Section::span)
                .filter(prove -> keepsOthers && after.fingerprintOf(prove).isPresent())
                .map(prove -> new CheckAsProve(edits, after, prove));
    }
}
