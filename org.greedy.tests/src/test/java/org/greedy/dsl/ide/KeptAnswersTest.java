package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.greedy.Tools;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.AnswerFile;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.ide.runs.RunAll;
import org.greedy.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers of full runs, from one process to the next. */
class KeptAnswersTest extends DeskTest {
    private static final String BUILD = "one build";
    private static final String NOTES = """
            import "library.greedy"
            algebra L = load("square.csv")
            algebra A { value 1 div x }
            check "ω & more" forall x in 0..9, y in 0..9: x + y < even(6)
            show L[0, 1]
            show A[0, 1]
            prove forall x in 0..: x + 1 > x
            check Wythoff[1, 2] == 0
            """;

    /** The other process. */
    public static void main(String[] arguments) {
        run(Path.of(arguments[0]), BUILD);
    }

    private static Path storeIn(Path folder) {
        return folder.resolve("answers.json.gz");
    }

    private static Desk restarted(Path folder, String build) {
        Desk fresh = new Desk(folder);
        fresh.workspace().answers().keepIn(new AnswerFile(storeIn(folder), () -> build, fresh::failed));
        return fresh;
    }

    private static List<Entry> run(Path folder, String build) {
        try (Desk fresh = restarted(folder, build)) {
            RunAll run = new RunAll(fresh.workspace(), List.of(folder), RunAll.Earlier.KEEP);
            run.run(Progress.SILENT, () -> false);
            return run.report().entries();
        }
    }

    private int countAfterRestart(String build) {
        try (Desk fresh = restarted(folder, build)) {
            return fresh.workspace().answers().count();
        }
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private void writeProject() throws IOException {
        write("library.greedy", "def even(n) = if n == 0 then 7 else odd(n - 1)\ndef odd(n) = even(n - 1)\n");
        write("square.csv", "0,1\n1,0\n");
        write("notes.greedy", NOTES);
    }

    @Test
    void anotherProcessFindsWhatALiveRunWould() throws IOException, InterruptedException {
        writeProject();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder other = new ProcessBuilder(java, getClass().getName(), folder.toString());
        other.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Tools.Ending ending = Tools.run(other);
        assertThat(ending.status()).as(ending.output()).isZero();
        assertThat(run(folder, BUILD)).hasSize(5).allMatch(Entry::isKept);

        String moved = "\n\n" + NOTES;
        Findings live = desk.settle(moved);
        try (Desk fresh = restarted(folder, BUILD)) {
            Findings kept = fresh.edit("notes.greedy", moved).current();
            assertThat(kept.outcomes()).hasToString(live.outcomes().toString());
            assertThat(kept.problems()).hasSize(2).hasToString(live.problems().toString());
        }
    }

    @Test
    void anAnswerLastsUntilSomethingThatItUsesChanges() throws IOException {
        writeProject();
        run(folder, BUILD);
        write("square.csv", "1,0\n0,1\n");
        assertThat(run(folder, BUILD)).map(Entry::isKept).containsExactly(true, false, true, true, true);
        write("library.greedy", "def even(n) = if n == 0 then 7 else odd(n - 1)\ndef odd(n) = even(n - 1) + 9\n");
        assertThat(run(folder, BUILD)).map(Entry::isKept).containsExactly(false, true, true, true, true);
        write("notes.greedy", NOTES + "algebra Wythoff { value 1 }");
        assertThat(run(folder, BUILD)).map(Entry::isKept).containsExactly(true, true, true, true, false);
        assertThat(run(folder, "another build")).noneMatch(Entry::isKept);
    }

    @Test
    void aDamagedFileIsIgnoredOrReadRight() throws IOException {
        write("notes.greedy", "show 12345");
        run(folder, BUILD);
        Path file = folder.resolve("notes.greedy");
        Analysis analysis = Analysis.of(file, Map.of());
        byte[] whole = Files.readAllBytes(storeIn(folder));
        for (int i = 0; i < whole.length; i++) {
            Files.write(storeIn(folder), Arrays.copyOf(whole, i));
            assertThat(countAfterRestart(BUILD)).isZero();
            byte[] flipped = whole.clone();
            flipped[i] ^= 1;
            Files.write(storeIn(folder), flipped);
            try (Desk fresh = restarted(folder, BUILD)) {
                assertThat(fresh.workspace().answers().keptFor(analysis, 0).stream())
                        .allMatch(answer -> answer.outcome().text().equals("12345"));
            }
        }
        assertThat(run(folder, BUILD)).noneMatch(Entry::isKept);
        assertThat(countAfterRestart(BUILD)).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            "version":1 ; "version":1 ; 1
            "version":1 ; "version":2 ; 0
            SHOWN       ; DOUBTED     ; 0
            "text"      ; "words"     ; 0
            "answers"   ; "others"    ; 0
            """)
    void aFileOfAnotherFormIsIgnored(String words, String others, int count) throws IOException {
        write("notes.greedy", "show 1");
        run(folder, BUILD);
        String text;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(storeIn(folder)))) {
            text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(storeIn(folder)))) {
            out.write(text.replace(words, others).getBytes(StandardCharsets.UTF_8));
        }
        assertThat(countAfterRestart(BUILD)).isEqualTo(count);
    }

    @Test
    void anAnswerThatLackedMemoryIsNotKept() throws IOException {
        write("notes.greedy", "algebra N { mex row, column }\ncheck N[10^7, 10^7] == 0\nshow 1");
        assertThat(run(folder, BUILD).get(0).outcome().text()).contains("memory limit");
        assertThat(run(folder, BUILD)).map(Entry::isKept).containsExactly(false, true);
    }

    @Test
    void theOldestAnswersMakeRoomAndForgettingLeavesNoFile() throws IOException {
        write(
                "notes.greedy",
                IntStream.range(0, 2000)
                        .mapToObj(i -> "show 10^9 + " + i + "..10^9 + 2500\n")
                        .collect(Collectors.joining()));
        run(folder, BUILD);
        try (Desk fresh = restarted(folder, BUILD)) {
            Analysis analysis = Analysis.of(folder.resolve("notes.greedy"), Map.of());
            assertThat(fresh.workspace().answers().keptFor(analysis, 0)).isEmpty();
            assertThat(fresh.workspace().answers().keptFor(analysis, 1999)).isPresent();
            fresh.workspace().forgetFullRuns();
        }
        assertThat(storeIn(folder)).doesNotExist();
    }

    @Test
    void aFileThatCannotBeWrittenIsReportedAndTheRunGoesOn() throws IOException {
        write("notes.greedy", "show 1");
        List<IOException> problems = new ArrayList<>();
        desk.workspace().answers().keepIn(new AnswerFile(storeIn(folder.resolve("gone")), () -> BUILD, problems::add));
        new RunAll(desk.workspace(), List.of(folder), RunAll.Earlier.KEEP).run(Progress.SILENT, () -> false);
        assertThat(problems).hasSize(1);
        assertThat(desk.workspace().answers().count()).isOne();
    }
}
