package org.greedy.dsl.ide.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.greedy.dsl.core.Callee;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Joins what is kept of an earlier analysis with what has been found anew, in the order of the text. */
final class Merger {
    /** The statements that are kept, by their offsets in the earlier text. */
    private final NavigableMap<Integer, Span> statements = new TreeMap<>();

    private final Relocation kept;
    private final Relocation fresh;

    Merger(List<Span> statements, Relocation kept, Relocation fresh) {
        statements.forEach(span -> this.statements.put(span.offset(), span));
        this.kept = kept;
        this.fresh = fresh;
    }

    private boolean isKept(Span span) {
        Map.Entry<Integer, Span> statement = statements.floorEntry(span.offset());
        return statement != null && statement.getValue().contains(span);
    }

    <T> List<T> of(Collection<T> earlier, Collection<T> found, Function<T, Span> place) {
        return Stream.concat(
                        earlier.stream()
                                .filter(each -> isKept(place.apply(each)))
                                .map(kept::of),
                        found.stream().map(fresh::of))
                .sorted(Comparator.comparingInt(each -> place.apply(each).offset()))
                .toList();
    }

    Index of(Index earlier, Index found, Source source) {
        earlier.visible().forEach((name, symbol) -> {
            if (!isKept(symbol.span()) && found.visible().containsKey(name)) {
                kept.replace(symbol, fresh.of(found.visible().get(name)));
            }
        });
        Map<String, Symbol> visible = new LinkedHashMap<>();
        List<Symbol> all = of(earlier.visible().values(), found.visible().values(), Symbol::span);
        all.stream()
                .filter(symbol -> symbol.span().source() == source)
                .forEach(symbol -> visible.put(symbol.name(), symbol));
        found.visible().forEach((name, symbol) -> visible.putIfAbsent(name, fresh.of(symbol)));
        Map<Span, Source> imports = new HashMap<>();
        found.imports().forEach((statement, imported) -> imports.put(fresh.of(statement), fresh.of(imported)));
        Source before = statements.isEmpty()
                ? source
                : statements.firstEntry().getValue().source();
        Set<Integer> softKeywords = new HashSet<>(found.softKeywords());
        earlier.softKeywords().stream()
                .map(offset -> new Span(before, offset, 1))
                .filter(this::isKept)
                .forEach(word -> softKeywords.add(kept.of(word).offset()));
        return new Index(
                of(earlier.occurrences(), found.occurrences(), Occurrence::span),
                visible,
                of(earlier.sections(), found.sections(), Section::span),
                imports,
                softKeywords);
    }

    /** Of other files it has the declarations that are still reached. */
    Theory of(Theory earlier, Theory found) {
        Source source = fresh.of(found.source());
        Map<Callee, Statement.Declaration> declarations = new LinkedHashMap<>();
        Map<Callee, Statement.Declaration> others = new HashMap<>();
        earlier.declarations().values().stream()
                .filter(each -> each.extent().source() != earlier.source())
                .map(kept::of)
                .forEach(each -> others.put(each.head().callee(), each));
        for (Statement.Declaration each :
                of(earlier.declarations().values(), found.declarations().values(), Statement::extent)) {
            (each.extent().source() == source ? declarations : others)
                    .put(each.head().callee(), each);
        }
        List<Statement.Query> queries = of(earlier.queries(), found.queries(), Statement::extent);
        Deque<Statement> waiting = new ArrayDeque<>(queries);
        waiting.addAll(declarations.values());
        while (!waiting.isEmpty()) {
            for (Callee callee : waiting.remove().callees()) {
                if (!declarations.containsKey(callee)) {
                    declarations.put(callee, others.get(callee));
                    waiting.add(others.get(callee));
                }
            }
        }
        return new Theory(
                source,
                found.javaPackage(),
                Collections.unmodifiableMap(declarations),
                queries,
                fresh.of(found.tableFiles()));
    }
}
