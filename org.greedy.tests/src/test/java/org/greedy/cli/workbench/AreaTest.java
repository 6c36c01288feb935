package org.greedy.cli.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Supplier;
import org.greedy.Eventually;
import org.greedy.cli.Main;
import org.greedy.dsl.files.SpecificationFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a folder's workspace lies, and how its window is reached. */
class AreaTest {
    private static final Path FOLDER = Path.of("/papers/My #1 notes");

    @TempDir
    private Path home;

    @Test
    void itIsNamedAfterItsFolder() {
        Area area = Area.of(FOLDER, home);
        assertThat(area.path().getFileName().toString()).startsWith("My-1-notes-");
        assertThat(Area.of(Path.of("/drafts/My #1 notes"), home)).isNotEqualTo(area);
    }

    @Test
    void thatOfAnEarlierReleaseStaysInUse() throws IOException {
        Path earlier = Files.createDirectories(home.resolve("workspaces")
                .resolve(UUID.nameUUIDFromBytes(FOLDER.toString().getBytes(StandardCharsets.UTF_8))
                        .toString()));
        assertThat(Area.of(FOLDER, home).workspace()).isEqualTo(earlier.resolve("workspace"));
    }

    @Test
    void aWindowThatHasClosedIsNotAsked() throws IOException {
        Area area = Area.of(FOLDER, home);
        area.guard().close();
        assertThat(area.ask(FOLDER, Duration.ofDays(1))).isFalse();
        assertThat(area.workspace()).doesNotExist();
    }

    /** This test holds the lock, and so plays the window. */
    @Test
    void aFileBelowAnOpenFolderGoesToThatWindow(@TempDir Path release, @TempDir Path notes) throws Exception {
        Path file = Files.createFile(
                Files.createDirectory(notes.toRealPath().resolve("a = b")).resolve("one.greedy"));
        Path configuration = release.resolve("eclipse").resolve(Workbench.CONFIGURATION);
        Files.createDirectories(configuration.getParent());
        Files.createFile(configuration);
        ProcessBuilder second = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dgreedy.release=" + release,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "ide",
                        file.toString())
                .redirectErrorStream(true);
        second.environment().putAll(Map.of("GREEDY_HOME", home.toString(), "DISPLAY", "none"));
        Area area = Area.of(notes.toRealPath(), home);
        try (FileChannel guard = area.guard()) {
            guard.lock();
            Process process = second.start();
            Path requests = area.workspace().resolve(".requests");
            Supplier<List<Path>> waiting =
                    () -> SpecificationFiles.below(requests, ".properties", (folder, missing) -> {});
            Eventually.eventually(() -> assertThat(waiting.get()).hasSize(1));
            Properties fields = new Properties();
            fields.load(
                    new ByteArrayInputStream(Files.readAllBytes(waiting.get().get(0))));
            assertThat(fields).isEqualTo(Map.of("version", "1", "open", file.toString()));
            Files.delete(waiting.get().get(0));
            assertThat(process.waitFor()).isZero();
        }
    }
}
