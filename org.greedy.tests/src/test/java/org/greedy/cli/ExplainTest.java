package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code greedy check --explain}. */
class ExplainTest {
    private static final String SLOW = """
            algebra F {
              value if x == 0 then y else this[x - 1, y] + 1
            }
            """;

    @TempDir
    Path folder;

    private Invocation check(String text, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), text);
        return Invocation.run(
                Stream.concat(Stream.of("check", file), Stream.of(options)).toArray());
    }

    /** The subjects under the last question. */
    private List<String> subjectsOf(String text, String... options) throws IOException {
        String[] all = Stream.concat(Stream.of("--explain"), Stream.of(options)).toArray(String[]::new);
        String[] answers = check(text, all).out().split("(?m)^\\S.*a\\.greedy:");
        return answers[answers.length - 1]
                .lines()
                .filter(line -> line.startsWith("    method of "))
                .map(line -> line.replaceFirst("    method of (.*?): .*", "$1"))
                .toList();
    }

    @Test
    void theClauseIsQuotedWithItsPlace() throws IOException {
        assertThat(check(SLOW + "show F[2, 3]", "--explain").out())
                .contains(
                        "    5\n    method of F: a recursive formula\n",
                        "a.greedy:2: 'value if x == 0 then y else this[x - 1, y] + 1': it reads other cells");
    }

    @Test
    void jsonOnlyGainsAKey() throws IOException {
        JsonObject plain = resultOf(check(SLOW + "show F[2, 3]", "--format", "json"));
        JsonObject explained = resultOf(check(SLOW + "show F[2, 3]", "--format", "json", "--explain"));
        JsonObject table = only(explained.remove("explanations"));
        assertThat(explained).isEqualTo(plain);
        assertThat(table.get("subject").getAsString()).isEqualTo("F");
        JsonObject obstacle = only(only(table.get("methods")).get("obstacles"));
        assertThat(obstacle.get("line").getAsInt()).isEqualTo(2);
        assertThat(obstacle.get("column").getAsInt()).isEqualTo(3);
        assertThat(obstacle.get("clause").getAsString()).startsWith("value if");
    }

    private static JsonObject resultOf(Invocation run) {
        return only(JsonParser.parseString(run.out()).getAsJsonObject().get("results"));
    }

    private static JsonObject only(JsonElement array) {
        assertThat(array.getAsJsonArray()).hasSize(1);
        return array.getAsJsonArray().get(0).getAsJsonObject();
    }

    @Test
    void junitHasNoPlaceForIt() throws IOException {
        assertThat(check("show 1", "--explain", "--format", "junit").err()).contains("text and json");
    }

    @Test
    void aQuestionHasOnlyItsOwnTables() throws IOException {
        assertThat(subjectsOf(SLOW + "show 1")).isEmpty();
        assertThat(subjectsOf(SLOW + "show F[1, 1]\nshow NimSum[1, 1]")).containsExactly("NimSum");
    }

    @Test
    void aRememberedResultStillNamesWhatItIsMadeOf() throws IOException {
        assertThat(subjectsOf(SLOW + "algebra L = leftDivision(F)\nshow L[1, 3]\nshow L[2, 9]"))
                .containsExactly("F", "leftDivision(F)");
        assertThat(subjectsOf(SLOW + "def corner = F[9, 9]\nshow corner\nshow corner + 1"))
                .containsExactly("F");
    }

    @Test
    void aParentOnlyLendsItsClauses() throws IOException {
        assertThat(subjectsOf("algebra A extends NimSum { seed (0, 0) = 7 }\nshow A[0, 0]"))
                .containsExactly("A");
    }

    @Test
    void aFamilyIsGroupedThoughItsTablesAreForgotten() throws IOException {
        assertThat(subjectsOf("check forall n in 1..1000: Cyclic(n)[0, 0] == 0"))
                .containsExactly("Cyclic(1), ..., Cyclic(1000) (1000 of them)");
    }

    @Test
    void casesOnAnotherCoreCountOnce() throws IOException {
        assertThat(subjectsOf("check forall n in 20..50: Dihedral(n) is associative"))
                .containsExactly("Dihedral(20), ..., Dihedral(50) (31 of them)");
    }

    @Test
    void aTimeOutIsExplainedToo() throws IOException {
        assertThat(check(SLOW + "check forall n in 0..10^12: F[1, n] > n", "--explain", "--timeout", "0.3")
                        .out())
                .contains("time limit", "method of F: a recursive formula");
    }

    @Test
    void mexTablesAndGamesAreExplained() throws IOException {
        String text = """
                algebra A { mex row, column  forbid x xor y }
                game G { heaps 2  move (k, k * k) for k in 1.. }
                show (A[3, 3], G[3, 3])
                """;
        assertThat(check(text, "--explain").out())
                .contains("a.greedy:1: 'forbid x xor y': ", "a.greedy:2: 'move (k, k * k) for k in 1..': ");
    }

    @Test
    void aSearchNamesOnlyTheRequirementThatCannotGuideIt() throws IOException {
        String text = """
                def odd(A: algebra) = A[1, 1] % 2 == 1
                algebra T { order 3
                  require latin
                  require odd }
                show T[1, 1]
                """;
        assertThat(check(text, "--explain").out())
                .contains("a search among finite tables", "a.greedy:4: ")
                .doesNotContain("a.greedy:3: ");
    }
}
