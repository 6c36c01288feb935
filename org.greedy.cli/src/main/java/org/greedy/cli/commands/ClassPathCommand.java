package org.greedy.cli.commands;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import picocli.CommandLine.Command;

/** {@code greedy classpath}. */
@Command(name = "classpath", description = "Print the jars that generated Java needs, as a class path.")
public final class ClassPathCommand implements Action {
    private final Console console;

    public ClassPathCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Installation installation = Installation.find()
                .orElseThrow(() -> new Refusal("usage", "only the greedy script knows where the jars are; run that"));
        console.print(installation.runtime().stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator, "", "\n")));
        return Status.HOLDS;
    }
}
