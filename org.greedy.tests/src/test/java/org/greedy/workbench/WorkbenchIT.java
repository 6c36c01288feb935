package org.greedy.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.greedy.Tools;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts the real workbench as {@code greedy ide} does. */
class WorkbenchIT {
    /** Those in the dark theme come last. */
    private static final String SCENARIOS = """
            Welcome Starting Editing Navigation Files Results ResultView Runs Sweep Proof Console Table CounterModel Play Position Picture Java
            JavaProgram Help Menu Theme JavaTheme
            """;

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> inTheWorkbench() throws IOException, InterruptedException {
        return new Scenarios(folder)
                .runInProduct(System.getProperty("scenarios", SCENARIOS).strip().split("[,\\s]+"));
    }

    /** A project's records name the folder's path, so only the window comes from the release. */
    @TestFactory
    Stream<DynamicTest> inAWorkspaceOfTheLastRelease() throws IOException, InterruptedException {
        Scenarios scenarios = new Scenarios(folder);
        Stream<DynamicTest> making = scenarios.runInProduct("Starting");
        Path home = folder.resolve("a home").toRealPath();
        Path area = home.resolve("workspaces")
                .resolve(UUID.nameUUIDFromBytes(
                                home.resolve("examples").toString().getBytes(StandardCharsets.UTF_8))
                        .toString());
        try (Stream<Path> made = Files.list(area.getParent())) {
            Files.move(made.findFirst().orElseThrow(), area);
        }
        Path plugins = area.resolve("workspace/.metadata/.plugins");
        Files.delete(plugins.resolve("org.eclipse.core.runtime/.settings/org.greedy.workbench.prefs"));
        try (InputStream window =
                new GZIPInputStream(WorkbenchIT.class.getResourceAsStream("/releases/c753fdf/workbench.xmi.gz"))) {
            Files.copy(
                    window,
                    plugins.resolve("org.eclipse.e4.workbench/workbench.xmi"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        return Stream.concat(making, scenarios.runInProduct("Upgrade"));
    }

    private Tools.Ending start(Map<String, String> variables, Object... arguments)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Tools.greedy(
                Stream.concat(Stream.of("ide"), Stream.of(arguments)).toArray()));
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("GREEDY_HOME", folder.resolve("home").toString());
        builder.environment().putAll(variables);
        Tools.Ending ending = Tools.run(builder);
        assertThat(ending.status()).as(ending.output()).isEqualTo(2);
        assertThat(ending.output()).doesNotContain("Exception");
        return ending;
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayItSaysWhatToDo() throws IOException, InterruptedException {
        assertThat(start(Map.of()).output()).contains("[no-display]", "xvfb");
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutGtkItSaysWhatToInstall() throws IOException, InterruptedException {
        Path libraries = Files.createDirectory(folder.resolve("libraries"));
        Files.createFile(libraries.resolve("libgtk-3.so.0"));
        Files.createFile(libraries.resolve("libgtk-4.so.1"));
        assertThat(start(Map.of("DISPLAY", "none", "LD_LIBRARY_PATH", libraries.toString()))
                        .output())
                .contains("[no-gtk]", "libgtk-3-0");
    }

    @Test
    void aFolderThatIsNotThereIsRefused() throws IOException, InterruptedException {
        assertThat(start(Map.of(), folder.resolve("missing")).output()).contains("no such folder");
    }
}
