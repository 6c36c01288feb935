package org.greedy.dsl.ide.server;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Explorer;
import org.greedy.dsl.ide.explorer.Request;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Subject;
import org.greedy.dsl.ide.results.Findings;

/** The table view of a client: its wishes go to an explorer, and the part in view of each scene goes back. */
final class Tables implements Explorer.Listener, AutoCloseable {
    /** What the caret is on, and what the file first speaks of. Either may be null. */
    record Subjects(Subject atCaret, Subject first) {}

    private final Session session;
    private final Explorer explorer = new Explorer(this);

    /** Wishes wait for their analysis on several threads, and only the last one counts. */
    private volatile TableWish wished;

    private Optional<Request> request = Optional.empty();
    private Area area = new Area(0, 0, 0, 0);
    private Scene scene = Scene.EMPTY;

    Tables(Session session) {
        this.session = session;
    }

    CompletableFuture<Subjects> subjectsAt(TextDocumentPositionParams caret) {
        return session.answer(
                caret.getTextDocument().getUri(),
                (document, findings, cancelled) -> new Subjects(
                        Subject.at(findings, Places.offsetOf(findings.analysis().source(), caret.getPosition()))
                                .orElse(null),
                        Subject.firstIn(findings).orElse(null)));
    }

    CompletableFuture<Void> show(TableWish wish) {
        wish.check();
        wished = wish;
        return session.answer(wish.textDocument().getUri(), (document, findings, cancelled) -> {
            meet(wish, findings);
            return null;
        });
    }

    private synchronized void meet(TableWish wish, Findings findings) {
        if (wish != wished) {
            return;
        }
        area = wish.area();
        explorer.setOptions(wish.options());
        Optional<Request> next = Optional.of(wish.requestOn(findings));
        if (next.equals(request)) {
            show(scene);
        } else {
            request = next;
            explorer.show(next.get());
        }
    }

    /** Work without limits must not outlive its text, since nothing would be left to stop it by. */
    synchronized void forget(String uri) {
        if (wished != null && wished.textDocument().getUri().equals(uri) && scene.state() == Scene.State.WORKING) {
            explorer.stop();
        }
    }

    void stop() {
        explorer.stop();
    }

    void goOn() {
        explorer.goOn();
    }

    @Override
    public synchronized void show(Scene next) {
        scene = next;
        session.client().table(TablePart.of(scene, area));
    }

    @Override
    public void report(String task, long done, long total) {
        // The corner grows before the user's eyes, which is progress enough.
    }

    @Override
    public void failed(Throwable fault) {
        session.failed(fault);
    }

    @Override
    public void close() {
        explorer.close();
    }
}
