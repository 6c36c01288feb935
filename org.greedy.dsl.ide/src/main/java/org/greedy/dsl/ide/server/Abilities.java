package org.greedy.dsl.ide.server;

import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;

/** What a client says that it can do, as far as the server cares. */
record Abilities(boolean inlayHints, boolean hintRefresh, boolean snippets, boolean progress, boolean watching) {
    static Abilities of(ClientCapabilities capabilities) {
        Optional<TextDocumentClientCapabilities> text =
                Optional.ofNullable(capabilities).map(ClientCapabilities::getTextDocument);
        Optional<WorkspaceClientCapabilities> workspace =
                Optional.ofNullable(capabilities).map(ClientCapabilities::getWorkspace);
        return new Abilities(
                text.map(TextDocumentClientCapabilities::getInlayHint).isPresent(),
                workspace
                        .map(WorkspaceClientCapabilities::getInlayHint)
                        .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getCompletion)
                        .map(CompletionCapabilities::getCompletionItem)
                        .map(CompletionItemCapabilities::getSnippetSupport)
                        .orElse(false),
                Optional.ofNullable(capabilities)
                        .map(ClientCapabilities::getWindow)
                        .map(WindowClientCapabilities::getWorkDoneProgress)
                        .orElse(false),
                workspace
                        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                        .orElse(false));
    }
}
