package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.greedy.cli.io.Channel;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Outputs;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.parsing.Decoder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code greedy fmt}. */
@Command(name = "fmt", description = "Format specifications in place, and print the names of those that changed.")
public final class FormatCommand implements Action {
    @Mixin
    private Inputs inputs;

    @Option(names = "--check", description = "Change nothing, and end with status 1 if a file would change.")
    private boolean onlyChecks;

    private final Console console;
    private Status status = Status.HOLDS;

    public FormatCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        inputs.forEach((path, refusal) -> status = console.refuse(refusal), this::format);
        return status;
    }

    private void format(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is no regular file");
        }
        Frontend frontend = new Frontend();
        Optional<String> formatted = frontend.format(file);
        if (formatted.isEmpty()) {
            frontend.syntaxErrorsOf(file).forEach(console::diagnose);
            status = Status.INVALID;
            return;
        }
        byte[] before = Files.readAllBytes(file);
        byte[] after = Decoder.encodeLike(before, formatted.get());
        if (Arrays.equals(before, after)) {
            return;
        }
        try {
            if (onlyChecks) {
                status = status.and(Status.FAILS);
            } else {
                Outputs.requireWritable(file);
                Outputs.replace(file, out -> out.write(after));
            }
            console.print(Channel.plain(file.toString()) + "\n");
        } catch (Refusal refusal) {
            status = console.refuse(refusal);
        }
    }
}
