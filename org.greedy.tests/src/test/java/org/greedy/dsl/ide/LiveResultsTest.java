package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.greedy.Eventually.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.greedy.Fixtures;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.workspace.Document;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Progress;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Results while a file is being edited. */
class LiveResultsTest extends DeskTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "def f(n) = (n +",
                "def f(n) = \"n",
                "def f(n) = n ≤ 1",
                "def f(n) = nowhere",
                "def f(n) = n + true",
                "def f(n) = 1  def f(n) = 2",
                "algebra f(n) { mex row,",
                "def f(n) = g  def g = 1 +",
                "def f(n) = let check = 1: n",
                "def f(n) = 1 + true"
            })
    void aBrokenDeclarationStopsOnlyItsUsers(String declaration) {
        Findings findings = desk.settle("show 1\n" + declaration + "\ndef h = f(1)\nshow h\nshow 2\n");
        assertThat(Desk.textsOf(findings)).hasSize(3).startsWith("1").endsWith("2");
        assertThat(findings.outcomes().get(1).text()).matches("not run: [fg] has an error");
        assertThat(findings.problems())
                .filteredOn(Diagnostic::isError)
                .singleElement()
                .satisfies(error -> assertThat(error.span().line()).isEqualTo(2));
    }

    @Test
    void aBrokenDeclarationStillHidesTheLibrarys() {
        assertThat(Desk.textsOf(desk.settle("game Wythoff { heaps\nshow Wythoff[1, 1]")))
                .containsExactly("not run: Wythoff has an error");
        assertThat(Desk.textsOf(
                        desk.settle("show (  def Wythoff = (  def NimSum = [7]\nshow Wythoff[1, 1]\nshow NimSum[0]")))
                .containsExactly("not run: Wythoff has an error", "7");
    }

    @Test
    void aStatementThatIsBeingBegunLeavesTheOneBeforeIt() {
        assertThat(Desk.textsOf(desk.settle("def n = 3\nche\nshow n\n/* open"))).containsExactly("3");
        assertThat(Desk.textsOf(desk.settle("def n = 3\n  4\nshow n"))).containsExactly("not run: n has an error");
    }

    @Test
    void errorsOfEvaluationMoveWithTheirDeclaration() {
        String rule = "algebra A { value 1 div x }\n";
        assertThat(Desk.problemsOf(desk.settle(rule + "show A[0, 1]"))).containsExactly("1 1 div x division-by-zero");
        assertThat(Desk.problemsOf(desk.settle("\n\n" + rule + "show A[0, 1]")))
                .containsExactly("3 1 div x division-by-zero");
        assertThat(Desk.problemsOf(desk.settle("\n\n\n\n" + rule + "show A[0, 2]")))
                .containsExactly("5 1 div x division-by-zero");
    }

    @Test
    void aRuleThatNothingUsesIsCheckedToo() {
        Document document = desk.edit("notes.greedy", "algebra A { mex row  seed (0, 0) = 1, (0, 3) = 1 }");
        eventually(() -> assertThat(Desk.problemsOf(document.current())).containsExactly("1 (0, 3) = 1 seed-clash"));
    }

    @Test
    void anUnchangedQuestionKeepsItsAnswerAndAChangedOneNever() {
        desk.settle("def a = b\ndef b = 1\ndef c = 5\nshow a\nshow c");

        Findings findings = desk.edit("notes.greedy", "\ndef a = b\ndef b = 2\ndef c = 5\nshow a\nshow c")
                .current();
        assertThat(Desk.textsOf(findings).get(0)).isIn("…", "2");
        assertThat(Desk.textsOf(findings).get(1)).isEqualTo("5");
    }

    @Test
    void anUnchangedDeclarationKeepsItsTable() throws IOException {
        Path file = folder.resolve("notes.greedy");
        Files.writeString(folder.resolve("tables.greedy"), W);
        List<Value> tables = new ArrayList<>();
        Interpreter interpreter = null;
        for (String text : List.of(
                W + "show W(5)",
                "def n = 5\n" + W + "show W(n)",
                W.replace(", diagonal", "") + "show W(5)",
                "import \"tables.greedy\" show W(5)",
                "import \"tables.greedy\" show 0 show W(",
                "import \"tables.greedy\" show W(5)")) {
            Analysis analysis = Analysis.of(file, Map.of(file, text));
            interpreter = interpreter == null ? new Interpreter(analysis.program()) : interpreter;
            interpreter.load(analysis.program(), analysis.fingerprints());
            interpreter.use(analysis.program().questions().get(0), Window.DEFAULT, Budget.UNLIMITED, tables::add);
        }
        assertThat(tables.get(1)).isSameAs(tables.get(0));
        assertThat(tables.get(2)).isNotSameAs(tables.get(0));
        assertThat(tables.get(5)).isSameAs(tables.get(3));
    }

    @Test
    void aDeclarationThatComesBackCanStillCallWhatItNeverCalled() {
        String caller = "def a(n) = if n == 0 then 0 else b(n)\n";
        String callee = "def b(n) = c(n)\ndef c(n) = n + 1\n";
        desk.settle(caller + callee + "show a(0)");
        desk.settle(callee.replace("c(n)\n", "7\n") + "show b(0)");
        assertThat(Desk.textsOf(desk.settle(caller + callee + "show a(1)"))).containsExactly("2");
    }

    /** Edits come faster than answers, so that most runs are cancelled halfway and leave their tables behind. */
    @Test
    void afterAnyEditsTheResultsAreThoseOfAFreshRun() {
        Random random = new Random(11);
        List<List<String>> choices = List.of(
                List.of("def a(n) = if n == 0 then 1 else b(n - 1)", "def a(n) = if n == 0 then 2 else b(n - 1) + 1"),
                List.of("def b(n) = if n == 0 then c else a(n - 1)", "def b(n) = n * c"),
                List.of("def c = 3", "def c = 4", "def c = W(1)[9, 9]"),
                List.of(W, W.replace("diagonal", "step(1, 2)"), W.replace("(0, 0)", "(1, 0)")),
                List.of("", "def row = line(1, 2)", "law commutative: x * x == x"),
                List.of("game G { heaps 1  move c, 7 }", "game G { heaps 1  move k^2 for k in 1.. }"),
                List.of("show (a(3001), b(6), W(c)[400, 300], G[5000], Wythoff[3, 4])"),
                List.of("check W(c) is commutative below 200", "check W(2) is latin below 300"));
        String[] lines = choices.stream().map(options -> options.get(0)).toArray(String[]::new);
        for (int round = 0; round < 120; round++) {
            int line = random.nextInt(lines.length);
            lines[line] = choices.get(line).get(random.nextInt(choices.get(line).size()));
            String text = String.join("\n".repeat(1 + random.nextInt(3)), lines);
            desk.edit("notes.greedy", text).current();
            if (round % 4 == 3) {
                assertThat(Desk.textsOf(desk.settle(text)))
                        .as(text)
                        .isEqualTo(Fixtures.answers(Fixtures.program(text)).stream()
                                .map(answer -> answer.result().orElseThrow().toString())
                                .toList());
            }
        }
    }

    @Test
    void importersFollowAnEditorThenTheDisk() throws IOException {
        Document importer = desk.edit("notes.greedy", "import \"library.greedy\"\nshow n\nshow 7");
        assertThat(Desk.problemsOf(desk.settle(importer))).containsExactly("1 \"library.greedy\" missing-import");
        desk.workspace().changedOnDisk(Files.writeString(folder.resolve("library.greedy"), "def n = 1"));
        assertThat(Desk.textsOf(desk.settle(importer))).containsExactly("1", "7");
        Document library = desk.edit("library.greedy", "def n = 2\ndef m = (");
        assertThat(Desk.textsOf(desk.settle(importer))).containsExactly("2", "7");
        assertThat(importer.current().problems())
                .singleElement()
                .satisfies(error -> assertThat(error.message()).startsWith("library.greedy:2: "));
        desk.workspace().close(library);
        assertThat(Desk.textsOf(desk.settle(importer))).containsExactly("1", "7");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDeviceIsNotImported() {
        assertThat(desk.settle("import \"/dev/null\"").problems())
                .singleElement()
                .asString()
                .contains("it is no regular file");
    }

    @Test
    void aFullRunOutlivesEditsAndCanBeCancelled() {
        Document document = desk.edit("notes.greedy", "check NimSum is medial below 5000");
        Findings findings = desk.settle(document);
        assertThat(findings.outcomes().get(0).canRunFully()).isTrue();
        AtomicBoolean cancelled = new AtomicBoolean();
        CompletableFuture<Void> run = CompletableFuture.runAsync(
                () -> document.runFully(findings, findings.outcomes().get(0), Progress.SILENT, cancelled::get));
        eventually(() -> assertThat(Desk.textsOf(desk.settle("show 1\ncheck NimSum is medial below 5000")))
                .containsExactly("1", "running fully…"));
        cancelled.set(true);
        assertThatThrownBy(run::join).hasCauseInstanceOf(CancellationException.class);
        assertThat(document.current().outcomes().get(1).canRunFully()).isTrue();
    }

    @Test
    void aLongValueIsCutShortAndSaysFirstThatItIsProvisional() {
        assertThat(Desk.textsOf(desk.settle("show {k for k in 0..} below 100000\nshow 2^100000")))
                .satisfiesExactly(
                        set -> assertThat(set)
                                .startsWith("provisional, below 100000: {0, 1, 2")
                                .endsWith("...}")
                                .hasSizeLessThan(3000),
                        power -> assertThat(power).isEqualTo("a number of about 30103 digits"));
    }
}
