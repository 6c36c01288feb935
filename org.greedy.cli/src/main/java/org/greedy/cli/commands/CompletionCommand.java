package org.greedy.cli.commands;

import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code greedy completion}. */
@Command(
        name = "completion",
        description = "Print the script that makes Bash or Zsh complete commands, options and formats.")
public final class CompletionCommand implements Action {
    @Spec
    private CommandSpec command;

    private final Console console;

    public CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        console.print(AutoComplete.bash(command.root().name(), command.root().commandLine()));
        return Status.HOLDS;
    }
}
