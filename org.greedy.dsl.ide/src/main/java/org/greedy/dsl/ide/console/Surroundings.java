package org.greedy.dsl.ide.console;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.greedy.dsl.source.Source;

/**
 * The file whose names a console sees. Paths in inputs start from its folder.
 *
 * @param texts what the open editors hold, in place of their files
 */
public record Surroundings(Optional<Path> file, Map<Path, String> texts) {
    public static final Surroundings NONE = new Surroundings(Optional.empty(), Map.of());

    /** Where the console's own text would lie, if it were a file. */
    Path console() {
        return file.map(seen -> seen.resolveSibling(Source.CONSOLE)).orElse(Path.of(Source.CONSOLE));
    }
}
