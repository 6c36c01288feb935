package org.greedy.dsl.ide.server;

import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** A client that may also draw verdicts and tables itself. It hears these only if it has asked for them. */
interface GreedyClient extends LanguageClient {
    /** The verdicts of a text are worth asking for again. */
    @JsonNotification("greedy/changed")
    void changed(TextDocumentIdentifier text);

    @JsonNotification("greedy/table")
    void table(TablePart part);

    @JsonNotification("greedy/result")
    void result(ResultPage page);
}
