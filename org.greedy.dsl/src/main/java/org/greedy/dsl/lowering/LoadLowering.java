package org.greedy.dsl.lowering;

import static org.greedy.dsl.lowering.Invocations.invoke;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Routine;
import org.greedy.dsl.ir.Signature;
import org.greedy.dsl.ir.TableFile;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.syntax.Named;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Text;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.code.Library;
import org.greedy.runtime.internal.formats.TableReader;

/**
 * Lowers each file that {@code load} names to a routine with the table in it. That routine's source is the file's text,
 * so results are kept exactly as long as the file stays the same.
 */
final class LoadLowering {
    /** An editor lowers on every keystroke. */
    private static final Cache<String, ListValue> ROWS_BY_TEXT =
            CacheBuilder.newBuilder().maximumSize(64).softValues().build();

    private final Map<List<String>, Routine> routines = new LinkedHashMap<>();
    private final List<TableFile> files = new ArrayList<>();

    Expr lower(Reference call) {
        Text name = (Text) call.getArguments().get(0);
        Routine routine = routines.computeIfAbsent(
                List.of(Nodes.sourceOf(call).name(), name.getText()), any -> read(name, call.getTarget()));
        return new Expr.Call(routine.signature(), List.of(), Nodes.spanOf(call));
    }

    private Routine read(Text name, Named load) {
        Path path = Path.of("");
        try {
            path = Specifications.pathFrom(name, name.getText());
            Source source = Specifications.readText(path);
            ListValue rows = ROWS_BY_TEXT.asMap().computeIfAbsent(source.text(), TableReader::read);
            files.add(new TableFile(path, source, Optional.empty()));
            return routineOf(
                    source,
                    invoke(
                            Library.class,
                            "load",
                            load,
                            Invocations.constant(name.getText()),
                            new Expr.Constant(rows, ListValue.class)));
        } catch (IOException problem) {
            return unreadable(name, load, path, FileProblems.describe(problem));
        } catch (EvaluationError problem) {
            return unreadable(name, load, path, problem.getMessage());
        }
    }

    private Routine unreadable(Text name, Named load, Path path, String cause) {
        String message = "cannot load " + name.getText() + ": " + cause;
        Source source = new Source(path.toString(), message);
        files.add(new TableFile(
                path,
                source,
                Optional.of(Diagnostic.error(Nodes.spanOf(name.eContainer()), TableReader.CODE, message))));
        return routineOf(source, invoke(TableReader.class, "refuse", load, Invocations.constant(message)));
    }

    private static Routine routineOf(Source source, Expr body) {
        Span whole = new Span(source, 0, source.text().length());
        return new Routine(
                new Signature(source, "load", Algebra.class),
                List.of(),
                body,
                whole,
                whole,
                Optional.empty(),
                true,
                false);
    }

    Collection<Routine> routines() {
        return routines.values();
    }

    List<TableFile> files() {
        return List.copyOf(files);
    }
}
