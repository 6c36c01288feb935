package org.greedy.dsl.ide.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.Draft;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/**
 * What the front end finds in one text, copied out of its tree.
 *
 * @param sources the file, then all that it imports
 * @param isImported whether one of those imports the file in turn
 */
record Examination(
        List<Source> sources,
        boolean isImported,
        List<Diagnostic> diagnostics,
        List<Span> broken,
        Index index,
        Theory theory) {
    /** It needs a deep stack. */
    static Examination of(Path file, Map<Path, String> texts) throws IOException {
        Draft draft = new Frontend(texts).draft(file);
        return new Examination(
                draft.files().stream().map(each -> each.source()).toList(),
                draft.isImported(),
                draft.diagnostics(),
                draft.file().syntax().broken(),
                new Indexer(draft).index(),
                draft.theory());
    }

    List<Source> imported() {
        return sources.stream().skip(1).filter(source -> !source.isPrelude()).toList();
    }
}
