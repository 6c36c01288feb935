package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.greedy.cli.console.Pipe;
import org.greedy.cli.console.Prompt;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.runtime.Budget;
import org.jline.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code greedy console}. */
@Command(name = "console", description = "Answer expressions, claims and declarations, as they are typed or piped.")
public final class ConsoleCommand implements Action {
    /** The number is the version of its format. */
    private static final String HISTORY = "console-history-1";

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The file whose names the inputs may use.")
    private String path;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For each answer; none unless given.")
    private String timeout = "0";

    private final Console console;

    public ConsoleCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Budget budget = Options.budget(timeout, console);
        Optional<Path> file = Optional.ofNullable(path).map(Options::path);
        List<Diagnostic> errors = file.map(this::errorsOf).orElse(List.of());
        errors.forEach(console::diagnose);
        try {
            Optional<Terminal> terminal = Prompt.terminal();
            if (terminal.isEmpty()) {
                return Pipe.serve(System.in, console, file, budget)
                        .and(errors.isEmpty() ? Status.HOLDS : Status.INVALID);
            }
            new Prompt(terminal.get(), console, file, Home.folder().resolve(HISTORY)).serve(budget);
            return Status.HOLDS;
        } catch (IOException problem) {
            throw Inputs.cannotRead("the input", problem);
        }
    }

    /** They do not end the console, since the file may be mended while it is open. */
    private List<Diagnostic> errorsOf(Path file) {
        try {
            return new Frontend()
                    .compile(file).diagnostics().stream()
                            .filter(Diagnostic::isError)
                            .toList();
        } catch (IOException problem) {
            Options.refuseIfTypeset(path);
            throw Inputs.cannotRead(path, problem);
        }
    }
}
