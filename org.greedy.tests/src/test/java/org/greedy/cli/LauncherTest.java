package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.greedy.Fixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a small copy of the tree, with scripts in the place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final List<String> TOOLS = List.of(
            "readlink", "dirname", "find", "cksum", "sort", "cat", "sed", "grep", "mkdir", "rm", "cp", "mv", "sleep");

    @TempDir
    private Path folder;

    private Path root;
    private Path bin;
    private Path link;

    private record Outcome(int status, String out, String err) {}

    @BeforeEach
    void layOut() throws IOException {
        root = Files.createDirectories(folder.resolve("a clone"));
        bin = Files.createDirectories(folder.resolve("bin"));
        for (String module : List.of("runtime", "proof", "dsl", "dsl.ide", "dsl.ui", "workbench", "cli")) {
            Files.writeString(
                    Files.createDirectories(root.resolve("org.greedy." + module))
                            .resolve("pom.xml"),
                    module);
        }
        Files.writeString(root.resolve("pom.xml"), "root");
        Files.writeString(
                Files.createDirectories(root.resolve("org.greedy.dsl/src/main/resources/org/greedy/dsl"))
                        .resolve("prelude.greedy"),
                "");
        Files.createDirectory(root.resolve("examples"));
        Files.copy(Fixtures.ROOT.resolve("greedy"), root.resolve("greedy"), StandardCopyOption.COPY_ATTRIBUTES);
        Path shared = Path.of("org.greedy.release/src/lib/launch.sh");
        Files.createDirectories(root.resolve(shared).getParent());
        Files.copy(Fixtures.ROOT.resolve(shared), root.resolve(shared));
        link = Files.createSymbolicLink(bin.resolve("linked"), Path.of("../a clone/greedy"));
        for (String tool : TOOLS) {
            script(tool, "PATH='" + System.getenv("PATH") + "' exec " + tool + " \"$@\"");
        }
        script("mvn", "echo maven ran $*; mkdir -p org.greedy.cli/target; echo jar > org.greedy.cli/target/greedy.jar");
        javaOfVersion("17.0.1");
    }

    private void javaOfVersion(String version) throws IOException {
        script("java", """
                case $1 in
                  -version) echo 'openjdk version "%s"' >&2 ;;
                  --list-modules) echo jdk.compiler ;;
                  *) for word; do :; done; echo "$word" ;;
                esac""".formatted(version));
    }

    private void script(String name, String body) throws IOException {
        assertThat(Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private Outcome launch() throws IOException, InterruptedException {
        return launch("eval", "1 + 2");
    }

    private Outcome launch(String command, String argument) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(link.toString(), command, argument).directory(folder.toFile());
        builder.environment().put("DISPLAY", "some");
        builder.environment().put("PATH", bin.toString());
        builder.environment().remove("JAVA_HOME");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }

    @Test
    void buildsOnStandardErrorAndAgainOnlyWhenASourceChanged() throws IOException, InterruptedException {
        Outcome first = launch();
        assertThat(first.out()).isEqualTo("1 + 2\n");
        assertThat(first.err()).contains("maven ran");
        Files.writeString(root.resolve("pom.xml"), "root");
        assertThat(launch()).isEqualTo(new Outcome(0, "1 + 2\n", ""));
        Files.writeString(root.resolve("org.greedy.dsl/New.java"), "new");
        assertThat(launch().err()).contains("maven ran");
        Files.delete(root.resolve("org.greedy.dsl/New.java"));
        assertThat(launch().err()).contains("maven ran");
        Files.writeString(root.resolve("org.greedy.proof/New.java"), "new");
        assertThat(launch().err()).contains("maven ran");
    }

    @Test
    void onlyTheIdeHasTheWorkbenchAssembled() throws IOException, InterruptedException {
        assertThat(launch("ide", "--help").err()).contains("maven ran").doesNotContain("workbench");
        assertThat(launch("ide", ".").err()).contains("org.greedy.workbench");
        Files.createFile(Files.createDirectories(root.resolve("org.greedy.workbench/target/eclipse/configuration"))
                .resolve("config.ini"));
        assertThat(launch("ide", ".").err()).isEmpty();

        Files.writeString(root.resolve("org.greedy.dsl.ui/New.java"), "new");
        assertThat(launch().err()).isEmpty();
        assertThat(launch("ide", ".").err()).contains("org.greedy.workbench");
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws IOException, InterruptedException {
        script("mvn", "exit 1");
        for (int attempt = 0; attempt < 2; attempt++) {
            assertRefused("The build failed");
        }
    }

    @Test
    void saysWhichToolIsMissing() throws IOException, InterruptedException {
        Files.delete(bin.resolve("mvn"));
        assertRefused("needs Maven 3.8");
        javaOfVersion("1.8.0");
        assertRefused("is older");
        Files.delete(bin.resolve("java"));
        assertRefused("found no java");
    }

    @Test
    void aJavaThatCannotStartIsNotCalledOld() throws IOException, InterruptedException {
        assertThat(launch().status()).isZero();
        script("java", "echo Invalid maximum heap size >&2; exit 1");
        assertRefused("Invalid maximum heap size\ngreedy: error: Java could not start");
        Files.writeString(root.resolve("pom.xml"), "changed");
        assertRefused("Invalid maximum heap size\ngreedy: error: Java could not start");
    }

    private void assertRefused(String message) throws IOException, InterruptedException {
        Outcome outcome = launch();
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(2);
    }
}
