package org.greedy.cli.workbench;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.files.AtomicFiles;

/** Where the window of one folder keeps its own files. Whoever runs that window holds the lock. */
record Area(Path path) {
    private static final int LONGEST_NAME = 40;
    private static final Duration PAUSE = Duration.ofMillis(50);

    /** It is named after its folder, unless an earlier release has made it under a bare UUID. */
    static Area of(Path folder, Path home) {
        String id = UUID.nameUUIDFromBytes(folder.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
        Path earlier = home.resolve("workspaces").resolve(id);
        String name = Objects.toString(folder.getFileName(), "").replaceAll("\\W+", "-");
        return new Area(
                Files.exists(earlier)
                        ? earlier
                        : earlier.resolveSibling(name.substring(0, Math.min(name.length(), LONGEST_NAME)) + "-"
                                + id.substring(id.lastIndexOf('-') + 1)));
    }

    Path workspace() {
        return path.resolve("workspace");
    }

    FileChannel guard() throws IOException {
        return FileChannel.open(
                Files.createDirectories(path).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private boolean isOpen() throws IOException {
        if (!Files.exists(path)) {
            return false;
        }
        try (FileChannel guard = guard();
                FileLock lock = guard.tryLock()) {
            return lock == null;
        }
    }

    /**
     * Asks the window to show a file or its folder, by a request that the window deletes when it takes it. The patience
     * is for a window that is still starting.
     *
     * @return false if there is no window, or it closes first
     */
    boolean ask(Path target, Duration patience) throws IOException {
        if (!isOpen()) {
            return false;
        }
        Properties fields = new Properties();
        fields.putAll(Map.of("version", "1", "open", target.toString()));
        Path request =
                Files.createDirectories(workspace().resolve(".requests")).resolve(UUID.randomUUID() + ".properties");
        request.toFile().deleteOnExit();
        AtomicFiles.replace(request, out -> fields.store(out, null));
        long end = System.nanoTime() + patience.toNanos();
        while (Files.exists(request) && isOpen() && System.nanoTime() < end) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        boolean isTaken = !Files.deleteIfExists(request);
        if (!isTaken && isOpen()) {
            throw new Refusal(
                    "already-open", "cannot open " + target + ": the window that has its folder does not answer");
        }
        return isTaken;
    }
}
