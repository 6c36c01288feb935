package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.greedy.Eventually.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.ide.results.LiveResults;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.runs.AtCaret;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.ide.runs.Report;
import org.greedy.dsl.ide.runs.RunAll;
import org.greedy.dsl.ide.workspace.Document;
import org.greedy.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs of whole files, and of the statement at the caret. */
class RunAllTest extends DeskTest {
    private static final String ENDLESS = "check NimSum is medial below 5000\n";

    private RunAll runOf(RunAll.Earlier earlier) {
        return new RunAll(desk.workspace(), List.of(folder), earlier);
    }

    private Report finished(RunAll.Earlier earlier) {
        RunAll run = runOf(earlier);
        run.run(Progress.SILENT, () -> false);
        return run.report();
    }

    private static List<String> linesOf(Report report) {
        return report.entries().stream()
                .map(entry -> entry.outcome().statement().briefPlace() + " "
                        + entry.outcome().text())
                .toList();
    }

    @Test
    void everyQuestionAndErrorIsListedAndUnsavedTextCounts() throws IOException {
        Files.writeString(folder.resolve("a.greedy"), "import \"b.greedy\"\nshow n\ncheck n < 2\nshow 1 div 0");
        Files.writeString(folder.resolve("b.greedy"), "def n = 1");
        Files.writeString(
                Files.createDirectory(folder.resolve("c")).resolve("c.greedy"),
                "def m = nowhere\nshow m\nshow 1 + true\nalgebra A { mex row  seed (0, 0) = 1, (0, 3) = 1 }\ncheck 1 < 2");
        desk.edit("b.greedy", "def n = 2");
        List<String> steps = new ArrayList<>();
        RunAll run = runOf(RunAll.Earlier.KEEP);
        run.run((task, done, total) -> steps.add(done + "/" + total), () -> false);
        assertThat(linesOf(run.report()))
                .zipSatisfy(
                        List.of(
                                "a.greedy:2 2",
                                "a.greedy:3 fails",
                                "a.greedy:4 error: ",
                                "c.greedy:1 error: ",
                                "c.greedy:2 not run: m has an error",
                                "c.greedy:3 error: ",
                                "c.greedy:4 error: ",
                                "c.greedy:5 holds"),
                        (line, start) -> assertThat(line).startsWith(start));
        assertThat(run.report().tally()).hasToString("[4 errors, 1 fails, 1 not run, 1 holds, 1 shown]");
        assertThat(steps).endsWith("0/4", "1/4", "2/4", "3/4");
    }

    @Test
    void whatCannotBeReadIsListed() throws IOException {
        Files.writeString(folder.resolve("a.greedy"), "import \"gone.greedy\"\nshow n");
        RunAll run = new RunAll(desk.workspace(), List.of(folder, folder.resolve("gone.greedy")), RunAll.Earlier.KEEP);
        run.run(Progress.SILENT, () -> false);
        assertThat(run.report().entries())
                .map(Entry::state)
                .containsExactly(Outcome.State.ERROR, Outcome.State.BLOCKED, Outcome.State.ERROR);
        assertThat(linesOf(run.report()).get(2)).startsWith("gone.greedy:1 error: cannot read it");
    }

    @Test
    void answersReachAnEditorAndServeTheNextRun() throws IOException {
        String text = "algebra N { mex row, column }\ncheck N[3000, 5000] == 3000 xor 5000";
        Files.writeString(folder.resolve("notes.greedy"), text);
        desk.workspace().limit(new LiveLimits(Duration.ofSeconds(2), Duration.ofSeconds(2), 16));
        Document document = desk.edit("notes.greedy", text);
        assertThat(desk.settle(document).outcomes()).allMatch(Outcome::canRunFully);
        Entry first = finished(RunAll.Earlier.KEEP).entries().get(0);
        assertThat(Desk.textsOf(document.latest().orElseThrow())).containsExactly("holds");
        assertThat(finished(RunAll.Earlier.KEEP).entries())
                .singleElement()
                .matches(entry -> entry.isKept() && entry.time().equals(first.time()));
        assertThat(finished(RunAll.Earlier.RUN_AGAIN).entries()).noneMatch(Entry::isKept);
        desk.workspace().forgetFullRuns();
        assertThat(desk.settle(document).outcomes()).allMatch(Outcome::canRunFully);
    }

