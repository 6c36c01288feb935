package org.greedy.dsl.ide.sweeps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.files.Originals;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.sweeps.Sweep;
import org.greedy.dsl.sweeps.SweepProblem;
import org.greedy.dsl.sweeps.SweepRun;
import org.greedy.dsl.sweeps.Workers;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Progress;

/**
 * A sweep as the user has asked for it.
 *
 * @param file the specification whose names the expression may use
 */
public record Launch(
        Optional<Path> file, String expression, Path results, Sweep.Settings settings, int workers, boolean retries) {
    /** The expression of the question at a caret, or the name of the def there, if that can be swept. */
    public static Optional<String> expressionAt(Analysis analysis, int caret) {
        Theory theory = analysis.program().theory();
        Stream<String> asked = theory.queries().stream()
                .filter(query -> query.extent().touches(caret) && Sweep.hasCases(query.term()))
                .map(query -> query.term().span().text());
        Stream<String> named = theory.declarations().values().stream()
                .filter(declaration ->
                        declaration instanceof Statement.Definition definition && Sweep.hasCases(definition.body()))
                .map(Statement.Declaration::head)
                .filter(head ->
                        head.extent().source().name().equals(analysis.source().name()))
                .filter(head ->
                        head.extent().touches(caret) && head.parameters().isEmpty())
                .map(head -> head.callee().name());
        return Stream.concat(asked, named).findFirst();
    }

    /** A file that is not there yet, in a folder. */
    public static Path newResults(Path folder) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve(number == 1 ? "sweep.jsonl" : "sweep-" + number + ".jsonl"))
                .filter(Predicate.not(Files::exists))
                .findFirst()
                .orElseThrow();
    }

    /** Runs it to its end, on the texts of the editors in place of their files. Returns what kept it from that, if anything did. */
    public Optional<String> run(Map<Path, String> texts, Progress progress, BooleanSupplier cancelled) {
        try {
            Frontend frontend = new Frontend(texts);
            Frontend.Compilation compilation = frontend.compileExpressions(List.of(expression), file);
            if (compilation.program().isEmpty()) {
                return compilation.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .findFirst()
                        .map(Launch::inWords);
            }
            Program program = compilation.program().get();
            Optional<String> original = Originals.describe(results, frontend.filesOf(program));
            if (original.isPresent()) {
                return Optional.of(results + " is " + original.get() + ", and is not replaced by a result");
            }
            Sweep sweep = DeepStack.call(() -> new Sweep(program, settings));
            new SweepRun(sweep, results, retries, progress, cancelled).run(Workers.local(workers));
            return Optional.empty();
        } catch (SweepProblem problem) {
            return Optional.of(problem.diagnostic().map(Launch::inWords).orElse(problem.getMessage()));
        } catch (LimitReached limit) {
            return Optional.of("in a domain of the sweep, " + limit.getMessage());
        } catch (IOException problem) {
            return Optional.of("cannot read " + file.orElse(results) + ": " + FileProblems.describe(problem));
        }
    }

    private static String inWords(Diagnostic error) {
        Span span = error.span();
        return (span.source().isExpression() ? "at '" + span.excerpt(40) + "'" : span.briefPlace()) + ": "
                + error.message();
    }
}
