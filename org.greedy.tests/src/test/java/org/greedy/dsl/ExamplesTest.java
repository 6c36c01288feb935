package org.greedy.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.greedy.Evaluated;
import org.greedy.Fixtures;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.generator.EveryWay;
import org.greedy.runtime.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples and the papers, once in the interpreter and once as generated Java. */
class ExamplesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @MethodSource("org.greedy.Fixtures#examples")
    void anExampleHoldsWithoutAWarningInBothBackEnds(Path file) throws IOException, ReflectiveOperationException {
        Evaluated example = Evaluated.once(file);
        long asked = Files.readAllLines(file).stream()
                .filter(line -> line.matches("(check|prove|show)( .*)?"))
                .count();
        assertThat(example.diagnostics()).isEmpty();
        assertThat(example.answers())
                .hasSize((int) asked)
                .allSatisfy(answer -> assertThat(answer.result().orElseThrow().verdict())
                        .as(answer.question().title())
                        .isNotIn(Verdict.FAILS, Verdict.UNDECIDED));
        EveryWay.assertGeneratedJavaGives(example.answers(), example.program(), folder);
    }

    @Test
    void thePageOnThePapersHasTheirCounts() throws IOException {
        List<Answer> answers = new ArrayList<>();
        for (Path file : Fixtures.examples()) {
            if (file.startsWith(Fixtures.ROOT.resolve("examples/papers"))) {
                answers.addAll(Evaluated.once(file).answers());
            }
        }
        Map<String, Long> counts = answers.stream()
                .collect(Collectors.groupingBy(
                        answer -> answer.proof().isPresent()
                                ? "proved"
                                : answer.result().orElseThrow().verdict().name(),
                        Collectors.counting()));
        assertThat(Fixtures.ROOT.resolve("docs/papers.md"))
                .content(StandardCharsets.UTF_8)
                .contains(
                        "| `prove` | " + counts.get("proved") + " |",
                        "| `check`, holds | " + counts.get("HOLDS") + " |",
                        "| `check`, holds below its window | " + counts.get("HOLDS_BELOW") + " |");
    }

    @Test
    void aCopySharesTheEvaluationUntilAFileThatItImportsChanges() throws IOException {
        Evaluated original = Evaluated.once(importing("original", "def n = 1"));
        assertThat(Evaluated.once(importing("copy", "def n = 1"))).isSameAs(original);
        assertThat(Evaluated.once(importing("changed", "def n = 2")).answers())
                .map(answer -> answer.result().orElseThrow().toString())
                .containsExactly("2");
    }

    private Path importing(String name, String imported) throws IOException {
        Path place = Files.createDirectory(folder.resolve(name));
        Files.writeString(place.resolve("part.greedy"), imported);
        return Files.writeString(place.resolve("main.greedy"), "import \"part.greedy\"  show n");
    }
}
