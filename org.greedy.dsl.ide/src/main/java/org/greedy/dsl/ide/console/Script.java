package org.greedy.dsl.ide.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/**
 * An input and all that a session has kept, as the text of one file. Each place in that text leads back to where it was
 * typed. The input comes first and the file's import last, since a console's earlier import hides a later one.
 */
final class Script {
    static final String SHOW = Keyword.SHOW + " ";

    private final Surroundings around;
    private final String lead;
    private final Span input;
    private final NavigableMap<Integer, Span> parts = new TreeMap<>();
    private final String text;

    Script(Span input, Collection<Span> kept, Surroundings around) {
        this(
                around,
                input,
                Stream.concat(kept.stream(), around.file().map(Path::getFileName).map(Script::importOf).stream()));
    }

    private Script(Surroundings around, Span input, Stream<Span> others) {
        this.input = input;
        this.around = around;
        lead = input.length() > 0 && Typed.isExpression(input.text()) ? SHOW : "";
        StringBuilder whole = new StringBuilder(lead);
        Stream.concat(Stream.of(input), others).forEachOrdered(part -> {
            parts.put(whole.length(), part);
            whole.append(part.text()).append('\n');
        });
        text = whole.toString();
    }

    static Span importOf(Path file) {
        return wholeOf(new Source(ConsoleSession.INPUT, Keyword.IMPORT + " \"" + file + '"'));
    }

    static Span wholeOf(Source source) {
        return new Span(source, 0, source.text().length());
    }

    /** Whether the input is an expression, which no keyword says what to do with. */
    boolean isBare() {
        return !lead.isEmpty();
    }

    /** The input is parsed alone, so that no error in it reaches into the text that follows. */
    List<Diagnostic> syntaxErrors() throws IOException {
        Frontend frontend = new Frontend(Map.of(Specifications.identityOf(around.console()), lead + input.text()));
        return frontend.syntaxErrorsOf(around.console()).stream()
                .map(error -> new Diagnostic(
                        originOf(error.span()),
                        true,
                        error.code(),
                        isBare() ? error.message().replace(" after 'show'", "") : error.message()))
                .toList();
    }

    Analysis analyse() throws IOException {
        Map<Path, String> texts = new HashMap<>(around.texts());
        texts.put(Specifications.identityOf(around.console()), text);
        return Analysis.of(around.console(), texts);
    }

    boolean isInInput(Span span) {
        return span.source().isConsole() && span.offset() <= lead.length() + input.length();
    }

    Diagnostic locate(Diagnostic diagnostic) {
        Source source = diagnostic.span().source();
        if (!source.isConsole()) {
            return diagnostic;
        }
        return diagnostic.at(source.text().equals(text) ? originOf(diagnostic.span()) : input);
    }

    /** The same without the parts that some places lie in, none of which is the input. */
    Script without(List<Span> places) {
        NavigableMap<Integer, Span> rest = new TreeMap<>(parts.tailMap(lead.length(), false));
        places.forEach(place -> rest.remove(parts.floorKey(place.offset())));
        return new Script(around, input, rest.values().stream());
    }

    Span originOf(Span span) {
        int start = Math.max(span.offset(), lead.length());
        Map.Entry<Integer, Span> entry = parts.floorEntry(start);
        Span part = entry.getValue();
        int from = Math.min(start - entry.getKey(), part.length());
        int to = Math.min(Math.max(from, span.end() - entry.getKey()), part.length());
        return new Span(part.source(), part.offset() + from, to - from);
    }
}
