package org.greedy.vscode;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.junit.jupiter.api.Test;

/** What the extension repeats of the language and the build. It needs no Node. */
class ManifestTest {
    private static String read(String file) throws IOException {
        return Files.readString(Fixtures.ROOT.resolve(file));
    }

    private static JsonObject jsonOf(String file) throws IOException {
        return JsonParser.parseString(read("org.greedy.vscode/" + file)).getAsJsonObject();
    }

    private static Stream<String> matchesOf(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }

    @Test
    void theGrammarColoursExactlyTheKeywords() throws IOException {
        Set<String> keywords = matchesOf(
                        "'([a-z]{2,})'", read("org.greedy.dsl/src/main/java/org/greedy/dsl/Greedy.xtext"))
                .collect(Collectors.toSet());

        Set<String> coloured = jsonOf("language/greedy.tmLanguage.json").getAsJsonArray("patterns").asList().stream()
                .flatMap(rule -> Stream.ofNullable(rule.getAsJsonObject().get("match")))
                .flatMap(match -> matchesOf("\\\\b\\(([a-z|]+)\\)\\\\b", match.getAsString()))
                .flatMap(words -> Stream.of(words.split("\\|")))
                .collect(Collectors.toSet());

        assertThat(coloured).contains("check").containsExactlyInAnyOrderElementsOf(keywords);
    }

    @Test
    void itHasTheVersionOfTheRelease() throws IOException {
        assertThat(matchesOf("<version>(.*)</version>", read("pom.xml")).findFirst())
                .contains(jsonOf("package.json").get("version").getAsString());
    }

    @Test
    void theLockFileLeavesTheRegistryToTheUser() throws IOException {
        assertThat(read("org.greedy.vscode/package-lock.json"))
                .contains("\"integrity\"")
                .doesNotContain("\"resolved\"");
    }
}
