package org.greedy.dsl.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor that can do everything, connected to a language server in this process. */
final class Client implements LanguageClient {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final List<ProgressParams> progress = new CopyOnWriteArrayList<>();
    private final Pipe toServer = Pipe.open();
    private final Future<Boolean> serving;
    private final LanguageServer server;
    private volatile List<Diagnostic> diagnostics = List.of();

    Client() throws IOException {
        Pipe toClient = Pipe.open();
        serving = threads.submit(() -> GreedyServer.serve(
                Channels.newInputStream(toServer.source()),
                Channels.newOutputStream(toClient.sink()),
                Optional.empty()));
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                this,
                Channels.newInputStream(toClient.source()),
                Channels.newOutputStream(toServer.sink()),
                threads,
                Function.identity());
        launcher.startListening();
        server = launcher.getRemoteProxy();
        server.initialize(new MessageJsonHandler(Map.of()).getGson().fromJson("""
                {"capabilities": {
                  "textDocument": {"inlayHint": {}, "completion": {"completionItem": {"snippetSupport": true}}},
                  "window": {"workDoneProgress": true}}}
                """, InitializeParams.class))
                .join();
    }

    LanguageServer server() {
        return server;
    }

    /** Those that were published last. */
    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    List<ProgressParams> progress() {
        return progress;
    }

    /** Fails if the server has reported a fault of its own. */
    void disconnect() throws Exception {
        server.shutdown().join();
        server.exit();
        assertThat(serving.get()).isTrue();
        toServer.sink().close();
        threads.shutdown();
        assertThat(messages).isEmpty();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams news) {
        diagnostics = news.getDiagnostics();
    }

    @Override
    public CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams token) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void notifyProgress(ProgressParams news) {
        progress.add(news);
    }

    @Override
    public void logMessage(MessageParams message) {
        messages.add(message.getMessage());
    }

    @Override
    public void showMessage(MessageParams message) {
        logMessage(message);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams message) {
        logMessage(message);
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void telemetryEvent(Object event) {
        messages.add(event.toString());
    }
}
