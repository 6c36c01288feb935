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
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.parsing.SyntaxErrors;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/** Takes text to IR: parses, links, validates and lowers. Each file is read once in the life of a front end. */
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
    private int texts;

    /** Starts setting the language up on another thread, for a caller that has something else to do first. */
    public static void warmUp() {
        Thread thread = new Thread(() -> Shared.INJECTOR.getInstance(Specifications.class), "greedy-set-up");
        thread.setDaemon(true);
        thread.start();
    }

    public Compilation compile(Path file) throws IOException {
        return compile(DeepStack.call(() -> specifications.load(resources, file)));
    }

    /** Compiles text that is not read from the file it is named after. Its imports are. */
    public Compilation compile(Source source) {
        return compile(parse(source, Optional.empty()));
    }

    /** Compiles one expression, which sees what a file sees, as the only show of a program. */
    public Compilation compileExpression(String expression, Optional<Path> file) throws IOException {
        Optional<GreedyResource> host = Optional.empty();
        if (file.isPresent()) {
            host = Optional.of(DeepStack.call(() -> specifications.load(resources, file.get())));
            List<Diagnostic> diagnostics = diagnose(host.get());
            if (Diagnostic.anyError(diagnostics)) {
                return new Compilation(diagnostics, Optional.empty());
            }
        }
        return compile(parse(Source.ofExpression(expression), host));
    }

    private GreedyResource parse(Source source, Optional<GreedyResource> host) {
        URI uri = Specifications.uriOf(Path.of(source.isExpression() ? "expression" : source.name()))
                .appendQuery(Integer.toString(++texts));
        return DeepStack.call(() -> specifications.parse(resources, uri, source, host));
    }

    private Compilation compile(GreedyResource resource) {
        List<Diagnostic> diagnostics = diagnose(resource);
        if (Diagnostic.anyError(diagnostics)) {
            return new Compilation(diagnostics, Optional.empty());
        }
        return new Compilation(diagnostics, Optional.of(DeepStack.call(() -> Lowering.lower(resource))));
    }

    private List<Diagnostic> diagnose(GreedyResource root) {
        return DeepStack.call(() -> {
            List<GreedyResource> files = specifications.withImports(root);
            // Names and kinds mean little in a tree that the parser had to guess at.
            List<Diagnostic> diagnostics = new ArrayList<>();
            files.forEach(file -> diagnostics.addAll(SyntaxErrors.of(file)));
            if (!diagnostics.isEmpty()) {
                return diagnostics;
            }
            for (GreedyResource file : files) {
                validated.computeIfAbsent(file, this::validate).stream()
                        .filter(diagnostic -> file == root || diagnostic.isError())
                        .forEach(diagnostics::add);
            }
            return diagnostics;
        });
    }

    private List<Diagnostic> validate(GreedyResource file) {
        List<Issue> issues = validators.get().validate(file, CheckMode.ALL, CancelIndicator.NullImpl);
        boolean lacksImport = issues.stream().anyMatch(issue -> Codes.MISSING_IMPORT.equals(issue.getCode()));
        return issues.stream()
                .filter(issue -> !lacksImport || !Codes.UNKNOWN_NAME.equals(issue.getCode()))
                .map(issue -> new Diagnostic(
                        new Span(file.source(), issue.getOffset(), issue.getLength()),
                        issue.getSeverity() == org.eclipse.xtext.diagnostics.Severity.ERROR,
                        issue.getCode(),
                        issue.getMessage()))
                .sorted(Comparator.comparingInt(diagnostic -> diagnostic.span().offset()))
                .toList();
    }
}
