package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.greedy.cli.io.Heap;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.certificates.CertificateFile;
import org.greedy.dsl.files.SpecificationFiles;
import org.greedy.dsl.source.Codes;

/** Goes through the files and folders named on a command line. One that is unreadable or too large stops no other. */
enum Walk {
    SPECIFICATIONS(".greedy", "no-specifications"),
    CERTIFICATES(CertificateFile.EXTENSION, "no-certificates");

    /** What is done with one file. */
    @FunctionalInterface
    interface Use {
        void of(Path file) throws IOException;
    }

    private final String extension;
    private final String codeForNone;

    Walk(String extension, String codeForNone) {
        this.extension = extension;
        this.codeForNone = codeForNone;
    }

    void forEach(List<String> paths, BiConsumer<String, Refusal> refuse, Use use) {
        paths.stream().filter(path -> Files.notExists(Options.path(path))).forEach(Options::refuseIfTypeset);
        Set<Path> seen = new HashSet<>();
        for (String path : paths) {
            for (Path file : filesAt(path, refuse)) {
                try {
                    if (seen.add(Files.isRegularFile(file) ? file.toRealPath() : file)) {
                        use.of(file);
                    }
                } catch (IOException problem) {
                    refuse.accept(file.toString(), Inputs.cannotRead(file.toString(), problem));
                } catch (RuntimeException | OutOfMemoryError problem) {
                    if (!Heap.ranOut(problem)) {
                        throw problem;
                    }
                    refuse.accept(file.toString(), tooLarge(file));
                }
            }
        }
    }

    private static Refusal tooLarge(Path file) {
        return new Refusal(
                Codes.TOO_LARGE.toString(), Heap.FULL + " in " + file + "; give Java more, as with GREEDY_OPTS=-Xmx4g");
    }

    private List<Path> filesAt(String path, BiConsumer<String, Refusal> refuse) {
        Path root = Options.path(path);
        if (!Files.isDirectory(root)) {
            return List.of(root);
        }
        List<Path> files = SpecificationFiles.below(
                root,
                extension,
                (folder, problem) -> refuse.accept(folder.toString(), Inputs.cannotRead(folder.toString(), problem)));
        if (files.isEmpty()) {
            refuse.accept(path, new Refusal(codeForNone, "the folder " + path + " has no " + extension + " files"));
        }
        return files;
    }
}
