package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ide.files.SpecificationFiles;
import org.greedy.dsl.source.FileProblems;

/** Goes through the files and folders named on a command line. One that cannot be read does not stop the others. */
final class Inputs {
    /** What is done with one file. */
    @FunctionalInterface
    interface Use {
        void of(Path file) throws IOException;
    }

    private Inputs() {}

    static void compileEach(
            List<String> paths, BiConsumer<String, Refusal> refuse, Consumer<Frontend.Compilation> use) {
        Frontend frontend = new Frontend();
        forEach(paths, refuse, file -> use.accept(frontend.compile(file)));
    }

    static void forEach(List<String> paths, BiConsumer<String, Refusal> refuse, Use use) {
        Set<Path> seen = new HashSet<>();
        for (String path : paths) {
            for (Path file : filesAt(path, refuse)) {
                try {
                    if (seen.add(Files.isRegularFile(file) ? file.toRealPath() : file)) {
                        use.of(file);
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
        List<Path> files = SpecificationFiles.below(
                root, (folder, problem) -> refuse.accept(folder.toString(), cannotRead(folder.toString(), problem)));
        if (files.isEmpty()) {
            refuse.accept(path, new Refusal("no-specifications", "the folder " + path + " has no .greedy files"));
        }
        return files;
    }
}
