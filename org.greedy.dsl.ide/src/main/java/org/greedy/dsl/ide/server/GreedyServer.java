package org.greedy.dsl.ide.server;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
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
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.greedy.dsl.source.DeepStack;

/** The language server. It reads files and writes none. Xtext's own server would analyse each edit a second time. */
public final class GreedyServer implements LanguageServer {
    private final Session session;
    private final FullRuns runs;
    private final CountDownLatch ended = new CountDownLatch(1);

    private GreedyServer(Optional<Path> prelude) {
        session = new Session(prelude);
        runs = new FullRuns(session);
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
            Launcher<LanguageClient> launcher = builderFor(lifecycle)
                    .setLocalService(server)
                    .setRemoteInterface(LanguageClient.class)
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
            reader.shutdown();
        }
        return lifecycle.isShutDown();
    }

    private static Launcher.Builder<LanguageClient> builderFor(Endpoint local) {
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
        offer.setInlayHintProvider(true);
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
        session.workspace().close();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.countDown();
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return new TextService(session);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceEvents(session, runs);
    }
}
