package org.greedy.dsl.ide.server;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.greedy.dsl.source.DeepStack;

/** The language server. It reads files and writes none. Xtext's own server would analyse each edit a second time. */
public final class GreedyServer implements LanguageServer {
    /** The experimental capability under which both sides offer the messages that are Greedy's own. */
    static final String EXTRAS = "greedy";

    private static final int EXTRAS_VERSION = 1;

    private final Session session;
    private final FullRuns runs;
    private final Tables tables;
    private final Answers answers;
    private final CountDownLatch ended = new CountDownLatch(1);

    private GreedyServer(Optional<Path> prelude) {
        session = new Session(prelude);
        runs = new FullRuns(session);
        tables = new Tables(session);
        answers = new Answers(session);
    }

    /**
     * Serves one client until it says exit or goes away, and returns whether it said shutdown first.
     *
     * @param prelude a copy of the prelude, for go to definition to open
     */
    public static boolean serve(InputStream in, OutputStream out, Optional<Path> prelude) throws InterruptedException {
        GreedyServer server = new GreedyServer(prelude);
        Lifecycle lifecycle = new Lifecycle(ServiceEndpoints.toEndpoint(server));
        ExecutorService reader = Executors.newCachedThreadPool(DeepStack::newThread);
        try (Session session = server.session) {
            Launcher<GreedyClient> launcher = builderFor(lifecycle)
                    .setLocalService(server)
                    .setRemoteInterface(GreedyClient.class)
                    .setInput(in)
                    .setOutput(out)
                    .setExecutorService(reader)
                    .create();
            session.connect(launcher.getRemoteProxy());
            Future<Void> listening = launcher.startListening();
            reader.submit(() -> {
                try {
                    return listening.get();
                } finally {
                    server.exit();
                }
            });
            server.ended.await();
        } finally {
            server.closeViews();
            reader.shutdown();
        }
        return lifecycle.isShutDown();
    }

    private static Launcher.Builder<GreedyClient> builderFor(Endpoint local) {
        return new LSPLauncher.Builder<>() {
            @Override
            protected RemoteEndpoint createRemoteEndpoint(MessageJsonHandler json) {
                RemoteEndpoint remote = new RemoteEndpoint(new StreamMessageConsumer(output, json), local);
                remote.setJsonHandler(json);
                json.setMethodProvider(remote);
                return remote;
            }
        };
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams parameters) {
        session.initialize(parameters);
        ServerCapabilities offer = new ServerCapabilities();
        offer.setTextDocumentSync(TextDocumentSyncKind.Full);
        offer.setCompletionProvider(new CompletionOptions());
        offer.setHoverProvider(true);
        offer.setDefinitionProvider(true);
        offer.setReferencesProvider(true);
        offer.setRenameProvider(
                session.abilities().prepareRename() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
        offer.setDocumentSymbolProvider(true);
        offer.setDocumentFormattingProvider(true);
        offer.setInlayHintProvider(!session.abilities().badges());
        offer.setExperimental(Map.of(EXTRAS, EXTRAS_VERSION));
        offer.setCodeActionProvider(
                session.abilities().actionLiterals()
                        ? Either.forRight(new CodeActionOptions(List.of(CodeActionKind.QuickFix)))
                        : Either.forLeft(true));
        offer.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(SemanticColours.LEGEND, true));
        offer.setExecuteCommandProvider(new ExecuteCommandOptions(FullRuns.COMMANDS));
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        offer.setWorkspace(new WorkspaceServerCapabilities(folders));
        return CompletableFuture.completedFuture(new InitializeResult(offer, new ServerInfo("greedy")));
    }

    @Override
    public void initialized(InitializedParams parameters) {
        session.watches().renew();
    }

    @Override
    public void setTrace(SetTraceParams news) {
        // Nothing is traced.
    }

    @Override
    public void cancelProgress(WorkDoneProgressCancelParams progress) {
        runs.cancel(progress.getToken().get().toString());
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        closeViews();
        session.workspace().close();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.countDown();
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return new TextService(session, uri -> {
            tables.forget(uri);
            answers.forget(uri);
        });
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceEvents(session, runs);
    }

    @JsonRequest("greedy/verdicts")
    CompletableFuture<List<Badge>> verdicts(TextDocumentIdentifier text) {
        return session.answer(
                text.getUri(),
                (document, findings, cancelled) -> findings.outcomes().stream()
                        .map(outcome -> Badge.of(text.getUri(), outcome))
                        .toList());
    }

    @JsonRequest("greedy/verdict")
    CompletableFuture<Badge> verdict(TextDocumentPositionParams caret) {
        String uri = caret.getTextDocument().getUri();
        return session.answer(
                uri,
                (document, findings, cancelled) -> findings.outcomeAt(
                                Places.offsetOf(findings.analysis().source(), caret.getPosition()))
                        .map(outcome -> Badge.of(uri, outcome))
                        .orElse(null));
    }

    @JsonRequest("greedy/subject")
    CompletableFuture<Tables.Subjects> subject(TextDocumentPositionParams caret) {
        return tables.subjectsAt(caret);
    }

    @JsonRequest("greedy/showTable")
    CompletableFuture<Void> showTable(TableWish wish) {
        return tables.show(wish);
    }

    @JsonNotification("greedy/stopTable")
    void stopTable() {
        tables.stop();
    }

    @JsonNotification("greedy/resumeTable")
    void resumeTable() {
        tables.goOn();
    }

    @JsonRequest("greedy/showResult")
    CompletableFuture<Boolean> showResult(TextDocumentPositionParams caret) {
        return answers.follow(caret);
    }

    @JsonRequest("greedy/stepResult")
    CompletableFuture<Void> stepResult(Answers.Choice step) {
        answers.step(step);
        return CompletableFuture.completedFuture(null);
    }

    @JsonRequest("greedy/resultText")
    CompletableFuture<String> resultText(Answers.Choice form) {
        return answers.textOf(form);
    }

    private void closeViews() {
        tables.close();
        answers.close();
    }
}
