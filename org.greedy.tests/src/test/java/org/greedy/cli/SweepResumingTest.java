package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.source.Link;
import org.greedy.dsl.sweeps.Parcel;
import org.greedy.dsl.sweeps.Sweep;
import org.greedy.dsl.sweeps.SweepRun;
import org.greedy.dsl.sweeps.Worker;
import org.greedy.dsl.sweeps.Workers;
import org.greedy.runtime.Progress;
import org.greedy.runtime.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sweep goes on from its own file, however that was left, and keeps its hands off any other. */
class SweepResumingTest {
    private static final String CASES = "[f(n) for n in 0..5 where n != 2]";
    private static final String SPECIFICATION = "import \"g.greedy\"\ndef f(n) = if n == 4 then 0 else g(n)\n";

    @TempDir
    private Path folder;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(folder.resolve("g.greedy"), "def g(n) = 10^(400 * n) div (n - 1)");
        file = Files.writeString(folder.resolve("f.greedy"), SPECIFICATION);
    }

    private Invocation sweep(Path results, Object... options) {
        return Invocation.run(Stream.concat(Stream.of("sweep", file, CASES, "-o", results), Stream.of(options))
                .toArray());
    }

    private Sweep compile(String expression, Duration timeout) throws IOException {
        Program program = new Frontend()
                .compileExpressions(List.of(expression), Optional.of(file))
                .program()
                .orElseThrow();
        return new Sweep(program, new Sweep.Settings(Window.DEFAULT, timeout, false));
    }

    private static SweepRun runOf(Sweep sweep, Path results, boolean retries) {
        return new SweepRun(sweep, results, retries, Progress.SILENT, () -> false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.jsonl", "r.csv"})
    void aFileThatIsCutAtAnyByteIsFinishedAlike(String name) throws IOException {
        Path results = folder.resolve(name);
        SweepRun run = runOf(compile("[(n, \"é, x\") for n in 0..4 where n != 2]", Duration.ZERO), results, false);
        run.run(Workers.local(2));
        byte[] whole = Files.readAllBytes(results);
        String expected = Records.withoutSeconds(results);
        for (int length = 0; length <= whole.length; length++) {
            Files.write(results, Arrays.copyOf(whole, length));
            run.run(Workers.local(1));
            assertThat(Records.withoutSeconds(results)).as("cut at %d", length).isEqualTo(expected);
        }
    }

    /** The seconds show that no record is computed anew. */
    @ParameterizedTest
    @ValueSource(strings = {"r.jsonl", "r.csv"})
    void recordsInAnyOrderAndFromAnyEditorAreKept(String name) throws IOException {
        Path results = folder.resolve(name);
        sweep(results);
        String finished = Files.readString(results);
        List<String> lines = new ArrayList<>(finished.lines().toList());
        lines.add(lines.get(2));
        Collections.reverse(lines.subList(name.endsWith("csv") ? 1 : 0, lines.size()));
        for (String ending : List.of("\r\n", "\r", "\n\n")) {
            Files.writeString(results, "\uFEFF" + String.join(ending, lines));
            assertThat(sweep(results).out()).contains("5 cases", "(5 from before)");
            assertThat(results).content(StandardCharsets.UTF_8).isEqualTo(finished);
        }
    }

    @Test
    void layoutCommentsAndUnusedDeclarationsChangeNothing() throws IOException {
        Path results = folder.resolve("r.jsonl");
        sweep(results);
        Files.writeString(
                file,
                "// Notes\ndef other = 1\n"
                        + SPECIFICATION.replace(" = ", "=\n  /* so */ ").replace("g(n)", "(g( n ))"));
        Invocation run = Invocation.run("sweep", file, CASES.replace(" ", "  "), "-o", results, "--timeout", 7);
        assertThat(run.out()).contains("(5 from before)");
    }

    private void assertRefused(Path results, String message, Object... options) throws IOException {
        byte[] before = Files.readAllBytes(results);
        Invocation run = sweep(results, options);
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
        assertThat(results).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.jsonl", "r.csv"})
    void anotherMeaningIsRefused(String name) throws IOException {
        Path results = folder.resolve(name);
        Files.writeString(folder.resolve("t.csv"), "0,1\n1,0\n");
        Files.writeString(folder.resolve("g.greedy"), "def g(n) = n + load(\"t.csv\")[0, 0]");
        sweep(results);
        assertRefused(results, "belongs to another sweep", "--below", 33);
        Files.writeString(folder.resolve("t.csv"), "1,0\n0,1\n");
        assertRefused(results, "belongs to another sweep");
        Files.writeString(folder.resolve("g.greedy"), "def g(n) = n");
        assertRefused(results, "belongs to another sweep", "--retry");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.jsonl", "r.csv"})
    void aFileThatNoSweepHasWrittenIsRefused(String name) throws IOException {
        Path results = folder.resolve(name);
        for (String text : List.of("notes", "notes\n", "{\"case\": 1}\n", "a,b\n1,2\n")) {
            assertRefused(Files.writeString(results, text), "is left as it is, since line 1 is no");
        }
        Files.delete(results);
        sweep(results);
        String finished = Files.readString(results);
        assertRefused(Files.writeString(results, finished.replaceFirst("\n", "\noops\n")), "line 2 is no record");
        assertRefused(Files.writeString(results, finished, StandardCharsets.UTF_16), "no text in UTF-8");
        assertRefused(
                Files.writeString(
                        results,
                        finished.replace("\"version\": 1", "\"version\": 2").replace(",1,s", ",2,s")),
                "needs a later release");
        assertRefused(file, "is a specification");
    }

    @Test
    void aCsvThatASpreadsheetHasChangedIsToldSo() throws IOException {
        Path results = folder.resolve("r.csv");
        sweep(results);
        String wider = Files.readString(results).replaceAll("(?m)^", "mine,");
        assertRefused(Files.writeString(results, wider), "its columns are not n,value,");
        assertRefused(Files.writeString(results, Files.readString(results).replace(',', ';')), "another separator");
    }

    @Test
    void theFileOfARunningSweepIsRefused() throws IOException {
        Path results = folder.resolve("r.jsonl");
        List<Invocation> second = new ArrayList<>();
        runOf(compile(CASES, Duration.ZERO), results, false).run(agenda -> {
            second.add(sweep(results));
            Workers.local(1).answer(agenda);
        });
        assertThat(second.get(0).err()).contains("[running-sweep]");
        assertThat(Records.in(results)).hasSize(5);
    }

    @Test
    void aRetryTakesUpOnlyTheUndecided() throws IOException {
        Path results = folder.resolve("r.jsonl");
        Object[] words = {"sweep", "[sum([k % 7 for k in 0..<7 * n]) for n in [1, 300000, 2]]", "-o", results};
        BiFunction<String, String, Invocation> with = (a, b) ->
                Invocation.run(Stream.concat(Stream.of(words), Stream.of(a, b)).toArray());
        assertThat(with.apply("--timeout", "0.001").status()).isEqualTo(3);
        List<String> before = Files.readAllLines(results);
        assertThat(with.apply("--timeout", "0").err()).contains("--retry takes up");
        assertThat(with.apply("--retry", "--timeout=0").status()).isZero();
        assertThat(Records.column(results, "value")).containsExactly("21", "6300000", "42");
        assertThat(Files.readAllLines(results)).contains(before.get(0), before.get(2));
    }

    /** Answers some cases, and then stops as at Ctrl-C. */
    private static void stopAfter(int cases, SweepRun run, Parcel parcel, Path copies) {
        assertThatThrownBy(() -> run.run(agenda -> {
                    Worker worker = unpack(parcel, copies);
                    IntStream.range(0, cases)
                            .forEach(any -> agenda.put(
                                    worker.answer(agenda.take(1).orElseThrow().from(), () -> false)));
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    private static Worker unpack(Parcel parcel, Path copies) {
        try {
            return parcel.unpack(copies::resolve, 1).get();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private static int leftFor(SweepRun run) {
        int[] left = {0};
        run.run(agenda -> {
            left[0] = agenda.left();
            Workers.local(1).answer(agenda);
        });
        return left[0];
    }

    @Test
    void aStoppedRunOrRetryRepeatsNoWork() throws IOException {
        String expression = "forall n in 40..49 where n % 2 == 0: exists k in 0..: k == n";
        Sweep sweep = compile(expression, Duration.ZERO);
        SweepRun run = runOf(sweep, folder.resolve("r.jsonl"), false);
        Path copies = Files.createDirectory(folder.resolve("copies"));
        Parcel parcel = Parcel.pack(run, expression, Optional.empty(), Map.of(), copies);
        stopAfter(4, run, parcel, copies);
        assertThat(leftFor(run)).isEqualTo(6);
        SweepRun retry = runOf(sweep, run.file(), true);
        stopAfter(2, retry, parcel, copies);
        assertThat(Records.column(run.file(), "index")).containsExactly("0", "2");
        assertThat(leftFor(retry)).isEqualTo(3);
        assertThat(leftFor(retry)).isEqualTo(5);
        assertThat(Records.column(run.file(), "index")).containsExactly("0", "2", "4", "6", "8");
    }

    @Test
    void aParcelNeedsNoneOfTheOriginalFiles() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(inner.resolve("t.csv"), "0,1\n1,0\n");
        Files.writeString(
                inner.resolve("h.greedy"),
                "def h(n) = 6 div n + load(\"t.csv\")[0, 1] + size(loadAll(\"../inner/t.csv\"))");
        Files.writeString(folder.resolve("g.greedy"), "import \"" + inner.resolve("h.greedy") + "\"  def g(n) = h(n)");
        sweep(folder.resolve("here.jsonl"));
        Map<Link, Path> links = new HashMap<>();
        Program program = Frontend.following(links)
                .compileExpressions(List.of(CASES), Optional.of(file))
                .program()
                .orElseThrow();
        SweepRun run = runOf(
                new Sweep(program, new Sweep.Settings(Window.DEFAULT, Duration.ZERO, false)),
                folder.resolve("r.jsonl"),
                false);
        Path copies = Files.createDirectory(folder.resolve("copies"));
        Parcel parcel = Parcel.pack(run, CASES, Optional.of(file), links, copies);
        Files.move(inner, folder.resolve("gone"));
        Files.delete(folder.resolve("g.greedy"));
        stopAfter(6, run, parcel, copies);
        assertThat(Records.withoutSeconds(run.file()))
                .contains("h.greedy", "\"value\": 8")
                .isEqualTo(Records.withoutSeconds(folder.resolve("here.jsonl")));
    }

    /** The files of version 1 never change. Each lacks its last case. */
    @ParameterizedTest
    @ValueSource(strings = {"claims.jsonl", "claims.csv"})
    void aSweepOfVersion1GoesOn(String name) throws IOException {
        Path pinned = Fixtures.ROOT.resolve("org.greedy.tests/src/test/resources/sweeps/version-1");
        Path results = Files.copy(pinned.resolve(name), folder.resolve(name));
        assertThat(Invocation.run("sweep", pinned.resolve("source.greedy"), "claims", "-o", results)
                        .out())
                .endsWith("(5 from before): 2 hold, 1 holds below its window, 1 fails, 1 undecided, 1 error\n");
    }
}
