package org.greedy.dsl.ide.analysis;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/**
 * The names and the structure of a file, copied out of its tree so that any thread may read them.
 *
 * @param occurrences in the order of the text
 * @param visible the declarations that the file can name, the nearest first
 * @param softKeywords the offsets at which a word that is not reserved is a keyword
 */
public record Index(
        List<Occurrence> occurrences,
        Map<String, Symbol> visible,
        List<Section> sections,
        Map<Span, Source> imports,
        Set<Integer> softKeywords) {
    /** The name that a caret is in, or touches. */
    public Optional<Occurrence> at(int caret) {
        return from(caret).limit(1).filter(found -> found.span().touches(caret)).findFirst();
    }

    public Stream<Occurrence> within(Span span) {
        return from(span.offset() + 1).takeWhile(name -> span.contains(name.span()));
    }

    /** The names that do not end before an offset. */
    private Stream<Occurrence> from(int caret) {
        int low = 0;
        int high = occurrences.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (occurrences.get(middle).span().end() < caret) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return occurrences.subList(low, occurrences.size()).stream();
    }

    /** What a word stands for, in a text that may have been edited since. */
    public Optional<Symbol> symbolOf(String word, int offset) {
        return at(offset)
                .map(Occurrence::symbol)
                .filter(symbol -> symbol.name().equals(word))
                .or(() -> Optional.ofNullable(visible.get(word)));
    }

    /** The statement that a caret is in, or that ends on its line. */
    public Optional<Section> sectionAt(int caret) {
        return sections.stream()
                .filter(section -> section.span().offset() <= caret)
                .reduce((earlier, later) -> later)
                .filter(section -> {
                    Source source = section.span().source();
                    return source.lineOf(caret) <= source.lineOf(section.span().end());
                });
    }
}
