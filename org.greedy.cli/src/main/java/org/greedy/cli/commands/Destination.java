package org.greedy.cli.commands;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Outputs;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.files.Originals;
import org.greedy.runtime.internal.formats.FileFormat;
import picocli.CommandLine.Option;

/** Where eval, table and plot put their result: a file, or else standard output. */
final class Destination {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "Write to a file, which is replaced only once the result is complete.")
    private String name;

    boolean isFile() {
        return name != null;
    }

    /** The format that was asked for, if the word is not null, or else the one that the file's name stands for. */
    <F extends Enum<F> & FileFormat> Optional<F> format(String word, Class<F> formats) {
        return word != null
                ? Optional.of(Options.format(word, formats))
                : Optional.ofNullable(name).flatMap(file -> FileFormat.of(file, formats.getEnumConstants()));
    }

    /** Finds the usual obstacles now, before any long work is done. */
    Consumer<AtomicFiles.Content> open(Console console) {
        if (name == null) {
            return console::print;
        }
        Path file = writable(name);
        return content -> Outputs.replace(file, content);
    }

    static Path writable(String name) {
        Path file = Options.path(name);
        spare(name, List.of());
        // A Path drops the last slash, and would name a file that the user did not.
        if (name.endsWith("/") || name.endsWith(File.separator)) {
            throw Outputs.cannotWrite(file, new IOException("with a slash at its end, it names a folder"));
        }
        Outputs.requireWritable(file);
        return file;
    }

    /** Refuses to replace a specification, or one of the files that the result is made from. */
    void spare(Collection<Path> read) {
        if (name != null) {
            spare(name, read);
        }
    }

    static void spare(String name, Collection<Path> read) {
        Path file = Options.path(name);
        try {
            Originals.describe(file, read).ifPresent(what -> {
                throw new Refusal("would-overwrite", name + " is " + what + ", and is not replaced by a result");
            });
        } catch (IOException problem) {
            throw Outputs.cannotWrite(file, problem);
        }
    }
}
