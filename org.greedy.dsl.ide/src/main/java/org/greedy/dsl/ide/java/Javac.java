package org.greedy.dsl.ide.java;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.greedy.dsl.source.Code;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** One use of the JDK's compiler, in this process, on one file. */
final class Javac implements AutoCloseable {
    private static final Code CODE = Code.of("java");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final DiagnosticCollector<JavaFileObject> reports = new DiagnosticCollector<>();
    private final StandardJavaFileManager manager =
            compiler.getStandardFileManager(reports, Locale.ROOT, StandardCharsets.UTF_8);
    private final Set<Path> files = new LinkedHashSet<>();
    private final List<Diagnostic> failures = new ArrayList<>();
    private final Source source;
    private final JavaFileObject input;
    private final JavacTask task;
    private final List<CompilationUnitTree> units = new ArrayList<>();

    /** Of the other files, only the declarations are looked at. */
    Javac(JavaSource java) throws IOException {
        this(java, "-implicit:none");
    }

    Javac(JavaSource java, Path classes) throws IOException {
        this(java, "-implicit:class");
        manager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    }

    private Javac(JavaSource java, String implicit) throws IOException {
        source = new Source(java.file().toString(), java.text());
        input = new SimpleJavaFileObject(java.file().toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return java.text();
            }
        };
        manager.setLocationFromPaths(StandardLocation.CLASS_PATH, java.runtime());
        // The generated folder comes first, since the command line may have left older copies beside the file.
        manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(java.generated(), rootOf(java.file())));
        task = (JavacTask) compiler.getTask(
                Writer.nullWriter(), manager, reports, List.of("-proc:none", "-g", implicit), null, List.of(input));
        task.setLocale(Locale.ROOT);
        task.addTaskListener(new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    files.add(Path.of(event.getSourceFile().toUri()));
                }
            }
        });
    }

    /** The folder of the default package, or the file's own if that does not spell its package. */
    private Path rootOf(Path file) throws IOException {
        JavacTask parser =
                (JavacTask) compiler.getTask(Writer.nullWriter(), manager, report -> {}, null, null, List.of(input));
        List<String> names = new ArrayList<>();
        attempt(() -> Optional.ofNullable(parser.parse().iterator().next().getPackageName())
                .map(name -> names.addAll(List.of(name.toString().split("\\.")))));
        Collections.reverse(names);
        Path root = file.getParent();
        for (String name : names) {
            if (!String.valueOf(root.getFileName()).equals(name)) {
                return file.getParent();
            }
            root = root.getParent();
        }
        return root;
    }

    /** Stops at a syntax error, since whatever follows from that would mislead. */
    void analyse() throws IOException {
        parse();
        if (isSound()) {
            attempt(task::analyze);
        }
    }

    /** Finds what types it can, even in a half-typed text. */
    Optional<CompilationUnitTree> analyseAnyway() throws IOException {
        parse();
        attempt(task::analyze);
        return units.stream().findFirst().filter(unit -> failures.isEmpty());
    }

    private void parse() throws IOException {
        attempt(() -> units.add(task.parse().iterator().next()));
    }

    void generate() throws IOException {
        if (isSound()) {
            attempt(task::generate);
        }
    }

    private boolean isSound() {
        return failures.isEmpty()
                && reports.getDiagnostics().stream()
                        .noneMatch(report -> report.getKind() == javax.tools.Diagnostic.Kind.ERROR);
    }

    /** A step of the compiler. */
    private interface Step {
        Object take() throws IOException;
    }

    /** The compiler wraps its own failures, such as a stack that a deep expression overflows, in this exception. */
    private void attempt(Step step) throws IOException {
        try {
            if (failures.isEmpty()) {
                step.take();
            }
        } catch (IllegalStateException failure) {
            String reason = failure.getCause() instanceof StackOverflowError
                    ? "it is nested too deeply"
                    : Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
            failures.add(
                    Diagnostic.error(new Span(source, 0, 0), CODE, "Java's compiler gave up on this file: " + reason));
        }
    }

    JavacTask task() {
        return task;
    }

    /** The top-level classes of the file, if it has no error. */
    List<TypeElement> ownClasses() {
        if (!isSound()) {
            return List.of();
        }
        TreePath unit = new TreePath(units.get(0));
        return ElementFilter.typesIn(units.get(0).getTypeDecls().stream()
                .flatMap(type -> Stream.ofNullable(Trees.instance(task).getElement(new TreePath(unit, type))))
                .toList());
    }

    Set<Path> files() {
        return Set.copyOf(files);
    }

    List<Diagnostic> problems() throws IOException {
        List<Diagnostic> problems = new ArrayList<>(failures);
        for (javax.tools.Diagnostic<? extends JavaFileObject> report : reports.getDiagnostics()) {
            if (report.getKind() != javax.tools.Diagnostic.Kind.NOTE) {
                problems.add(new Diagnostic(
                        spanOf(report),
                        report.getKind() == javax.tools.Diagnostic.Kind.ERROR,
                        CODE,
                        report.getMessage(Locale.ROOT)
                                .replaceAll("\\s*\\R\\s*", "; ")
                                .replaceAll(" +", " ")));
            }
        }
        return problems;
    }

    /** At least one character, so that it can be underlined, and at most the rest of the line that javac points at. */
    private Span spanOf(javax.tools.Diagnostic<? extends JavaFileObject> report) throws IOException {
        JavaFileObject file = report.getSource();
        Source text = file == null || file.toUri().equals(input.toUri())
                ? source
                : new Source(
                        Path.of(file.toUri()).toString(),
                        file.getCharContent(true).toString());
        int point = (int) Math.max(0, Math.min(report.getPosition(), text.text().length()));
        int line = text.lineOf(point);
        int end = (int) Math.min(Math.max(report.getEndPosition(), point + 1), text.endOf(line));
        int start = (int) Math.max(text.startOf(line), Math.min(report.getStartPosition(), end - 1));
        return new Span(text, start, end - start);
    }

    @Override
    public void close() throws IOException {
        manager.close();
    }
}
