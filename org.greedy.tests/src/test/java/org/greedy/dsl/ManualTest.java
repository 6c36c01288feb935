package org.greedy.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.greedy.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The chapters that are written as a running example. */
class ManualTest {
    @ParameterizedTest
    @ValueSource(strings = {"games.md", "reals.md", "finite-algebras.md", "ordinals.md"})
    void eachResultIsTheOneInItsComment(String page) throws IOException {
        String text = Pattern.compile("(?s)```greedy\n(.*?)```")
                .matcher(Files.readString(Fixtures.ROOT.resolve("docs").resolve(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        assertThat(Fixtures.answers(Fixtures.program(text))).isNotEmpty().allSatisfy(answer -> {
            String rest = text.substring(answer.question().span().end())
                    .lines()
                    .findFirst()
                    .orElseThrow();
            assertThat(answer.result().orElseThrow().toString()).startsWith(rest.split("// ")[1]);
        });
    }
}
