package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code greedy fmt}. */
class FormatCommandTest {
    @TempDir
    private Path folder;

    @Test
    void itRewritesOnlyWhatParsesAndHasChanged() throws IOException {
        Path untidy = Files.writeString(folder.resolve("a.greedy"), "show  unknown+1");
        Path broken = Files.writeString(folder.resolve("b.greedy"), "show  (1");
        Files.writeString(folder.resolve("c.greedy"), "show 1\n");
        Invocation run = Invocation.run("fmt", folder);
        assertThat(run.out()).isEqualTo(untidy + "\n");
        assertThat(run.err()).contains("b.greedy:1:7: error");
        assertThat(run.status()).isEqualTo(2);
        assertThat(untidy).hasContent("show unknown + 1\n");
        assertThat(broken).hasContent("show  (1");
    }

    @Test
    void checkingChangesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), "show  1\n");
        assertThat(Invocation.run("fmt", "--check", file).status()).isEqualTo(1);
        assertThat(file).hasContent("show  1\n");
        assertThat(Invocation.run("fmt", file).status()).isZero();
        assertThat(Invocation.run("fmt", "--check", file).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void theEncodingAndItsMarkStay(String encoding) throws IOException {
        Path file = Files.write(folder.resolve("a.greedy"), "\uFEFFdef φ=1\r\n".getBytes(encoding));
        Invocation.run("fmt", file);
        assertThat(file).hasBinaryContent("\uFEFFdef φ = 1\r\n".getBytes(encoding));
    }
}
