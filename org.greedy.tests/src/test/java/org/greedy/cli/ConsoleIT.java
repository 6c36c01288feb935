package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.greedy.Eventually;
import org.greedy.Fixtures;
import org.greedy.Tools;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code greedy console} on a real pseudo-terminal, started by the script that starts it in a release. */
@EnabledOnOs(OS.LINUX)
class ConsoleIT {
    private static final String CTRL_C = "\003";
    private static final String CTRL_D = "\004";
    private static final String UP = "\033OA";
    private static final String PROMPT = "> ";

    @TempDir
    private Path folder;

    private Process process;
    private int seen;

    private void start() throws IOException {
        Tools.require("script", "bsdutils");
        String command = "stty rows 24 columns 100; . \"$ROOT/org.greedy.release/src/lib/launch.sh\";"
                + " launch \"$ROOT/org.greedy.cli/target/greedy.jar\" none greedy.test=true console";
        ProcessBuilder builder = new ProcessBuilder("script", "-qec", command, "/dev/null");
        builder.environment()
                .putAll(Map.of(
                        "ROOT",
                        Fixtures.ROOT.toString(),
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "GREEDY_HOME",
                        folder.resolve("home").toString(),
                        "GREEDY_OPTS",
                        "-Xmx200m",
                        "SHELL",
                        "/bin/sh",
                        "TERM",
                        "xterm"));
        seen = 0;
        process = builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("screen").toFile())
                .start();
        await(PROMPT);
    }

    @AfterEach
    void end() {
        Stream.ofNullable(process).forEach(script -> {
            script.descendants().forEach(ProcessHandle::destroy);
            script.destroy();
        });
    }

    private void type(String keys, String... then) throws IOException {
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        Stream.of(then).forEach(this::await);
    }

    private void await(String words) {
        Eventually.eventually(() -> {
            String screen = contentOf(folder.resolve("screen").toFile(), StandardCharsets.UTF_8);
            assertThat(screen.substring(seen)).contains(words);
            seen = screen.indexOf(words, seen) + words.length();
        });
    }

    private void leave() throws IOException, InterruptedException {
        type(CTRL_D);
        assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(process.exitValue()).isZero();
    }

    @Test
    void aPersonEditsCompletesStopsAndComesBack() throws IOException, InterruptedException {
        start();
        type("def zebra(α) =\r", "| ");
        type("α * 111\r", "declared zebra(α)", PROMPT);
        type("zeb\t", "ra");
        type("(3) != 333\r", "fails", PROMPT);
        type("law l: x \\ y == y\r", "declared l", PROMPT);
        type("(1 + \r", "| ");
        type(CTRL_C, PROMPT);
        type("forall a in 0..10^9, b in 0..10^9: (a * b) % 7 < 7\r", " s\033");
        type(CTRL_C, "stopped", PROMPT);
        type("size([[n] for n in 0..10^8])\rzebra(7)\r", "memory limit", "777", PROMPT);
        type("1234 *\r2\r", "2468", PROMPT);
        leave();
        start();
        type(UP + "\r", "2468", PROMPT);
        leave();
        assertThat(folder.resolve("home/console-history-1")).content().contains("1234 *");
    }
}
