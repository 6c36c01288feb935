package org.greedy.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import org.greedy.dsl.source.FileProblems;

/** Replaces files so that a reader finds the old one whole or the new one whole, whatever happens on the way. */
public final class Outputs {
    /** What goes into a file or a stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private Outputs() {}

    /** Finds the usual obstacles before any long work is done. */
    public static void requireWritable(Path target) {
        Path folder = target.toAbsolutePath().getParent();
        if (Files.isDirectory(target)) {
            throw cannotWrite(target, new IOException("it is a folder"));
        }
        if (!Files.isDirectory(folder)) {
            throw cannotWrite(target, new IOException("its folder does not exist"));
        }
        if (!Files.isWritable(Files.exists(target) ? target : folder)) {
            throw cannotWrite(target, new AccessDeniedException(target.toString()));
        }
    }

    public static void replace(Path target, Content content) {
        try {
            if (isStream(target)) {
                try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                    content.writeTo(out);
                }
            } else {
                replaceFile(Files.exists(target) ? target.toRealPath() : target, content);
            }
        } catch (IOException problem) {
            throw cannotWrite(target, problem);
        }
    }

    /** A device, a pipe or one of the process's own streams must stay what it is. */
    private static boolean isStream(Path target) throws IOException {
        return Files.exists(target) && (!Files.isRegularFile(target) || isDescriptor(target));
    }

    /** Follows one link at a time, since the last would lead on to the file behind a redirection. */
    private static boolean isDescriptor(Path path) throws IOException {
        Path folder = path.toAbsolutePath().getParent().toRealPath();
        return folder.toString().matches("/dev/fd|/proc/.*/fd")
                || Files.isSymbolicLink(path) && isDescriptor(folder.resolve(Files.readSymbolicLink(path)));
    }

    private static void replaceFile(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(".greedy-" + Long.toHexString(new Random().nextLong()) + ".part");
        draft.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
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

    public static Refusal cannotWrite(Path target, IOException problem) {
        return new Refusal("cannot-write", "cannot write " + target + ": " + FileProblems.describe(problem));
    }
}
