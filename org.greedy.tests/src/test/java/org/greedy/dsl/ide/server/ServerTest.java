package org.greedy.dsl.ide.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.greedy.Eventually.eventually;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The language server, through a client that can do everything. */
class ServerTest implements LanguageClient {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private final List<ProgressParams> progress = new CopyOnWriteArrayList<>();
    private volatile List<Diagnostic> diagnostics = List.of();
    private Path folder;
    private TextDocumentIdentifier file;
    private Future<Boolean> serving;
    private Pipe toServer;
    private LanguageServer server;
    private TextDocumentService texts;

    @BeforeEach
    void connect(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.toRealPath().resolve("a földer"));
        file = new TextDocumentIdentifier(folder.resolve("notes.greedy").toUri().toString());
        toServer = Pipe.open();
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
        texts = server.getTextDocumentService();
        server.initialize(new MessageJsonHandler(Map.of()).getGson().fromJson("""
                {"capabilities": {
                  "textDocument": {"inlayHint": {}, "completion": {"completionItem": {"snippetSupport": true}}},
                  "window": {"workDoneProgress": true}}}
                """, InitializeParams.class))
                .join();
    }

    @AfterEach
    void disconnect() throws Exception {
        server.shutdown().join();
        server.exit();
        assertThat(serving.get()).isTrue();
        toServer.sink().close();
        threads.shutdown();
        assertThat(messages).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    private void open(String text) {
        texts.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(file.getUri(), "greedy", 1, text)));
    }

    private static Range range(int line, int from, int to) {
        return new Range(new Position(line, from), new Position(line, to));
    }

    @Test
    void verdictsAreHintsAndAFailureIsADiagnosticToo() {
        open("/* 😀 */ show 1 + 1\r\ncheck 1 > 2");
        assertThat(texts.inlayHint(new InlayHintParams(file, new Range(new Position(0, 0), new Position(9, 0))))
                        .join())
                .extracting(hint -> hint.getPosition().getCharacter() + " "
                        + hint.getLabel().getLeft())
                .containsExactly("19 2", "11 fails: 1 > 2 is false");
        eventually(
                () -> assertThat(diagnostics).extracting(Diagnostic::getRange).containsExactly(range(1, 0, 5)));
        texts.didClose(new DidCloseTextDocumentParams(file));
        eventually(() -> assertThat(diagnostics).isEmpty());
    }

    @Test
    void semanticTokensNeverCrossALine() {
        open("/** a\n b */ def f(n) = n");
        assertThat(texts.semanticTokensFull(new SemanticTokensParams(file))
                        .join()
                        .getData())
                .containsExactly(
                        0, 0, 5, 3, 1, 1, 0, 5, 3, 1, 0, 6, 3, 0, 0, 0, 4, 1, 6, 0, 0, 2, 1, 7, 0, 0, 5, 1, 7, 0);
    }

    @Test
    void completionHasSnippetsAndAHoverKeepsTextAsText() {
        open("/** <b>*x*</b> */ def f(a, b) = a + b\nshow f");
        assertThat(texts.completion(new CompletionParams(file, new Position(1, 6)))
                        .join()
                        .getRight()
                        .getItems()
                        .get(0)
                        .getTextEdit()
                        .getLeft())
                .isEqualTo(new TextEdit(range(1, 5, 6), "f(${1:a}, ${2:b})"));
        assertThat(texts.hover(new HoverParams(file, new Position(1, 5)))
                        .join()
                        .getContents()
                        .getRight()
                        .getValue())
                .isEqualTo("```greedy\ndef f(a, b)\n```\n\n\\<b\\>\\*x\\*\\</b\\>");
        assertThat(texts.hover(new HoverParams(file, new Position(99, 99))).join())
                .isNotNull();
    }

    @Test
    void aRenamingThatIsRefusedSaysWhy() {
        open("show size({1})");
        assertThatThrownBy(texts.rename(new RenameParams(file, new Position(0, 6), "count"))::join)
                .hasMessageContaining("belongs to the library");
    }

    @Test
    void aLongCheckIsRunFullyByACodeActionAndCancelledByItsProgress() {
        open("check NimSum is medial below 5000");
        eventually(() -> assertThat(diagnostics).hasSize(1));
        Command command = texts.codeAction(new CodeActionParams(file, range(0, 0, 0), new CodeActionContext(List.of())))
                .join()
                .get(0)
                .getLeft();
        CompletableFuture<Object> run = server.getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments()));
        eventually(() -> assertThat(progress).hasSizeGreaterThan(1));
        server.cancelProgress(new WorkDoneProgressCancelParams(progress.get(0).getToken()));
        assertThatThrownBy(run::join).hasMessageContaining("cancelled");
        assertThat(progress).last().matches(news -> news.getValue().getLeft() instanceof WorkDoneProgressEnd);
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
