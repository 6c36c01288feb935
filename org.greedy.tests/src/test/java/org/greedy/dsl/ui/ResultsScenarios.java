package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

/** Live results in the editor. */
class ResultsScenarios extends Scenario {
    private static final String ENDLESS = "check NimSum is medial below 5000\n";

    @Test
    void aVerdictStandsAtTheEndOfItsLineAndAFailureIsAMarker() throws CoreException {
        Editor editor = open(W);
        editor.type("show 2^10\ncheck W(5) is associative");
        editor.awaitResults("1024", "fails at x = 0, y = 0, z = 2: (0 * 0) * 2 is 3, but 0 * (0 * 2) is 0");
        Point end =
                Ui.get(() -> editor.widget().getLocationAtOffset(editor.text().length()));
        assertThat(editor.drawn().get(1).bounds().y).isEqualTo(end.y);
        assertThat(editor.drawn().get(1).bounds().x).isGreaterThan(end.x);
        eventually(() -> assertThat(editor.problems())
                .singleElement()
                .asString()
                .startsWith("8 error: the check fails at x = 0, y = 0, z = 2"));
        editor.replace("associative", "commutative");
        editor.awaitResults("1024", "holds below 32");
        eventually(() -> assertThat(editor.problems()).isEmpty());
    }

    @Test
    void aBrokenDeclarationStopsOnlyWhatUsesIt() throws CoreException {
        Editor editor = open(W + "show W(1)[0, 0]\nshow NimSum[1, 2]\n");
        editor.awaitResults("1", "3");
        editor.replace("diagonal\n}", "");
        editor.awaitResults("not run: W has an error", "3");
        Ui.screenshot("broken");
    }

    @Test
    void anImporterFollowsEditsSavedOrNot() throws CoreException {
        IFile library = write("library.greedy", "def n = 1\n");
        Editor importer = open("import \"library.greedy\"\nshow n\n");
        importer.awaitResults("1");
        write("library.greedy", "def n = 2\n");
        importer.awaitResults("2");
        Editor other = Editor.open(library);
        other.replace("2", "3");
        importer.caretAt("show");
        importer.awaitResults("3");
        Ui.run(() -> Ui.page().closeEditor(other.part(), false));
        importer.awaitResults("2");
    }

    @Test
    void aLongCheckIsRunFullyAsAJobThatCanBeCancelled() throws CoreException {
        Editor editor = open(ENDLESS + "show 1\n");
        editor.awaitResults("undecided: the time limit", "1");
        Rectangle link = editor.drawn().get(0).link();
        Ui.run(() -> Ui.click(editor.widget(), link.x + 2, link.y + 2));
        editor.awaitResults("running fully", "1");
        editor.replace("show 1", "show 2");
        editor.awaitResults("running fully", "2");
        Ui.screenshot("running");
        assertThat(Job.getJobManager().find(BudgetedJob.class))
                .singleElement()
                .satisfies(job -> assertThat(job.getName()).contains("medial"), Job::cancel);
        editor.awaitResults("undecided: the time limit", "2");
    }

    @Test
    void aFullRunDecidesWhatTheLiveBudgetCannotHold() throws CoreException {
        Editor editor = open("algebra N { mex row, column }\ncheck N[12000, 17000] == 12000 xor 17000\n");
        editor.awaitResults("undecided: the memory limit");
        editor.caretAt("check");
        editor.press("M1+CR");
        editor.awaitResults("holds");
    }

    /** A run holds its thread, so one on the UI thread would show in that thread's stack. */
    @Test
    void nothingIsEvaluatedOnTheUiThread() throws CoreException {
        Editor editor = open("algebra Slow { value size({k for k in 0..10^6 where k % 7 == x + y}) }\n" + ENDLESS);
        editor.caretAt("Slow");
        Thread ui = Ui.display().getThread();
        eventually(() -> assertThat(editor.drawn()).isNotEmpty());
        CompletableFuture<Void> hover = CompletableFuture.runAsync(() -> editor.press("F2"));
        Set<Thread> computing = new HashSet<>();
        eventually(() -> {
            Thread.getAllStackTraces().forEach((thread, stack) -> {
                if (Stream.of(stack).anyMatch(frame -> frame.getClassName().matches(".*\\.(Budget|DeepStack)"))) {
                    computing.add(thread);
                }
            });
            assertThat(hover).isDone();
            assertThat(computing)
                    .as("the live results, the table and the hover")
                    .hasSizeGreaterThan(2);
        });
        assertThat(computing).doesNotContain(ui);
    }
}
