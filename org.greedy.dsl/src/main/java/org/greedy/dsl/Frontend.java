package org.greedy.dsl;

import com.google.inject.Injector;
import com.google.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.greedy.dsl.formatting.Layout;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Nodes;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.parsing.Trees;
import org.greedy.dsl.scoping.Globals;
import org.greedy.dsl.source.Code;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Link;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.dsl.syntax.Declaration;
import org.greedy.dsl.syntax.Import;
import org.greedy.dsl.syntax.Reference;
import org.greedy.dsl.syntax.Statement;
import org.greedy.dsl.translation.Translation;
import org.greedy.dsl.validation.Faults;

/** Takes text to IR: parses, links, validates, translates to core terms and lowers. Each file is read once in the life of a front end. */
public final class Frontend {
    /**
     * A file's diagnostics and those of its imports.
     *
     * @param program present unless one of them is an error
     */
    public record Compilation(List<Diagnostic> diagnostics, Optional<Program> program) {}

    /** Building an injector takes most of the start-up time, so a process has one. */
    private static final class Shared {
        static final Injector INJECTOR = new GreedyStandaloneSetup().createInjectorAndDoEMFRegistration();
    }

    private final ResourceSet resources = Shared.INJECTOR.getInstance(XtextResourceSet.class);
    private final Specifications specifications = Shared.INJECTOR.getInstance(Specifications.class);
    private final Provider<IResourceValidator> validators = Shared.INJECTOR.getProvider(IResourceValidator.class);
    private final Map<GreedyResource, List<Diagnostic>> validated = new HashMap<>();
    private int parsed;

    public Frontend() {
        this(Map.of());
    }

    /** Reads the given texts in place of their files, each under {@link Specifications#identityOf its identity}. */
    public Frontend(Map<Path, String> texts) {
        Specifications.prefer(resources, texts);
    }

    /** A front end that takes the file behind each import and load from a map, and adds to it those that it lacks. */
    public static Frontend following(Map<Link, Path> links) {
        Frontend frontend = new Frontend();
        Specifications.follow(frontend.resources, links);
        return frontend;
    }

    /** Starts setting the language up on another thread, for a caller that has something else to do first. */
    public static void warmUp() {
        Thread thread = new Thread(() -> Shared.INJECTOR.getInstance(Specifications.class), "greedy-set-up");
        thread.setDaemon(true);
        thread.start();
    }

    public Compilation compile(Path file) throws IOException {
        return compile(List.of(parse(file)));
    }

    /** Compiles text that is not read from the file it is named after. Its imports are. */
    public Compilation compile(Source source) {
        return compile(List.of(parse(source, Optional.empty())));
    }

    /** Compiles expressions, which see what a file sees, as the only shows of a program. */
    public Compilation compileExpressions(List<String> expressions, Optional<Path> file) throws IOException {
        Optional<GreedyResource> host = Optional.empty();
        if (file.isPresent()) {
            host = Optional.of(parse(file.get()));
            List<Diagnostic> diagnostics = diagnose(host.get());
            if (Diagnostic.anyError(diagnostics)) {
                return new Compilation(diagnostics, Optional.empty());
            }
        }
        List<GreedyResource> texts = new ArrayList<>();
        for (String expression : expressions) {
            texts.add(parse(Source.ofExpression(expression), host));
        }
        return compile(texts);
    }

    /** The specifications that have been read, and the tables that a program of theirs loads. */
    public List<Path> filesOf(Program program) {
        // A text that is read from no file has a query in its URI.
        Stream<Path> read = resources.getResources().stream()
                .map(resource -> resource.getURI())
                .filter(uri -> uri.isFile() && !uri.hasQuery())
                .map(uri -> Path.of(uri.toFileString()));
        return Stream.concat(read, program.tableFiles().stream().map(table -> table.path()))
                .toList();
    }

    private GreedyResource parse(Path file) throws IOException {
        return DeepStack.call(() -> specifications.load(resources, file));
    }

    /** The text of a file in the standard layout; empty if it has a syntax error. */
    public Optional<String> format(Path file) throws IOException {
        return Layout.format(parse(file));
    }

    public List<Diagnostic> syntaxErrorsOf(Path file) throws IOException {
        return parse(file).syntax().diagnostics();
    }

