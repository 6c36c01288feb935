package org.greedy.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.cli.Invocation;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.source.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the files in cases/, each of whose checks and shows carries its {@link Expectation} after {@code // =>}. */
class CasesTest {
    private static final String MARK = "// =>";

    static List<Path> files() {
        // Proofs lie apart, since generated Java has nothing to add to them.
        return Stream.of(Fixtures.CASES, Fixtures.CASES.resolve("proofs"))
                .flatMap(folder -> Fixtures.specificationsIn(folder).stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyResultIsTheExpectedOne(Path file) throws IOException {
        JsonObject report = JsonParser.parseString(
                        Invocation.run("check", file, "--format", "json").out())
                .getAsJsonObject();
        assertThat(report.getAsJsonArray("diagnostics")).isEmpty();
        List<String> lines = Files.readAllLines(file);
        List<String> faults = new ArrayList<>();
        for (JsonElement element : report.getAsJsonArray("results")) {
            JsonObject result = element.getAsJsonObject();
            String line = lines.get(result.get("line").getAsInt() - 1);
            assertThat(line).contains(MARK);
            String expected = line.substring(line.indexOf(MARK) + MARK.length()).strip();
            if (!Expectation.of(expected).test(result)) {
                faults.add(line + "\n    gave " + result);
            }
        }
        assertThat(faults).isEmpty();
        assertThat(report.getAsJsonArray("results").size()).isGreaterThanOrEqualTo((int)
                lines.stream().filter(line -> line.contains(MARK)).count());
    }

    @Test
    void thePreludeIsValidAndDocumented() {
        Frontend.Compilation prelude = new Frontend().compile(new Source(Source.PRELUDE, Specifications.preludeText()));
        assertThat(prelude.diagnostics()).isEmpty();
        List<String> lines = Specifications.preludeText().lines().toList();
        assertThat(IntStream.range(1, lines.size()).filter(i -> lines.get(i).matches("(def|law|algebra|game) .*")))
                .allMatch(i -> lines.get(i - 1).endsWith("*/"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            check Cyclic(3) is idempotent                    | fails at x = 1: 1 * 1 is 2, not 1
            check forall n in 0..9: n * n == n + n           | fails at n = 1: n * n is 1, but n + n is 2
            check forall n in 0..9: n * n < 50               | fails at n = 8: n * n < 50 comes to 64 < 50, which is false
            check forall n in 1..9: 2 * n != n * n           | fails at n = 2: 2 * n and n * n are both 4
            check exists n in 0..: n * n == 144              | holds, with n = 12
            check Cyclic(3) is not idempotent                | holds, with x = 1: 1 * 1 is 2, not 1
            check Cyclic(3) is not idempotent, not unipotent | holds, with x = 1: 1 * 1 is 2, not 1; with x = 0, y = 1: 0 * 0 is 0, but 1 * 1 is 2
            check (forall n in 0..9: n != 2) or (forall n in 0..9: n != 4) | fails at n = 2: n is 2; with n = 4: n is 4
            check NimProduct is latin                        | fails: row 0 holds 0 twice, in columns 0 and 1
            check NimSum == NimProduct                       | fails: NimSum[0, 1] is 1, but NimProduct[0, 1] is 0
            check Wythoff == Nim(2)                          | fails: (1, 1) is a move of Wythoff, but not of Nim(2)
            check forall k in 2..3: k * k in {4}             | fails at k = 3: k * k is 9, which is not in {4}
            def v = [1, 2]  def w = [1, 3]  check v == w     | fails: v[1] is 2, but w[1] is 3
            check forall A in [Cyclic(2)]: A is idempotent   | fails at A = Cyclic(2), x = 1: 1 * 1 is 0, not 1
            check forall x in 0..: exists y in 0..: y > x    | undecided: no witness below 32 at x = 31
            prove forall n in 0..: n != 10^15                | fails at n = 1000000000000000: n and 10^15 are both 1000000000000000
            check NimSum is commutative below 9              | holds below 9
            show size(0..) below 9                           | 9  (provisional: below 9)
            """)
    void aResultNamesItsEvidence(String text, String expected) {
        assertThat(Fixtures.result(text)).hasToString(expected);
    }
}
