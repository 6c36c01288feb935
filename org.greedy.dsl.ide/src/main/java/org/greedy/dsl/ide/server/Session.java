package org.greedy.dsl.ide.server;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.workspace.Document;
import org.greedy.dsl.ide.workspace.Workspace;
import org.greedy.dsl.source.DeepStack;

/** What the parts of the server share while one client is connected. */
final class Session implements Workspace.Listener, AutoCloseable {
    private final Workspace workspace = new Workspace(this);
    private final ExecutorService threads = Executors.newCachedThreadPool(DeepStack::newThread);
    private final ExecutorService line = Executors.newSingleThreadExecutor(DeepStack::newThread);
    private final List<Path> folders = new CopyOnWriteArrayList<>();
    private final Watches watches = new Watches(this);
    private final Revisions revisions = new Revisions();
    private final Places places;
    private volatile GreedyClient client;
    private volatile Abilities abilities = new Abilities(Optional.empty());

    Session(Optional<Path> prelude) {
        places = new Places(prelude);
    }

    void connect(GreedyClient remote) {
        client = remote;
    }

    /** A client without workspace folders names its one root in a field that is deprecated. */
    @SuppressWarnings("deprecation")
    void initialize(InitializeParams parameters) {
        abilities = new Abilities(Optional.ofNullable(parameters.getCapabilities()));
        Stream.ofNullable(parameters.getWorkspaceFolders())
                .flatMap(List::stream)
                .forEach(folder -> folders.add(Uris.pathOf(folder.getUri())));
        if (folders.isEmpty()) {
            Optional.ofNullable(parameters.getRootUri())
                    .map(Uris::pathOf)
                    .or(() -> Optional.ofNullable(parameters.getRootPath()).map(Path::of))
                    .ifPresent(folders::add);
        }
    }

    void changeFolders(WorkspaceFoldersChangeEvent change) {
        change.getRemoved().forEach(folder -> folders.remove(Uris.pathOf(folder.getUri())));
        change.getAdded().forEach(folder -> folders.add(Uris.pathOf(folder.getUri())));
        watches.renew();
    }

    /** Empty unless it is open. */
    Optional<Document> documentOf(String uri) {
        return places.documentOf(uri).flatMap(workspace::find);
    }

    /** Opens a file, or changes its text. */
    void edit(String uri, Integer version, String text) {
        revisions.note(workspace.edit(places.open(uri), text).file(), version, text);
    }

    Revisions revisions() {
        return revisions;
    }

    Watches watches() {
        return watches;
    }

    Workspace workspace() {
        return workspace;
    }

    Places places() {
        return places;
    }

    GreedyClient client() {
        return client;
    }

    Abilities abilities() {
        return abilities;
    }

    List<Path> folders() {
        return folders;
    }

    /** The answer to a request about an open file. */
    @FunctionalInterface
    interface Work<T> {
        T on(Document document, Findings findings, BooleanSupplier cancelled);
    }

    /**
     * Answers off the thread that reads messages, so that a slow request holds up no edit. Requests wait for their
     * analysis in one line, where those that are cancelled cost no thread.
     */
    <T> CompletableFuture<T> answer(String uri, Work<T> work) {
        Optional<Document> open = documentOf(uri);
        if (open.isEmpty()) {
            return CompletableFuture.failedFuture(refusal(uri + " is not open."));
        }
        CompletableFuture<Findings> findings = new CompletableFuture<>();
        AtomicBoolean isOver = new AtomicBoolean();
        CompletableFuture<T> request =
                findings.thenApplyAsync(found -> work.on(open.get(), found, isOver::get), threads);
        request.whenComplete((result, fault) -> {
            isOver.set(true);
            findings.cancel(false);
        });
        findings.completeAsync(open.get()::current, line);
        return request;
    }

    <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    static ResponseErrorException refusal(String message) {
        return new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, message, null));
    }

    @Override
    public void found(Findings findings) {
        watches.follow(findings.analysis());
        String uri = places.uriOf(findings.analysis().file());
        client.publishDiagnostics(new PublishDiagnosticsParams(uri, Verdicts.diagnostics(findings, abilities)));
        if (abilities.badges()) {
            client.changed(new TextDocumentIdentifier(uri));
        } else if (abilities.hintRefresh()) {
            client.refreshInlayHints();
        }
    }

    @Override
    public void failed(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        client.logMessage(new MessageParams(
                MessageType.Error, "Greedy has a fault of its own; please report it with your input.\n" + trace));
    }

    @Override
    public void close() {
        workspace.close();
        line.shutdown();
        threads.shutdown();
    }
}
