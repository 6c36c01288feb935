package org.greedy.dsl.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.UnregistrationParams;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor, connected to a language server in this process. */
final class Client implements GreedyClient {
    static final String ABLE = """
            "capabilities": {
              "textDocument": {
                "inlayHint": {},
                "completion": {"completionItem": {"snippetSupport": true}, "completionItemKind": {"valueSet": [21]}},
                "hover": {"contentFormat": ["markdown", "plaintext"]},
                "documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {"valueSet": [24]}},
                "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
                "rename": {"prepareSupport": true}},
              "workspace": {
                "applyEdit": true,
                "workspaceEdit": {"documentChanges": true},
                "didChangeWatchedFiles": {"dynamicRegistration": true, "relativePatternSupport": true}},
              "window": {"workDoneProgress": true}}
            """;

    /** With the requests that are Greedy's own. */
    interface Server extends LanguageServer {
        @JsonRequest("greedy/verdicts")
        CompletableFuture<List<Badge>> verdicts(TextDocumentIdentifier text);

        @JsonRequest("greedy/subject")
        CompletableFuture<Tables.Subjects> subject(TextDocumentPositionParams caret);

        @JsonRequest("greedy/showTable")
        CompletableFuture<Void> showTable(TableWish wish);

        @JsonRequest("greedy/showResult")
        CompletableFuture<Boolean> showResult(TextDocumentPositionParams caret);

        @JsonRequest("greedy/stepResult")
        CompletableFuture<Void> stepResult(Answers.Choice step);

        @JsonRequest("greedy/resultText")
        CompletableFuture<String> resultText(Answers.Choice form);
    }

    private static final Gson GSON = new MessageJsonHandler(Map.of()).getGson();

    private final Map<String, Registration> registrations = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final List<ProgressParams> progress = new CopyOnWriteArrayList<>();
    private final List<String> shown = new CopyOnWriteArrayList<>();
    private final List<WorkspaceEdit> edits = new CopyOnWriteArrayList<>();
    private final List<String> changed = new CopyOnWriteArrayList<>();
    private final List<TablePart> tables = new CopyOnWriteArrayList<>();
    private final List<ResultPage> results = new CopyOnWriteArrayList<>();
    private final Pipe toServer = Pipe.open();
    private final Future<Boolean> serving;
    private final Server server;
    private volatile boolean takesEdits = true;
    private volatile List<Diagnostic> diagnostics = List.of();

    Client() throws IOException {
        Pipe toClient = Pipe.open();
        serving = threads.submit(() -> GreedyServer.serve(
                Channels.newInputStream(toServer.source()),
                Channels.newOutputStream(toClient.sink()),
                Optional.empty()));
        Launcher<Server> launcher = Launcher.createLauncher(
                this,
                Server.class,
                Channels.newInputStream(toClient.source()),
                Channels.newOutputStream(toServer.sink()),
                threads,
                Function.identity());
        launcher.startListening();
        server = launcher.getRemoteProxy();
    }

    /** Takes the members of the parameters, in JSON. */
    ServerCapabilities initialize(String members) {
        InitializeResult result = server.initialize(GSON.fromJson("{" + members + "}", InitializeParams.class))
                .join();
        server.initialized(new InitializedParams());
        return result.getCapabilities();
    }

    TextDocumentIdentifier open(String uri, String text) {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "greedy", 1, text)));
        return new TextDocumentIdentifier(uri);
    }

    /** Each pattern that is being watched, after its base if it has one. */
    List<String> watched() {
        return registrations.values().stream()
                .map(registration -> (JsonElement) registration.getRegisterOptions())
                .flatMap(options ->
                        GSON.fromJson(options, DidChangeWatchedFilesRegistrationOptions.class).getWatchers().stream())
                .map(watcher -> watcher.getGlobPattern()
                        .map(
                                plain -> plain,
                                relative -> relative.getBaseUri().getRight() + " " + relative.getPattern()))
                .toList();
    }

    Server server() {
        return server;
    }

    /** Those that were published last. */
    List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    List<ProgressParams> progress() {
        return progress;
    }

    /** What the user has been told. */
    List<String> shown() {
        return shown;
    }

    /** Those that the server has asked for. */
    List<WorkspaceEdit> edits() {
        return edits;
    }

    @Override
    public CompletableFuture<Void> refreshInlayHints() {
        return CompletableFuture.completedFuture(null);
    }

    void refuseEdits() {
        takesEdits = false;
    }

    @Override
    public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams request) {
        edits.add(request.getEdit());
        return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(takesEdits));
    }

    /** Fails if the server has reported a fault of its own. */
    void disconnect() throws Exception {
        server.shutdown().join();
        assertThat(exit()).isTrue();
    }

    /** Returns whether the server found the end orderly. */
    boolean exit() throws Exception {
        server.exit();
        boolean isOrderly = serving.get();
        toServer.sink().close();
        threads.shutdown();
        assertThat(messages).isEmpty();
        return isOrderly;
    }

    @Override
    public CompletableFuture<Void> registerCapability(RegistrationParams news) {
        news.getRegistrations().forEach(registration -> registrations.put(registration.getId(), registration));
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> unregisterCapability(UnregistrationParams news) {
        news.getUnregisterations().forEach(registration -> registrations.remove(registration.getId()));
        return CompletableFuture.completedFuture(null);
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
        shown.add(message.getMessage());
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

    List<String> changedTexts() {
        return changed;
    }

    List<TablePart> tables() {
        return tables;
    }

    List<ResultPage> results() {
        return results;
    }

    @Override
    public void changed(TextDocumentIdentifier text) {
        changed.add(text.getUri());
    }

    @Override
    public void table(TablePart part) {
        tables.add(part);
    }

    @Override
    public void result(ResultPage page) {
        results.add(page);
    }
}
