package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What check and eval say of proofs. */
class ProofReportsTest {
    private static final String CLAIMS = """
            KEYWORD "slope" forall (a, b) in pPositions(Wythoff): b <= 2 * a
            KEYWORD forall n in 0..: n != 1000
            KEYWORD forall x in {2^k for k in 0..}: x^3 != 2
            KEYWORD 1 + 1 == 2
            """;

    @TempDir
    private Path folder;

    private Path claims(String keyword) throws IOException {
        return Files.writeString(folder.resolve("a.greedy"), CLAIMS.replace("KEYWORD", keyword));
    }

    private static List<JsonObject> results(Invocation run) {
        return JsonParser.parseString(run.out()).getAsJsonObject().getAsJsonArray("results").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static String brief(JsonObject result) {
        String proof = !result.has("proof")
                ? "absent"
                : result.get("proof") instanceof JsonObject found
                        ? found.get("method").getAsString()
                        : "null";
        return result.get("kind").getAsString() + " " + result.get("verdict").getAsString() + " " + proof;
    }

    @Test
    void jsonHasTheMethodTheLemmasAndTheAutomata() throws IOException {
        List<JsonObject> results = results(Invocation.run("check", claims("prove"), "--format", "json"));
        assertThat(results.stream().map(ProofReportsTest::brief))
                .containsExactly(
                        "prove holds automaton", "prove fails null", "prove undecided null", "prove holds evaluation");
        JsonObject proof = results.get(0).getAsJsonObject("proof");
        JsonObject automaton = proof.getAsJsonArray("automata").get(0).getAsJsonObject();
        assertThat(automaton.get("numeration").getAsString()).contains("Zeckendorf");
        assertThat(automaton.get("states").getAsInt()).isEqualTo(7);
        assertThat(automaton.getAsJsonArray("tracks")).hasSize(2);
        assertThat(proof.getAsJsonArray("lemmas").asList())
                .map(JsonElement::getAsJsonObject)
                .anySatisfy(lemma -> {
                    assertThat(lemma.get("automaton")).isEqualTo(automaton.get("name"));
                    assertThat(lemma.get("checks")).isNotEqualTo(new JsonArray());
                })
                .anyMatch(lemma -> lemma.get("source").isJsonPrimitive());
    }

    @Test
    void theOptionStrengthensOnlyWhatHoldsBelowItsWindow() throws IOException {
        Invocation plain = Invocation.run("check", claims("check"), "--format", "json");
        assertThat(plain.status()).isZero();
        assertThat(plain.out()).doesNotContain("\"proof\"");
        Invocation run = Invocation.run("check", claims("check"), "--format", "json", "--prove");
        assertThat(run.status()).isEqualTo(1);
        assertThat(results(run).stream().map(ProofReportsTest::brief))
                .containsExactly(
                        "check holds automaton",
                        "check fails absent",
                        "check holds-below absent",
                        "check holds absent");
        assertThat(results(run).subList(2, 4)).isEqualTo(results(plain).subList(2, 4));
    }

    @Test
    void textAndJunitNameTheMethod() throws IOException {
        assertThat(Invocation.run("check", claims("prove")).out())
                .contains(":1: slope\n    proved by an automaton\n")
                .endsWith("\n2 proved, 1 fails, 1 undecided\n");
        assertThat(Invocation.run("check", claims("prove"), "--format", "junit").out())
                .contains("<system-out>proved by an automaton</system-out>")
                .contains("tests=\"4\" failures=\"1\" errors=\"0\" skipped=\"1\"");
    }

    @Test
    void aProofIsShownWithItsDefinitions() throws IOException {
        assertThat(Invocation.run("check", claims("prove"), "--show-proofs").out())
                .containsSubsequence(
                        "# Theorem: slope", "// From the library\n    game Wythoff", "| 6 | ", ":2: prove");
        Invocation json = Invocation.run("check", claims("prove"), "--show-proofs", "--format", "json");
        assertThat(json.status()).isEqualTo(2);
        assertThat(json.err()).contains("--show-proofs is for the text format");
    }

    /** The known values of Kayles, and the third row of Wythoff's table. */
    @Test
    void aProofFromAPeriodListsTheValues() throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), """
                algebra W { mex row, column, diagonal }
                prove forall n in 1..: Kayles[n] != 0
                prove forall y in 0..: W[2, y + 3] == W[2, y] + 3
                """);
        assertThat(Invocation.run("check", file, "--show-proofs").out())
                .containsSubsequence(
                        "## The values of Kayles[n]",
                        "Before the period: 0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4,",
                        "The first period: 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2.\n",
                        "The first period: 2, 0, 1. Each further period adds 3.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            forall n in 1..: Kayles[n] != 0         | text  | 0 | proved from a period
            exists n in 1..: n % 1009 == 0          | text  | 0 | , with n = 1009
            forall n in 0..: n != 1000              | text  | 1 | fails at n = 1000
            forall n in 0..: n != 1000              | json  | 1 | "kind": "prove", "label": null, "verdict": "fails"
            forall x in {3^k for k in 0..}: x^2 > 0 | text  | 3 | undecided
            1 div 0 == 1                            | text  | 2 | division by zero
            1 + 1                                   | text  | 2 | --prove needs a claim, and the expression is an integer
            true                                    | bfile | 2 | no b-file
            """)
    void evalGivesAVerdictAndItsStatus(String claim, String format, int status, String words) {
        Invocation run = Invocation.run("eval", claim, "--prove", "--format", format);
        assertThat(status < 2 ? run.out() : run.err()).contains(words);
        assertThat(run.status()).isEqualTo(status);
    }
}
