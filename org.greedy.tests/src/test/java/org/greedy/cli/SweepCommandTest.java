package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a sweep answers and writes. {@link SweepResumingTest} has what it does with a file that is there. */
class SweepCommandTest {
    @TempDir
    private Path folder;

    private Path results() {
        return folder.resolve("results.jsonl");
    }

    private Invocation sweep(Object... words) {
        return Invocation.run(Stream.concat(Stream.of("sweep", "-o", results()), Stream.of(words))
                .toArray());
    }

    private List<String> column(String member) throws IOException {
        return Records.column(results(), member);
    }

    @Test
    void anErringOrUndecidedCaseIsARecordLikeAnyOther() throws IOException {
        Invocation run = sweep("[period(octal([0, d]))[1] div (d - 3) for d in [1, 6, 3, 2]]", "--timeout", "0.5");
        assertThat(column("case")).containsExactly("{\"d\":1}", "{\"d\":6}", "{\"d\":3}", "{\"d\":2}");
        assertThat(column("value")).containsExactly("-1", "-", "-", "-2");
        assertThat(column("verdict")).containsExactly("-", "\"undecided\"", "-", "-");
        assertThat(column("error").get(2)).contains("\"code\":\"division-by-zero\"", "\"line\":1");
        assertThat(column("seconds")).allMatch(seconds -> Double.parseDouble(seconds) >= 0);
        assertThat(run.out())
                .startsWith("first error, for d = 3: <expression>:1:")
                .endsWith("4 cases in " + results() + ": 2 values, 1 undecided, 1 error\n");
        assertThat(run.status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("results.jsonl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            forall n in 1..3: Cyclic(n) is group                        | 0 | 3 hold
            forall n in 1..3: forall k in 0..: k + n > k                | 0 | 3 hold below their window
            forall n in 1..3: Cyclic(n) is idempotent                   | 1 | 1 holds, 2 fail
            forall n in [3, 99]: exists k in 0..: k == n                | 3 | 1 holds, 1 undecided
            forall n in [3, 99, -1]: n > 0 and (exists k in 0..: k == n) | 1 | 1 holds, 1 fails, 1 undecided
            [size(pPositions(Nim(n))) for n in 2..2]                    | 0 | 1 provisional value
            [n for n in 1..0]                                           | 0 | results.jsonl
            """)
    void theStatusesAreThoseOfCheck(String expression, int status, String summary) {
        Invocation run = sweep(expression);
        assertThat(run.out()).endsWith(summary + "\n");
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void aRecordHasTheMembersThatCheckGives() throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), "check Cyclic(3) is idempotent");
        JsonObject checked = JsonParser.parseString(
                        Invocation.run("check", file, "--format", "json").out())
                .getAsJsonObject()
                .getAsJsonArray("results")
                .get(0)
                .getAsJsonObject();
        sweep("forall n in [3]: Cyclic(n) is idempotent");
        for (String member : List.of("verdict", "below", "witness", "message")) {
            assertThat(column(member)).containsExactly(checked.get(member).toString());
        }
    }

    @Test
    void theCasesAreThoseOfTheLoopsInTheirOrder() throws IOException {
        Random random = new Random(5);
        for (int round = 0; round < 12; round++) {
            int[] k = random.ints(5, 0, 5).toArray();
            List<String> expected = new ArrayList<>();
            for (int a = -1; a <= k[0]; a++) {
                for (int b = a; b <= k[1]; b++) {
                    for (int c = k[2]; c < a + b + k[3]; c++) {
                        if ((a + b + c + 9) % (k[4] + 2) != 0) {
                            expected.add("[%d,%d,%d]".formatted(a, b, c));
                        }
                    }
                }
            }
            Files.deleteIfExists(results());
            sweep(
                    "[a, b, c for a in -1..%d, b in a..%d, c in %d..<a + b + %d where (a + b + c + 9) %% %d != 0]"
                            .formatted(k[0], k[1], k[2], k[3], k[4] + 2),
                    "--workers",
                    1 + round % 3);
            assertThat(column("value")).isEqualTo(expected);
        }
    }

    @Test
    void subsetsComeOneByOneInTheOrderOfTheirSet() throws IOException {
        String cases = "[S for n in -1..4, S in subsets({3 * k for k in 0..n})]";
        sweep(cases);
        assertThat(column("value").toString().replace(" ", ""))
                .isEqualTo(Invocation.run("eval", cases, "--format", "json")
                        .out()
                        .replace(" ", "")
                        .strip());
        Files.delete(results());
        assertThat(sweep("[1 for S in subsets(1..31)]").err()).contains("at most 2^31 - 1 cases");
    }

    @Test
    void subtractionSetsAreProvedOneByOne() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.greedy"), "game G(S: set[integer]) { heaps 1  move k for k in S }");
        assertThat(sweep(file, "forall S in subsets(1..2): forall n in 0..: G(S)[n] <= size(S)", "--prove")
                        .out())
                .endsWith("4 proved\n");
    }

    @Test
    void aCaseShowsItsVariables() throws IOException {
        sweep("[1 for S in [{2, 1}], (a, b) in [(1, 10^30)], A in [Cyclic(3)], t in [\"x\"], r in [phi]]");
        assertThat(column("case"))
                .singleElement()
                .asString()
                .startsWith(
                        "{\"S\":[1,2],\"a\":1,\"b\":1" + "0".repeat(30) + ",\"A\":\"Cyclic(3)\",\"t\":\"x\",\"r\":\"");
    }

    @Test
    void aSweepMayBeADefOfTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), "def squares(k) = [n * n for n in 0..k]");
        sweep(file, "squares(3)");
        assertThat(column("value")).containsExactly("0", "1", "4", "9");
    }

    /** Whether the case belongs to the sweep is not known, so it is neither dropped nor refuted. */
    @Test
    void aConditionThatRestsOnTheWindowSettlesNothing() throws IOException {
        Invocation run = sweep(
                "forall n in [-1, 99, 200] where n < 0 or (if n < 100 then (exists k in 0..: k == n) else (forall k in 0..: k < n)): false");
        assertThat(column("verdict")).containsExactly("\"fails\"", "\"undecided\"", "\"undecided\"");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void provingSettlesWhatHoldsBelowTheWindow() throws IOException {
        Invocation run = sweep(
                "forall (a, b) in [(1, 2), (2, 50)], c in [-1]: forall n in 0..: a * n + c != 2 * b + 33 or a == 1 and n > 0",
                "--prove");
        assertThat(column("verdict")).containsExactly("\"holds\"", "\"fails\"");
        assertThat(column("witness")).containsExactly("null", "{\"n\":67}");
        assertThat(column("proof").get(0)).isEqualTo("{\"method\":\"arithmetic\"}");
        assertThat(run.out()).endsWith("1 proved, 1 fails\n");
    }

    @Test
    void eachCaseHasItsOwnMemory() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.greedy"), "algebra Q(s) { seed (0, 0) = s  mex row, column, diagonal }");
        sweep(file, "[Q(0)[n, n] >= 0 for n in [3, 10^6, 4]]");
        assertThat(column("value")).containsExactly("true", "-", "true");
        assertThat(column("message").get(1)).contains("memory limit");
    }

    @Test
    void noCellOfTextCanActAsAFormula() throws IOException {
        Path csv = folder.resolve("r.CSV");
        Invocation.run(
                "sweep",
                "[seconds for seconds in [\"=1+1\", \"+a\", \"-a\", \"@a\", \" =a\", \"a,b\", \"\", -3, [-1, 2]]]",
                "-o",
                csv);
        List<String> lines = Files.readAllLines(csv);
        assertThat(lines.get(0))
                .isEqualTo("case.seconds,value,verdict,below,message,error,seconds,index,version,sweep");
        assertThat(lines.stream().skip(1).map(line -> line.substring(0, line.indexOf(",,"))))
                .containsExactly(
                        "'=1+1,'=1+1",
                        "'+a,'+a",
                        "'-a,'-a",
                        "'@a,'@a",
                        "' =a,' =a",
                        "\"a,b\",\"a,b\"",
                        "','",
                        "-3,-3",
                        "\"[-1, 2]\",\"[-1, 2]\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 1                                 | :1:1: error: a sweep needs a list
            {n for n in 0..3}                     | a sweep needs a list
            exists n in 0..3: n > 1               | a sweep needs a list
            [n for n in 0..]                      | :1:13: error: a sweep needs finite domains
            forall A in structures(1): size(A) > 0| a sweep needs finite domains
            [n for n in [k for k in 0..]]         | rests on the window
            [1 for a, b in 0..10^6]               | at most 2^31 - 1 cases
            [n for m in -1..1, n in 0..1 div m]   | [division-by-zero]
            [n for n in elements(load("no.csv"))] | cannot load no.csv
            """)
    void whatCannotBeSweptIsRefusedBeforeAnyFileIsMade(String expression, String message) {
        Invocation run = sweep(expression);
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void optionsThatDoNotFitAreRefused() {
        assertThat(sweep("[n for n in 0..1]", "--prove").err()).contains("only a claim can be proved");
        assertThat(sweep("[n for n in 0..1]", "--retyr").err()).contains("did you mean '--retry'?");
        assertThat(sweep("[n for n in 0..1]", "--workers", 0).err()).contains("--workers takes a positive integer");
        assertThat(Invocation.run("sweep", "[n for n in 0..1]").err()).contains("--output");
        assertThat(Invocation.run("sweep", "[n for n in 0..1]", "-o", folder).err())
                .contains("it is a folder");
    }

    @Test
    void theBarHasTheCountsAndTheTimeLeft() {
        Invocation run = Invocation.onTerminal(
                "sweep", "[period(octal([0, d])) for d in [1, 6, 6]]", "-o", results(), "--timeout", 1, "--workers", 1);
        assertThat(run.err()).containsPattern("1 value, 1 undecided; about \\d+ s left \\[#+\\.+] 66%, 2 done");
    }

    /** From "Winning Ways", and Gangolli and Plambeck, "A note on periodicity in some octal games". */
    @Test
    void theKnownOctalGamesHaveTheirPeriods() throws IOException {
        sweep(
                "[period(octal([0, a, b, c])) for (a, b, c) in [(7, 7, 0), (0, 7, 0), (1, 3, 7), (1, 5, 6), (3, 5, 6), (1, 2, 7), (1, 6, 0), (5, 6, 0)]]");
        assertThat(column("value"))
                .containsExactly(
                        "[71,12,0]",
                        "[53,34,0]",
                        "[52,34,0]",
                        "[3479,349,0]",
                        "[7315,142,0]",
                        "[46578,4,0]",
                        "[105351,149459,0]",
                        "[326640,144,0]");
    }
}
