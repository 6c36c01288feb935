package org.greedy.dsl.ide.assist;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.greedy.dsl.files.SpecificationFiles;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Occurrence;
import org.greedy.dsl.ide.analysis.Symbol;
import org.greedy.dsl.parsing.Specifications;

/** Where a name is used, in all the files that can see it. */
public final class Usages {
    private final Symbol symbol;
    private final List<Analysis> analyses = new ArrayList<>();

    /** Besides the open files and the declaring one, it searches those below some folders. It is not for a UI thread. */
    public Usages(
            Analysis analysis,
            Symbol symbol,
            Map<Path, String> texts,
            Collection<Path> folders,
            BooleanSupplier cancelled) {
        this.symbol = symbol;
        analyses.add(analysis);
        if (symbol.role().isLocal()) {
            return;
        }
        Set<Path> files = new TreeSet<>(texts.keySet());
        analysis.imported().forEach(source -> files.add(Analysis.identityOf(source)));
        Stream.concat(folders.stream(), Stream.of(analysis.file().getParent()))
                .flatMap(folder -> SpecificationFiles.below(folder, (other, unreadable) -> {}).stream())
                .forEach(file -> files.add(Specifications.identityOf(file)));
        files.remove(analysis.file());
        for (Path file : files) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            analyse(file, texts)
                    .filter(other -> symbol.isLibrary()
                            || other.files()
                                    .contains(Analysis.identityOf(symbol.span().source())))
                    .ifPresent(analyses::add);
        }
    }

    static Optional<Analysis> analyse(Path file, Map<Path, String> texts) {
        try {
            return Optional.of(Analysis.of(file, texts));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    List<Analysis> analyses() {
        return analyses;
    }

    public List<Occurrence> occurrences() {
        return analyses.stream().flatMap(analysis -> in(analysis).stream()).toList();
    }

    List<Occurrence> in(Analysis analysis) {
        return analysis.index().occurrences().stream()
                .filter(occurrence -> isSame(occurrence.symbol()))
                .toList();
    }

    private boolean isSame(Symbol other) {
        return other.span().offset() == symbol.span().offset()
                && other.name().equals(symbol.name())
                && other.isLibrary() == symbol.isLibrary()
                && (symbol.isLibrary()
                        || Analysis.identityOf(other.span().source())
                                .equals(Analysis.identityOf(symbol.span().source())));
    }
}
