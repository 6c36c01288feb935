package org.greedy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Other programs that tests need. A user may lack them; continuous integration may not. */
public final class Tools {
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    /** How a process ended, and all that it wrote. */
    public record Ending(int status, String output) {}

    private Tools() {}

    public static boolean has(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder).resolve(program)));
    }

    public static void require(String program, String debianPackage) {
        if (!has(program)) {
            skip("a test", "there is no " + program + ". On Debian or Ubuntu: apt-get install " + debianPackage);
        }
    }

    public static void skip(String tests, String advice) {
        String message = "SKIPPED " + tests + ": " + advice;
        assertThat(System.getenv("CI"))
                .as("CI must not skip, but it " + message)
                .isNull();
        System.out.println("\n" + message + "\n");
        abort(message);
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The greedy command of this build, as the launcher would start it. */
    public static List<String> greedy(Object... arguments) {
        return Stream.concat(
                        Stream.of(
                                java(),
                                "-Dgreedy.root=" + Fixtures.ROOT,
                                "-jar",
                                Fixtures.ROOT.resolve("org.greedy.cli/target/greedy.jar")),
                        Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    public static Ending run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path log = Files.createTempFile("greedy-test", ".log");
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            process.getOutputStream().close();
            boolean hasEnded = process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            assertThat(hasEnded)
                    .as("%s hangs after: %s", builder.command(), output)
                    .isTrue();
            return new Ending(process.exitValue(), output);
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            Files.deleteIfExists(log);
        }
    }
}
