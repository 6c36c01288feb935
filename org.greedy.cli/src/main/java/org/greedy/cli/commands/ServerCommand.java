package org.greedy.cli.commands;

import java.io.BufferedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.dsl.ide.server.GreedyServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code greedy lsp}. */
@Command(name = "lsp", description = "Serve an editor by the Language Server Protocol, on the standard streams.")
public final class ServerCommand implements Action {
    @Option(names = "--stdio", hidden = true, description = "Some clients always pass this.")
    private boolean isOnStreams;

    private final Console console;

    public ServerCommand(Console console) {
        this.console = console;
    }

    /** The protocol asks for status 1 if the client leaves without a shutdown. */
    @Override
    public Status run() {
        Optional<Path> prelude = Installation.find().map(Installation::prelude).filter(Files::exists);
        try {
            return GreedyServer.serve(System.in, new BufferedOutputStream(console.out().stream()), prelude)
                    ? Status.HOLDS
                    : Status.FAILS;
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            return Status.FAILS;
        }
    }
}
