package org.greedy.dsl.ide.analysis;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.analysis.Fingerprints;
import org.greedy.dsl.core.TableFile;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/**
 * All that is known of one version of a file without evaluating it. It never changes, and holds no tree.
 *
 * @param texts what the open editors held at the time
 * @param imported directly or not
 * @param files the file and all that it imports or loads
 * @param broken the stretches that have a syntax error
 * @param program the part that no error stops
 * @param questions the fingerprint of each of the program's questions
 */
public record Analysis(
        Path file,
        Map<Path, String> texts,
        List<Source> imported,
        Set<Path> files,
        List<Diagnostic> diagnostics,
        List<Span> broken,
        Index index,
        Program program,
        Fingerprints fingerprints,
        List<HashCode> questions) {
    public static Analysis of(Path file, Map<Path, String> texts) throws IOException {
        return DeepStack.call(() -> of(file, texts, Examination.of(file, texts)));
    }

    /** The analysis of later texts, among them this file's. It costs little for the statements that have not changed. */
    public Analysis after(Map<Path, String> later) throws IOException {
        return DeepStack.call(() -> {
            Optional<Examination> quick =
                    source().isPrelude() || index.sections().isEmpty()
                            ? Optional.empty()
                            : new Reanalysis(this, later).examine();
            return of(file, later, quick.isPresent() ? quick.get() : Examination.of(file, later));
        });
    }

    private static Analysis of(Path file, Map<Path, String> texts, Examination found) {
        Program program = Lowering.lower(found.theory());
        Fingerprints fingerprints = new Fingerprints(program.theory());
        return new Analysis(
                file,
                texts,
                found.imported(),
                Stream.of(
                                Stream.of(file),
                                found.imported().stream().map(Analysis::identityOf),
                                program.tableFiles().stream().map(table -> Specifications.identityOf(table.path())))
                        .flatMap(paths -> paths)
                        .collect(Collectors.toSet()),
                found.diagnostics(),
                found.broken(),
                found.index(),
                program,
                fingerprints,
                program.theory().queries().stream().map(fingerprints::of).toList());
    }

    /** The file of any source but the prelude. */
    public static Path identityOf(Source source) {
        return Specifications.identityOf(Path.of(source.name()));
    }

    public Source source() {
        return program.source();
    }

    /** Whether a change to a file may change this. A missing import may be any file. */
    public boolean dependsOn(Path other) {
        return files.contains(other)
                || diagnostics.stream().anyMatch(diagnostic -> diagnostic.code() == Codes.MISSING_IMPORT);
    }

    /** The same program, with an expression as its last question. */
    public Frontend.Compilation with(String expression) {
        return DeepStack.call(() -> {
            try {
                Frontend frontend = new Frontend(texts);
                return frontend.compileWith(frontend.draft(file), expression);
            } catch (IOException notOpen) {
                throw new UncheckedIOException(notOpen);
            }
        });
    }

    @Override
    public String toString() {
        return "the analysis of " + file;
    }

    /** Changes with anything that an expression could depend on: another file, or a statement that is no question. */
    public HashCode declarations() {
        Hasher hasher = Hashing.sha256().newHasher().putUnencodedChars(file.toString());
        index.sections().stream()
                .filter(section -> section.keyword().filter(Keyword::asks).isEmpty())
                .forEach(section -> hasher.putUnencodedChars(section.span().text() + "\n"));
        Stream.concat(imported.stream(), program.tableFiles().stream().map(TableFile::source))
                .forEach(source -> hasher.putUnencodedChars(source.name() + "\n" + source.text() + "\n"));
        return hasher.hash();
    }

    /** Empty unless the statement is a question that can run. */
    public Optional<HashCode> fingerprintOf(Span statement) {
        return IntStream.range(0, questions.size())
                .filter(i -> program.questions().get(i).span().equals(statement))
                .mapToObj(questions::get)
                .findFirst();
    }
}
