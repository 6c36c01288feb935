package org.greedy.dsl.ide.server;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The messages that are about no one text. */
final class WorkspaceEvents implements WorkspaceService {
    private final Session session;
    private final FullRuns runs;

    WorkspaceEvents(Session session, FullRuns runs) {
        this.session = session;
        this.runs = runs;
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams news) {
        news.getChanges().forEach(change -> session.workspace().changedOnDisk(Uris.pathOf(change.getUri())));
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams news) {
        session.changeFolders(news.getEvent());
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams news) {
        // There are no settings.
    }

    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams command) {
        if (!FullRuns.COMMANDS.contains(command.getCommand())) {
            throw Session.refusal("There is no command " + command.getCommand() + ".");
        }
        return runs.run(command.getCommand(), command.getArguments());
    }
}
