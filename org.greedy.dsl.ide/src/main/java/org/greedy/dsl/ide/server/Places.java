package org.greedy.dsl.ide.server;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Translates between files and spans, and the protocol's URIs and ranges. Columns count UTF-16 units, as Java's do. */
final class Places {
    private final Optional<Path> prelude;
    /** How the client spells each open file. */
    private final Map<Path, String> uris = new ConcurrentHashMap<>();

    Places(Optional<Path> prelude) {
        this.prelude = prelude;
    }

    /** A text that has no file yet stands for one that is not there. */
    static Path pathOf(String uri) {
        try {
            return Specifications.identityOf(Path.of(URI.create(uri.replace(" ", "%20"))));
        } catch (IllegalArgumentException | FileSystemNotFoundException noFile) {
            return Specifications.identityOf(Path.of(uri.replaceAll("[^\\p{Alnum}]", "-")));
        }
    }

    Path open(String uri) {
        Path file = pathOf(uri);
        uris.put(file, uri);
        return file;
    }

    void close(String uri) {
        uris.remove(pathOf(uri));
    }

    String uriOf(Path file) {
        return uris.getOrDefault(file, file.toUri().toString());
    }

    /** Empty for the prelude, unless there is a copy to open. */
    Optional<Location> locationOf(Span span) {
        Optional<Path> file = span.source().isPrelude() ? prelude : Optional.of(Analysis.identityOf(span.source()));
        return file.map(found -> new Location(uriOf(found), rangeOf(span)));
    }

    static Range rangeOf(Span span) {
        return new Range(positionOf(span.source(), span.offset()), positionOf(span.source(), span.end()));
    }

    static Position positionOf(Source source, int offset) {
        int line = source.lineOf(offset);
        return new Position(line - 1, offset - source.startOf(line));
    }

    /** A position past the end of its line, or of the text, stands for that end. */
    static int offsetOf(Source source, Position position) {
        int line = Math.max(0, position.getLine()) + 1;
        return line > source.lineCount()
                ? source.text().length()
                : source.startOf(line)
                        + Math.max(0, Math.min(position.getCharacter(), source.endOf(line) - source.startOf(line)));
    }

    static List<TextEdit> editsOf(List<Edit> edits) {
        return edits.stream()
                .map(edit -> new TextEdit(rangeOf(edit.span()), edit.text()))
                .toList();
    }
}
