package org.greedy.dsl.ide.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.greedy.dsl.ide.assist.ProveIt;

/** The client's number for each open text, by which it refuses an edit that the user's typing has overtaken. */
final class Revisions {
    private record Revision(Integer version, String text) {}

    private final Map<Path, Revision> latest = new ConcurrentHashMap<>();

    void note(Path file, Integer version, String text) {
        latest.put(file, new Revision(version, text));
    }

    void forget(Path file) {
        latest.remove(file);
    }

    /** Empty if the client is known to hold another text. */
    Optional<WorkspaceEdit> editOf(Path file, String uri, ProveIt.Rewrite rewrite, Abilities abilities) {
        List<TextEdit> edits = Places.editsOf(rewrite.edits());
        return Optional.ofNullable(latest.get(file))
                .filter(revision -> revision.text.equals(rewrite.text()))
                .map(revision -> new VersionedTextDocumentIdentifier(uri, revision.version))
                .map(text -> abilities.versionedEdits()
                        ? new WorkspaceEdit(List.of(Either.forLeft(new TextDocumentEdit(
                                text,
                                edits.stream()
                                        .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                                        .toList()))))
                        : new WorkspaceEdit(Map.of(uri, edits)));
    }
}
