package org.greedy.dsl.certificates;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.certificates.Rejection.Kind;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.FileProblems;
import org.greedy.runtime.Budget;
import org.greedy.runtime.LimitReached;

/** Finds the statement that a certificate is for, and has the checker judge it. It needs a deep stack. */
public final class Verifier {
    private static final String HINT = "; if it has moved, name it with --source";

    /** A valid specification, with its claims under their fingerprints. */
    private record Claims(Program program, Map<String, List<Question>> byFingerprint) {}

    private final Frontend frontend = new Frontend();
    private final Map<Path, Optional<Claims>> sources = new HashMap<>();
    private final Budget budget;
    private final Consumer<Diagnostic> errors;

    /** Each certificate gets the whole budget. The errors of a specification are reported once. */
    public Verifier(Budget budget, Consumer<Diagnostic> errors) {
        this.budget = budget;
        this.errors = errors;
    }

    /**
     * The statement that a certificate proves, as the specification has it. It may end in a {@link LimitReached}.
     *
     * @param moved the specification, if it is not where the certificate says
     */
    public Question verify(Path file, Optional<Path> moved) throws IOException, Rejection {
        CertificateFile certificate = CertificateFile.read(file);
        Path source = moved.isPresent() ? moved.get() : locate(file, certificate.source());
        Claims claims = claimsOf(source)
                .orElseThrow(() -> new Rejection(Kind.INVALID_SOURCE, "its specification " + source + " has errors"));
        Question question = claims.byFingerprint.getOrDefault(certificate.fingerprint(), List.of()).stream()
                .min(Comparator.comparing((Question twin) -> !twin.label().equals(certificate.label()))
                        .thenComparing(twin -> Math.abs(twin.span().line() - certificate.line())))
                .orElseThrow(() -> new Rejection(
                        Kind.CHANGED,
                        "the claim that was in line " + certificate.line() + " of " + source
                                + ", or something that it uses, has changed or gone"));
        Optional<String> objection =
                new Evaluation(claims.program, budget).objection(question, certificate.certificate());
        if (objection.isPresent()) {
            throw new Rejection(Kind.NO_PROOF, "the checker objects: " + objection.get());
        }
        return question;
    }

    /** From the working folder if it lies below that, so that messages are short. */
    private static Path locate(Path file, String written) throws IOException, Rejection {
        try {
            Path source = (Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath())
                    .resolveSibling(written)
                    .normalize();
            Path here = Path.of("").toRealPath();
            Path shown = source.startsWith(here) ? here.relativize(source) : source;
            // Reading a pipe or a device might never end.
            if (Files.exists(source) && !Files.isRegularFile(source)) {
                throw new Rejection(Kind.MISSING_SOURCE, "its specification " + source + " is no regular file" + HINT);
            }
            return shown;
        } catch (InvalidPathException invalid) {
            throw unreadable(written, FileProblems.describe(invalid));
        }
    }

    private Optional<Claims> claimsOf(Path source) throws Rejection {
        if (!sources.containsKey(source)) {
            try {
                Frontend.Compilation compilation = frontend.compile(source);
                compilation.diagnostics().stream().filter(Diagnostic::isError).forEach(errors);
                sources.put(source, compilation.program().map(Verifier::claimsOf));
            } catch (IOException problem) {
                throw unreadable(source.toString(), FileProblems.describe(problem));
            }
        }
        return sources.get(source);
    }

    private static Claims claimsOf(Program program) {
        return new Claims(
                program,
                program.questions().stream()
                        .filter(Question::isCheck)
                        .collect(Collectors.groupingBy(
                                question -> new CanonicalForm(program.theory(), question.query()).fingerprint())));
    }

    private static Rejection unreadable(String source, String why) {
        return new Rejection(Kind.MISSING_SOURCE, "cannot read its specification " + source + ": " + why + HINT);
    }
}
