package org.greedy.dsl;

import java.util.List;
import java.util.Map;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Statement;
import org.greedy.dsl.translation.Translation;
import org.greedy.dsl.validation.Faults;

/**
 * A file as it is being written, mistakes and all. It holds a tree, so it belongs to one thread, with a deep stack.
 *
 * @param files the file, then all that it imports
 * @param isImported whether one of those imports the file in turn
 * @param imports the file that each import statement names, if it can be read
 * @param visible the declarations that it can name
 * @param diagnostics its own; the first error of an imported file stands at the import
 */
public record Draft(
        GreedyResource file,
        List<GreedyResource> files,
        boolean isImported,
        Map<Span, Source> imports,
        List<Declaration> visible,
        List<Diagnostic> diagnostics,
        Faults faults) {
    /** All of the file that no error stops. */
    public Theory theory() {
        return Translation.translate(file, runnable());
    }

    List<Statement> runnable() {
        return file.statements().stream()
                .filter(statement -> faults.causeFor(statement).isEmpty())
                .toList();
    }
}