    @Test
    void aSkippedOrStoppedQuestionKeepsNothing() throws IOException {
        Files.writeString(folder.resolve("a.greedy"), ENDLESS + "show 1\n" + ENDLESS + "show 2");
        RunAll run = runOf(RunAll.Earlier.KEEP);
        AtomicBoolean stopped = new AtomicBoolean();
        CompletableFuture<Void> job = CompletableFuture.runAsync(() -> run.run(Progress.SILENT, stopped::get));
        eventually(() -> {
            run.skip(entry -> entry.number() == 0);
            assertThat(run.report().done()).isEqualTo(2);
        });
        stopped.set(true);
        assertThatThrownBy(job::join).hasCauseInstanceOf(CancellationException.class);
        assertThat(run.report().entries())
                .map(entry -> entry.outcome().text())
                .containsExactly("not run: skipped", "1", "not run: stopped", "not run: stopped");
        assertThat(run.report().summary()).isEqualTo("stopped after 2 of 4 statements");
        assertThat(desk.workspace().answers().count()).isOne();
    }

    @Test
    void anEntryFollowsItsStatementAndKnowsWhenItIsOutdated() throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), "def n = 1\nshow n\nshow 5\nshow 5\n");
        List<Entry> entries = finished(RunAll.Earlier.KEEP).entries();
        String edited = "\n\ndef n = 2\nshow n\nshow 5\nshow 5\n";
        assertThat(entries).map(entry -> entry.placeIn(edited).line()).containsExactly(4, 5, 6);
        assertThat(entries.get(2).placeIn("").length()).isZero();
        assertThat(entries)
                .filteredOn(Entry.outdatedBy(Analysis.of(file, Map.of(file, edited))))
                .containsExactly(entries.get(0));
    }

    /** A bar is a line break, and a caret the caret. Nothing has been evaluated, so each question is waiting. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            show 1|sh^ow 2        ; show 2
            show 1|^  show 2      ; show 2
            show 1 // why^|show 2 ; show 1
            def n^ = 1            ; Put the caret in a check, a prove or a show to run it.
            show 1|^              ; Put the caret in a check, a prove or a show to run it.
            show ^nowhere         ; This statement cannot run until its error is mended.
            def n = m|show ^n     ; This statement is not run: n has an error.
            """)
    void theStatementAtTheCaretRunsOrSaysWhyNot(String marked, String expected) throws IOException {
        String text = marked.replace("^", "").replace('|', '\n');
        Path file = folder.resolve("a.greedy");
        for (String typedSince : List.of("", "// a remark\n")) {
            Findings findings = new LiveResults().findings(Analysis.of(file, Map.of(file, typedSince + text)));
            AtCaret found = AtCaret.of(findings, text, marked.indexOf('^'));
            assertThat(
                            found instanceof AtCaret.Run run
                                    ? run.outcome().statement().text()
                                    : ((AtCaret.Refusal) found).message())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aFullRunThatOvertakesTheLiveOneLeavesItsAnswerWhenCancelled() {
        desk.workspace().limit(new LiveLimits(Duration.ofMillis(200), Duration.ofSeconds(1), 256));
        Document document = desk.edit("notes.greedy", ENDLESS);
        AtCaret.Run wanted = (AtCaret.Run) AtCaret.of(document.current(), ENDLESS, 0);
        AtomicBoolean stopped = new AtomicBoolean();
        CompletableFuture<Void> job = CompletableFuture.runAsync(
                () -> document.runFully(wanted.findings(), wanted.outcome(), Progress.SILENT, stopped::get));
        eventually(() -> assertThat(AtCaret.of(document.current(), ENDLESS, 0))
                .isEqualTo(new AtCaret.Refusal("This statement is running already.")));
        stopped.set(true);
        assertThatThrownBy(job::join).hasCauseInstanceOf(CancellationException.class);
        assertThat(Desk.textsOf(desk.settle(document)).get(0)).contains("time limit of 0.2 s");
    }
}
