package org.greedy.dsl.ide.results;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.HashCode;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.source.Code;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;

/** The answers of full runs on the disk, in the format that docs/runs.md gives. Gzip's checksum shows any damage. */
public final class AnswerFile {
    private static final int VERSION = 1;

    /** More than the answers that are kept take, even if JSON escapes each of their characters. */
    private static final int MOST_BYTES = 8 * FullAnswers.MOST_CHARACTERS;

    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private record Contents(int version, String build, List<Stored> answers) {}

    private record Stored(
            String fingerprint,
            Outcome.State state,
            String text,
            String lemmas,
            Map<String, String> witness,
            List<Remark> diagnostics,
            long nanoseconds) {
        static Stored of(HashCode fingerprint, Kept answer) {
            return new Stored(
                    fingerprint.toString(),
                    answer.state(),
                    answer.text(),
                    answer.lemmas(),
                    answer.witness(),
                    answer.diagnostics().stream().map(Remark::of).toList(),
                    answer.time().toNanos());
        }

        Kept restored() {
            return new Kept(
                    requireNonNull(state),
                    requireNonNull(text),
                    requireNonNull(lemmas),
                    requireNonNull(witness),
                    diagnostics.stream().map(Remark::restored).toList(),
                    Effort.FULL,
                    false,
                    Duration.ofNanos(nanoseconds));
        }
    }

    /** The declaration is empty for a place in the question itself. */
    private record Remark(String declaration, int offset, int length, boolean isError, String code, String message) {
        static Remark of(Kept.Anchored anchored) {
            Diagnostic found = anchored.relative();
            return new Remark(
                    anchored.routine().map(HashCode::toString).orElse(""),
                    found.span().offset(),
                    found.span().length(),
                    found.isError(),
                    found.code().toString(),
                    found.message());
        }

        Kept.Anchored restored() {
            return new Kept.Anchored(
                    Optional.of(declaration).filter(any -> !any.isEmpty()).map(HashCode::fromString),
                    new Diagnostic(
                            new Span(Kept.ORIGIN.source(), offset, length),
                            isError,
                            Code.of(requireNonNull(code)),
                            requireNonNull(message)));
        }
    }

    private final Path path;
    private final Supplier<String> build;
    private final Consumer<IOException> unwritable;

    /**
     * @param build tells this Greedy from any whose code differs; it is asked only when the file is read or written
     * @param unwritable hears why the file could not be written, which loses no answer until the process ends
     */
    public AnswerFile(Path path, Supplier<String> build, Consumer<IOException> unwritable) {
        this.path = path;
        this.build = build;
        this.unwritable = unwritable;
    }

    /** All its answers, or none if it is missing or damaged, or has another version or build. */
    Map<HashCode, Kept> read() {
        try (InputStream bytes = Files.newInputStream(path);
                InputStream in = new GZIPInputStream(bytes)) {
            String text = new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8);
            Contents contents = JSON.fromJson(text, Contents.class);
            Map<HashCode, Kept> answers = new LinkedHashMap<>();
            if (in.read() < 0 && contents.version() == VERSION && build.get().equals(contents.build())) {
                contents.answers()
                        .forEach(each -> answers.put(HashCode.fromString(each.fingerprint()), each.restored()));
            }
            return answers;
        } catch (IOException | RuntimeException unusable) {
            return Map.of();
        }
    }

    /** Without answers there is no file. */
    void write(Map<HashCode, Kept> answers) {
        List<Stored> stored = answers.entrySet().stream()
                .map(each -> Stored.of(each.getKey(), each.getValue()))
                .toList();
        try {
            if (stored.isEmpty()) {
                Files.deleteIfExists(path);
                return;
            }
            byte[] text =
                    JSON.toJson(new Contents(VERSION, build.get(), stored)).getBytes(StandardCharsets.UTF_8);
            AtomicFiles.replace(path, out -> {
                try (OutputStream packed = new GZIPOutputStream(out)) {
                    packed.write(text);
                }
            });
        } catch (IOException problem) {
            unwritable.accept(problem);
        }
    }
}
