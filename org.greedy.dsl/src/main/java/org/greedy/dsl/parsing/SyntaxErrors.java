package org.greedy.dsl.parsing;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.parser.IParser;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** What stands between one text and its tree: a reason not to parse it at all, or else its broken statements. */
public final class SyntaxErrors {
    private Optional<Diagnostic> refusal;
    private Optional<Recovery> recovery = Optional.empty();

    SyntaxErrors(Optional<Diagnostic> refusal) {
        this.refusal = refusal;
    }

    void refuseAsTooDeep(Span span) {
        String message = "this is nested too deeply: the limits are 1,000 brackets, and 5,000 operators in a row";
        refusal = refusal.or(() -> Optional.of(Diagnostic.error(span, Codes.TOO_DEEP, message)));
    }

    void refuseAsTooLarge(Span span) {
        String message = "this file is too large for the memory; read long tables with load, or set GREEDY_OPTS=-Xmx8g";
        refusal = refusal.or(() -> Optional.of(Diagnostic.error(span, Codes.TOO_LARGE, message)));
    }

    boolean isRefused() {
        return refusal.isPresent();
    }

    void recover(Source source, Set<Integer> softKeywords, IParser parser) {
        recovery = Optional.of(new Recovery(source, softKeywords, parser));
    }

    /** What the parser is to read. */
    String textOf(Source source) {
        return isRefused() ? "" : recovery.map(Recovery::repaired).orElse(source.text());
    }

    /** The first error of each statement. */
    public List<Diagnostic> diagnostics() {
        return refusal.map(List::of).or(() -> recovery.map(Recovery::errors)).orElse(List.of());
    }

    Optional<Span> brokenAround(Span name) {
        List<Span> broken = broken();
        int found = Collections.binarySearch(broken, name, Comparator.comparingInt(Span::offset));
        return Optional.of(found >= 0 ? found : -found - 2)
                .filter(index -> index >= 0)
                .map(broken::get)
                .filter(span -> span.contains(name));
    }

    /** The stretches that do not parse, in order. Of a declaration among them, the tree has only the name. */
    public List<Span> broken() {
        return refusal.map(error -> error.span().source())
                .map(source -> List.of(new Span(source, 0, source.text().length())))
                .or(() -> recovery.map(Recovery::broken))
                .orElse(List.of());
    }
}
