package org.greedy.dsl.ide.runs;

import com.google.common.hash.HashCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.files.SpecificationFiles;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Budget;

/** Reads the files of a run, and lists their questions and their errors. */
final class Agenda {
    private static final int LONGEST_TITLE = 100;

    /** A file that was read, with the entry of each of its program's questions. */
    record Part(Analysis analysis, List<Entry> questions) {}

    private record Line(String title, Outcome outcome, Optional<HashCode> fingerprint) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Deque<Part> parts = new ArrayDeque<>();

    /** A folder stands for the specifications below it, and a text for its file. The budget is for checking clauses. */
    Agenda(List<Path> targets, Map<Path, String> texts, Budget budget, Consumer<Path> beginning) {
        List<Path> files = targets.stream()
                .flatMap(target -> Files.isDirectory(target)
                        ? SpecificationFiles.below(target, this::unreadable).stream()
                        : Stream.of(target))
                .map(Specifications::identityOf)
                .distinct()
                .toList();
        for (Path file : files) {
            beginning.accept(file);
            try {
                if (Files.exists(file) && !Files.isRegularFile(file)) {
                    // Reading a pipe or a device might never end.
                    throw new IOException("it is no regular file");
                }
                read(Analysis.of(file, texts), budget);
            } catch (IOException problem) {
                unreadable(file, problem);
            }
        }
    }

    List<Entry> entries() {
        return entries;
    }

    /** A run takes them out, so that a file's analysis is freed after its turn. */
    Deque<Part> parts() {
        return parts;
    }

    private void unreadable(Path file, IOException problem) {
        Span start = new Span(new Source(file.toString(), ""), 0, 0);
        String text = "error: cannot read it: " + FileProblems.describe(problem);
        add(
                file,
                new Line(
                        String.valueOf(file.getFileName()),
                        Outcome.without(start, Outcome.State.ERROR, text),
                        Optional.empty()));
    }

    private void read(Analysis analysis, Budget budget) {
        List<Line> lines = new ArrayList<>();
        NavigableSet<Integer> listed = new TreeSet<>();
        List<Question> questions = analysis.program().questions();
        for (int i = 0; i < questions.size(); i++) {
            Question question = questions.get(i);
            lines.add(new Line(
                    question.title(),
                    Outcome.without(question.span(), Outcome.State.WAITING, "…"),
                    Optional.of(analysis.questions().get(i))));
        }
        errorsOf(analysis, budget).map(Agenda::lineOf).forEach(lines::add);
        lines.forEach(line -> listed.add(line.outcome().statement().offset()));
        for (Section section : analysis.index().sections()) {
            Span span = section.span();
            if (section.keyword().filter(Keyword::asks).isPresent()
                    && listed.subSet(span.offset(), span.end()).isEmpty()) {
                String text = "not run: " + section.fault().orElse("the file") + " has an error";
                lines.add(new Line(
                        section.title(), Outcome.without(span, Outcome.State.BLOCKED, text), Optional.empty()));
            }
        }
        lines.sort(Comparator.comparingInt(line -> line.outcome().statement().offset()));
        int first = entries.size();
        lines.forEach(line -> add(analysis.file(), line));
        parts.add(new Part(
                analysis,
                entries.subList(first, entries.size()).stream()
                        .filter(Entry::isOpen)
                        .toList()));
    }

    private static Stream<Diagnostic> errorsOf(Analysis analysis, Budget budget) {
        Span start = new Span(analysis.source(), 0, 0);
        return Stream.concat(
                        analysis.diagnostics().stream(),
                        new Evaluation(analysis.program(), budget).checkClauses().stream())
                .filter(Diagnostic::isError)
                .map(error -> error.span().source() == analysis.source() ? error : error.quotedAt(start));
    }

    /** An error goes by the text of its line. */
    private static Line lineOf(Diagnostic error) {
        Source source = error.span().source();
        int line = error.span().line();
        Span whole = new Span(source, source.startOf(line), source.endOf(line) - source.startOf(line));
        return new Line(
                whole.excerpt(LONGEST_TITLE),
                Outcome.without(error.span(), Outcome.State.ERROR, "error: " + error.message()),
                Optional.empty());
    }

    private void add(Path file, Line line) {
        entries.add(new Entry(
                entries.size(), file, line.title(), line.outcome(), line.fingerprint(), Optional.empty(), false));
    }
}
