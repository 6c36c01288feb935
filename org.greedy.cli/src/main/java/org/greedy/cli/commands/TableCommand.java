package org.greedy.cli.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Outputs;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.algebras.Corner;
import org.greedy.runtime.internal.formats.TableFormat;
import org.greedy.runtime.internal.games.NimTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code greedy table}. */
@Command(
        name = "table",
        description = "Print a corner of an algebra, or of a game's nim values.",
        customSynopsis = "greedy table [FILE] EXPR [--size N | --rows R --columns C] [OPTIONS]")
public final class TableCommand implements Action {
    @Mixin
    private final Subject subject = new Subject();

    @Option(names = "--size", paramLabel = "N", description = "Rows and columns: all of a finite algebra, else 32.")
    private String size;

    @Option(names = "--rows", paramLabel = "R", description = "Rows only.")
    private String rows;

    @Option(names = "--columns", paramLabel = "C", description = "Columns only.")
    private String columns;

    @Option(names = "--format", paramLabel = "F", description = "text (the default), csv, json or npy.")
    private String format = "text";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "Write to a file, which is replaced only once the table is complete.")
    private String output;

    private final Console console;

    public TableCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        TableFormat chosen = Options.format(format, TableFormat.class);
        if (size != null && (rows != null || columns != null)) {
            throw new Refusal("usage", "give either --size, or --rows and --columns");
        }
        if (chosen == TableFormat.NPY && output == null && console.out().isTerminal()) {
            throw new Refusal("usage", "npy is a binary format; give a file with -o");
        }
        Optional<Int> height = Options.count(size != null ? "--size" : "--rows", size != null ? size : rows);
        Optional<Int> width = Options.count(size != null ? "--size" : "--columns", size != null ? size : columns);
        Optional<Path> target = Optional.ofNullable(output).map(this::target);
        return subject.evaluate(
                console,
                (evaluation, question) -> evaluation.use(question, value -> {
                    Corner corner = NimTables.cornerOf(value, height, width);
                    target.ifPresentOrElse(
                            file -> Outputs.replace(file, out -> chosen.write(corner, out)),
                            () -> console.print(out -> chosen.write(corner, out)));
                }));
    }

    private Path target(String name) {
        Path file = Options.path(name);
        if (name.endsWith(".greedy") && Files.exists(file)) {
            throw new Refusal("would-overwrite", name + " is a specification, and is not replaced by a table");
        }
        Outputs.requireWritable(file);
        return file;
    }
}
