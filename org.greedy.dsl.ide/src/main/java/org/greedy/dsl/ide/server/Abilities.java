package org.greedy.dsl.ide.server;

import com.google.gson.JsonObject;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKindCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.SymbolKindCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;

/** What a client says that it can do, as far as the server cares. What it leaves unsaid, it cannot do. */
record Abilities(Optional<ClientCapabilities> declared) {
    boolean inlayHints() {
        return text().map(TextDocumentClientCapabilities::getInlayHint).isPresent();
    }

    /** Whether it asks for {@link Badge}s and draws them, in place of inlay hints. */
    boolean badges() {
        return declared.map(ClientCapabilities::getExperimental)
                .filter(more -> more instanceof JsonObject object && object.has(GreedyServer.EXTRAS))
                .isPresent();
    }

    boolean hintRefresh() {
        return workspace()
                .map(WorkspaceClientCapabilities::getInlayHint)
                .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
                .orElse(false);
    }

    boolean snippets() {
        return text().map(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getSnippetSupport)
                .orElse(false);
    }

    /** A client that lists its kinds promises to cope with any. Others know only those of the first protocol. */
    boolean anyCompletionKind() {
        return text().map(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItemKind)
                .map(CompletionItemKindCapabilities::getValueSet)
                .isPresent();
    }

    boolean anySymbolKind() {
        return text().map(TextDocumentClientCapabilities::getDocumentSymbol)
                .map(DocumentSymbolCapabilities::getSymbolKind)
                .map(SymbolKindCapabilities::getValueSet)
                .isPresent();
    }

    boolean symbolTrees() {
        return text().map(TextDocumentClientCapabilities::getDocumentSymbol)
                .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                .orElse(false);
    }

    /** The formats come in order of preference. */
    boolean markdownHovers() {
        return text().map(TextDocumentClientCapabilities::getHover)
                .map(HoverCapabilities::getContentFormat)
                .map(formats -> formats.stream()
                        .takeWhile(format -> !MarkupKind.PLAINTEXT.equals(format))
                        .anyMatch(MarkupKind.MARKDOWN::equals))
                .orElse(false);
    }

    boolean actionLiterals() {
        return text().map(TextDocumentClientCapabilities::getCodeAction)
                .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                .isPresent();
    }

    boolean prepareRename() {
        return text().map(TextDocumentClientCapabilities::getRename)
                .map(RenameCapabilities::getPrepareSupport)
                .orElse(false);
    }

    boolean progress() {
        return declared.map(ClientCapabilities::getWindow)
                .map(WindowClientCapabilities::getWorkDoneProgress)
                .orElse(false);
    }

    boolean applyEdit() {
        return workspace().map(WorkspaceClientCapabilities::getApplyEdit).orElse(false);
    }

    boolean versionedEdits() {
        return workspace()
                .map(WorkspaceClientCapabilities::getWorkspaceEdit)
                .map(WorkspaceEditCapabilities::getDocumentChanges)
                .orElse(false);
    }

    boolean watching() {
        return workspace()
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
    }

    boolean watchingAnyFolder() {
        return workspace()
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getRelativePatternSupport)
                .orElse(false);
    }

    private Optional<TextDocumentClientCapabilities> text() {
        return declared.map(ClientCapabilities::getTextDocument);
    }

    private Optional<WorkspaceClientCapabilities> workspace() {
        return declared.map(ClientCapabilities::getWorkspace);
    }
}
