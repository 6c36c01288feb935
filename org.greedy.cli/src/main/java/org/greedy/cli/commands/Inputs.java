package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.source.FileProblems;

/** Compiles the files and folders named on a command line. One that cannot be read does not stop the others. */
final class Inputs {
    private Inputs() {}

    static void compileEach(
            List<String> paths, BiConsumer<String, Refusal> refuse, Consumer<Frontend.Compilation> use) {
        Frontend frontend = new Frontend();
        Set<Path> seen = new HashSet<>();
        for (String path : paths) {
            for (Path file : filesAt(path, refuse)) {
                try {
                    if (seen.add(Files.isRegularFile(file) ? file.toRealPath() : file)) {
                        use.accept(frontend.compile(file));
                    }
                } catch (IOException problem) {
                    refuse.accept(file.toString(), cannotRead(file.toString(), problem));
                }
            }
        }
    }

    static Refusal cannotRead(String path, IOException problem) {
        return new Refusal("cannot-read", "cannot read " + path + ": " + FileProblems.describe(problem));
    }

    private static List<Path> filesAt(String path, BiConsumer<String, Refusal> refuse) {
        Path root = Options.path(path);
        if (!Files.isDirectory(root)) {
            return List.of(root);
        }
        List<Path> files = new ArrayList<>();
        collect(root, files, refuse);
        if (files.isEmpty()) {
            refuse.accept(path, new Refusal("no-specifications", "the folder " + path + " has no .greedy files"));
        }
        return files;
    }

    /** In order of their names, leaving out what is hidden and links to folders. */
    private static void collect(Path folder, List<Path> files, BiConsumer<String, Refusal> refuse) {
        try (Stream<Path> listing = Files.list(folder)) {
            for (Path entry : listing.filter(
                            each -> !each.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    collect(entry, files, refuse);
                } else if (entry.toString().endsWith(".greedy")) {
                    files.add(entry);
                }
            }
        } catch (IOException problem) {
            refuse.accept(folder.toString(), cannotRead(folder.toString(), problem));
        }
    }
}
