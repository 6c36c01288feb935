package org.greedy.dsl.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Random;

/** Replaces files so that a reader finds the old one whole or the new one whole, whatever happens on the way. */
public final class AtomicFiles {
    /** What goes into a file or a stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** A link stays a link, and the permissions stay. */
    public static void replace(Path target, Content content) throws IOException {
        replace(target, content, StandardOpenOption.WRITE);
    }

    /** The same, and even a power cut leaves one of the two. Each write waits for the disk. */
    public static void replaceDurably(Path target, Content content) throws IOException {
        replace(target, content, StandardOpenOption.DSYNC);
    }

    private static void replace(Path target, Content content, StandardOpenOption option) throws IOException {
        Path file = Files.exists(target) ? target.toRealPath() : target;
        Path draft = file.resolveSibling(".greedy-" + Long.toHexString(new Random().nextLong()) + ".part");
        draft.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW, option)) {
                if (Files.exists(file)
                        && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
                content.writeTo(out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