    /** Examines a file for an editor, where one mistake must not hide the others or stop the rest. */
    public Draft draft(Path path) throws IOException {
        return DeepStack.call(() -> {
            GreedyResource file = parse(path);
            List<GreedyResource> files = specifications.withImports(file);
            List<Diagnostic> diagnostics = new ArrayList<>(problemsOf(file));
            Map<Span, Source> imports = new HashMap<>();
            for (Statement statement : file.statements()) {
                if (statement instanceof Import wanted) {
                    specifications.tryToLoad(wanted).ifPresent(imported -> {
                        imports.put(Nodes.spanOf(wanted), imported.source());
                        importedError(Nodes.spanOf(wanted), imported, file).ifPresent(diagnostics::add);
                    });
                }
            }
            Globals globals = Shared.INJECTOR.getInstance(Globals.class);
            return new Draft(
                    file,
                    files,
                    files.stream()
                            .anyMatch(each -> specifications.importsOf(each).contains(file)),
                    imports,
                    List.copyOf(globals.seenBy(file)),
                    diagnostics,
                    new Faults(files, this::problemsOf));
        });
    }

    /** Compiles what runs of a draft, and after it an expression as the last question. */
    public Compilation compileWith(Draft draft, String expression) {
        return DeepStack.call(() -> {
            GreedyResource text = parse(Source.ofExpression(expression), Optional.of(draft.file()));
            List<Diagnostic> diagnostics = new ArrayList<>(problemsOf(text));
            for (Reference reference : text.statements().stream()
                    .flatMap(show -> Trees.referencesIn(show).stream())
                    .toList()) {
                if (reference.getTarget() instanceof Declaration used
                        && draft.faults().causeFor(used).orElse(null) instanceof Declaration cause) {
                    diagnostics.add(
                            Diagnostic.error(Nodes.spanOf(reference), Codes.SYNTAX, cause.getName() + " has an error"));
                }
            }
            List<Statement> statements = Stream.concat(draft.runnable().stream(), text.statements().stream())
                    .toList();
            return new Compilation(
                    diagnostics,
                    Diagnostic.anyError(diagnostics)
                            ? Optional.empty()
                            : Optional.of(Lowering.lower(Translation.translate(draft.file(), statements))));
        });
    }

    private Optional<Diagnostic> importedError(Span statement, GreedyResource imported, GreedyResource importer) {
        return specifications.withImports(imported).stream()
                .filter(file -> file != importer)
                .flatMap(file -> problemsOf(file).stream())
                .filter(Diagnostic::isError)
                .findFirst()
                .map(error -> error.quotedAt(statement));
    }

    private GreedyResource parse(Source source, Optional<GreedyResource> host) {
        URI uri = Specifications.uriOf(Path.of(source.isExpression() ? "expression" : source.name()))
                .appendQuery(Integer.toString(++parsed));
        return DeepStack.call(() -> specifications.parse(resources, uri, source, host));
    }

    private Compilation compile(List<GreedyResource> parts) {
        List<Diagnostic> diagnostics =
                parts.stream().flatMap(part -> diagnose(part).stream()).toList();
        if (Diagnostic.anyError(diagnostics)) {
            return new Compilation(diagnostics, Optional.empty());
        }
        List<Statement> statements =
                parts.stream().flatMap(part -> part.statements().stream()).toList();
        return new Compilation(
                diagnostics,
                Optional.of(DeepStack.call(() -> Lowering.lower(Translation.translate(parts.get(0), statements)))));
    }

    private List<Diagnostic> diagnose(GreedyResource root) {
        return DeepStack.call(() -> {
            List<GreedyResource> files = specifications.withImports(root);
            // A run that will not start is spared the time that names and kinds take.
            List<Diagnostic> diagnostics = new ArrayList<>();
            files.forEach(file -> diagnostics.addAll(file.syntax().diagnostics()));
            if (!diagnostics.isEmpty()) {
                return diagnostics;
            }
            for (GreedyResource file : files) {
                problemsOf(file).stream()
                        .filter(diagnostic -> file == root || diagnostic.isError())
                        .forEach(diagnostics::add);
            }
            return diagnostics;
        });
    }

    private List<Diagnostic> problemsOf(GreedyResource file) {
        return validated.computeIfAbsent(file, this::validate);
    }

    private List<Diagnostic> validate(GreedyResource file) {
        List<Issue> issues = validators.get().validate(file, CheckMode.ALL, CancelIndicator.NullImpl);
        boolean lacksImport = issues.stream().anyMatch(issue -> Code.of(issue.getCode()) == Codes.MISSING_IMPORT);
        Stream<Diagnostic> found = issues.stream()
                .filter(issue -> !lacksImport || Code.of(issue.getCode()) != Codes.UNKNOWN_NAME)
                .map(issue -> new Diagnostic(
                        new Span(file.source(), issue.getOffset(), issue.getLength()),
                        issue.getSeverity() == org.eclipse.xtext.diagnostics.Severity.ERROR,
                        Code.of(issue.getCode()),
                        issue.getMessage(),
                        Stream.ofNullable(issue.getData()).flatMap(Stream::of).findFirst()));
        return Stream.concat(file.syntax().diagnostics().stream(), found)
                .sorted(Comparator.comparingInt(diagnostic -> diagnostic.span().offset()))
                .toList();
    }
}
