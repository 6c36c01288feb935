package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code greedy console} at the end of a pipe. */
class ConsoleCommandTest {
    @TempDir
    private Path folder;

    private static Invocation pipe(String text, Object... arguments) {
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        try {
            return Invocation.run(
                    Stream.concat(Stream.of("console"), Stream.of(arguments)).toArray());
        } finally {
            System.setIn(before);
        }
    }

    @Test
    void itPrintsOnlyResults() throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), "def n = 4\ncheck false");
        Invocation run =
                pipe("\uFEFFdef f(k) =\r\n  k * n + 1\r\n  - 1\r\n\r\n// so\r\nf(2)\r\n0.. below 2\r\nf(1) == 4", file);
        assertThat(run.out()).isEqualTo("8\n{0, 1}  (provisional: below 2)\nholds\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void anErrorNamesItsLineAndTheRestGoesOn() {
        Invocation run = pipe("1\n(2 +\n\n3\nnope\n4\n[5,");
        assertThat(run.out()).isEqualTo("1\n3\n4\n");
        assertThat(run.err().lines().filter(line -> line.contains("error")).map(line -> line.split(" ")[0]))
                .containsExactly("<input>:2:4:", "<input>:5:1:", "<input>:7:3:");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void theStatusIsThatOfCheck() {
        String endless = "forall a in 0..10^9, b in 0..10^9: (a * b) % 7 < 7\n";
        assertThat(pipe("").status()).isZero();
        assertThat(pipe(endless + "1", "--timeout", "0.1").status()).isEqualTo(3);
        assertThat(pipe("1 == 2\n" + endless, "--timeout", "0.1").status()).isEqualTo(1);
    }

    @Test
    void aFileWithAnErrorServesAsFarAsItCanAndAMissingOneIsRefused() throws IOException {
        Invocation run = pipe("good", Files.writeString(folder.resolve("a.greedy"), "def good = 1\ndef bad = ("));
        assertThat(run.out()).isEqualTo("1\n");
        assertThat(run.err()).contains("a.greedy:2:11: error");
        assertThat(run.status()).isEqualTo(2);
        assertThat(pipe("1", folder.resolve("none.greedy")).err()).contains("[cannot-read]");
    }
}
