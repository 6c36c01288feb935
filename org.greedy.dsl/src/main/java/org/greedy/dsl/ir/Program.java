package org.greedy.dsl.ir;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;

/**
 * One file, lowered, with everything that it needs from its imports and the prelude. It holds nothing of EMF.
 *
 * @param routines the file's own first, in the order written
 * @param tableFiles those that it loads
 */
public record Program(
        Source source,
        Optional<String> javaPackage,
        Map<Signature, Routine> routines,
        List<Question> questions,
        List<TableFile> tableFiles) {

    /** The files that cannot be loaded. The rest of the program still runs, but no Java is generated. */
    public List<Diagnostic> missingTables() {
        return tableFiles.stream().flatMap(file -> file.problem().stream()).toList();
    }

    public List<Routine> ownRoutines() {
        return routines.values().stream()
                .filter(routine -> routine.signature().source() == source)
                .toList();
    }
}
