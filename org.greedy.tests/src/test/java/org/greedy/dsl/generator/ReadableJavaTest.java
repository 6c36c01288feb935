package org.greedy.dsl.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.greedy.Fixtures;
import org.greedy.dsl.ir.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.TestAbortedException;

/** The comments and the names of tests, which are there for whoever reads generated Java. */
class ReadableJavaTest {
    @TempDir
    private Path folder;

    /** The text of both classes, which compile and agree with the interpreter. */
    private String javaOf(String text) throws IOException, ReflectiveOperationException {
        Program program = Fixtures.program(text);
        EveryWay.agreedAnswers(program, folder);
        JavaGenerator generator = new JavaGenerator(program);
        return generator.declarations().text() + generator.tests().text();
    }

    @Test
    void aFormThatNoLongerReadsLikeItsSourceQuotesIt() throws IOException, ReflectiveOperationException {
        String java = javaOf("""
                algebra A { mex {this[a, y] for a in 0..<x /* above */
                                 where a != 3} }
                game Rook { heaps 2  move (k, 0), (0, k) for k in 1.. }
                game Pins { heaps 1  split (a, heap - 1 - a) for a in 0..<heap }
                def squares = {n * n for n in 0..}
                def isPair(v: list) = size(v) == 2
                show [A[5, 0], Rook[1, 2], Pins[4]]
                """);
        assertThat(java.replaceAll("\n +", "\n"))
                .contains(
                        "// many a at a time: {this[a, y] for a in 0..<x where a != 3}\n.mapInBatches(",
                        "constants: split (a, heap - 1 - a) for a in 0..<heap\n.linear(",
                        "// how the members grow with n: {n * n for n in 0..}\n.bounded(",
                        "/* size(v) == 2 */ Claims.ofSize(")
                .containsOnlyOnce("// move (k, 0), (0, k) for k in 1..\n.ray(");
    }

    @Test
    void aQuotationStaysInsideItsComment() throws IOException, ReflectiveOperationException {
        assertThat(javaOf("game G { heaps 1  move \u03c6 for \u03c6 in 1.. }  check G[3] == 3"))
                .contains("// move \\u03c6 for");
        assertThat(JavaText.remark("a */ b \\u000a c\r\nd")).isEqualTo("a * / b \\\\u000a c  d");
        assertThat(JavaText.lineComments("word ".repeat(50) + "x".repeat(200)).lines())
                .hasSize(4)
                .allMatch(line -> line.startsWith("// "));
    }

    @Test
    void aTestIsNamedAfterItsLabelOrElseItsClaim() throws IOException, ReflectiveOperationException {
        String java = javaOf("""
                check "Lemma 5.3: Rice's hub" true
                check "Duch\u00eane-Rigo" true
                check "Duch\u00eane, Rigo" true
                check "line 6" true
                check "class" true
                check "\u5b9a\u7406 */" true
                check "2 heaps" true
                check "GDWN splits" true
                check 1 + 1 <= 2
                check "to string" true
                """);
        assertThat(Pattern.compile("\n    void (\\w+)").matcher(java).results().map(found -> found.group(1)))
                .containsExactly(
                        "lemma5_3RicesHub",
                        "ducheneRigo",
                        "ducheneRigoOnLine3",
                        "line6OnLine4",
                        "classOnLine5",
                        "checkOnLine6",
                        "check2Heaps",
                        "gdwnSplits",
                        "check1Plus1AtMost2",
                        "toStringOnLine10");
        assertThat(java).contains("@DisplayName(\"line 1: Lemma 5.3: Rice's hub\")");
    }

    @Test
    void theTestOfAProveSaysThatItOnlyChecks() throws IOException, ReflectiveOperationException {
        assertThat(javaOf("prove \"growth\" forall n in 0..: n + 1 > n below 9\ncheck \"plain\" true"))
                .contains(
                        "None is a proof. */",
                        "@DisplayName(\"line 1: growth (checked through its window, not proved)\")",
                        "BUDGET.check(Window.below(9)",
                        "@DisplayName(\"line 2: plain\")")
                .containsOnlyOnce("/** Checks the claim through its window, which is no proof.");
    }

    @Test
    void aProveThatTheWindowCannotDecideIsAbortedAndAFalseOneFails() throws IOException, ReflectiveOperationException {
        JavaGenerator generator = new JavaGenerator(Fixtures.program("""
                prove "far" exists n in 0..: n > 1000
                prove "wrong" forall n in 0..: n < 5
                """));
        try (URLClassLoader loader = Compiled.load(folder, generator.declarations(), generator.tests())) {
            Class<?> tests = Compiled.classOf(generator.tests(), loader);
            Object instance = ReflectionSupport.newInstance(tests);
            assertThatThrownBy(() -> ReflectionSupport.invokeMethod(tests.getDeclaredMethod("far"), instance))
                    .isInstanceOf(TestAbortedException.class);
            assertThatThrownBy(() -> ReflectionSupport.invokeMethod(tests.getDeclaredMethod("wrong"), instance))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("fails at n = 5");
        }
    }
}
