package org.greedy.dsl.ide.server;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.greedy.dsl.ide.assist.ProveIt;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.workspace.Document;
import org.greedy.runtime.Progress;
import org.greedy.runtime.internal.values.Texts;

/** The commands that run a question or seek a proof without a time limit, with progress that the client can cancel. */
final class FullRuns {
    private static final String RUN = "greedy.runFully";
    private static final String PROVE = "greedy.proveIt";
    static final List<String> COMMANDS = List.of(RUN, PROVE);

    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;

    private final Session session;
    private final AtomicInteger count = new AtomicInteger();
    private final Set<String> running = ConcurrentHashMap.newKeySet();

    FullRuns(Session session) {
        this.session = session;
    }

    static Command commandFor(String uri, Outcome outcome) {
        return new Command("Run fully", RUN, List.of(uri, outcome.statement().offset()));
    }

    static Command proofOf(String uri, Outcome check) {
        return new Command(ProveIt.TITLE, PROVE, List.of(uri, check.statement().offset()));
    }

    /** The request is answered when the run ends. Cancelling either it or its progress cancels the run. */
    CompletableFuture<Object> run(String command, List<Object> arguments) {
        if (arguments == null
                || arguments.size() != 2
                || !(arguments.get(0) instanceof JsonPrimitive uri)
                || !(arguments.get(1) instanceof JsonPrimitive offset && offset.isNumber())) {
            throw Session.refusal(command + " takes a URI and an offset.");
        }
        String token = "greedy-" + count.incrementAndGet();
        running.add(token);
        CompletableFuture<Object> request = session.answer(uri.getAsString(), (document, findings, cancelled) -> {
            Optional<Outcome> outcome = findings.outcomeAt(offset.getAsInt());
            BooleanSupplier stopped = () -> !running.contains(token);
            if (command.equals(RUN)) {
                outcome.ifPresent(question ->
                        watch(question, token, progress -> document.runFully(findings, question, progress, stopped)));
            } else {
                Outcome check = outcome.filter(ProveIt::isOfferedFor)
                        .orElseThrow(() -> Session.refusal("There is no check here that holds below its window."));
                watch(
                        check,
                        token,
                        progress -> conclude(
                                document,
                                uri.getAsString(),
                                ProveIt.attempt(document, findings, check, progress, stopped)));
            }
            return null;
        });
        request.whenComplete((result, fault) -> cancel(token));
        return request;
    }

    void cancel(String token) {
        running.remove(token);
    }

    private void conclude(Document document, String uri, ProveIt.Ending ending) {
        if (ending instanceof ProveIt.Message message) {
            say(message.text());
        } else if (ending instanceof ProveIt.Rewrite rewrite) {
            boolean isApplied = session.revisions()
                    .editOf(document.file(), uri, rewrite, session.abilities())
                    .map(edit -> session.client()
                            .applyEdit(new ApplyWorkspaceEditParams(edit, ProveIt.TITLE))
                            .join())
                    .filter(ApplyWorkspaceEditResponse::isApplied)
                    .isPresent();
            if (!isApplied) {
                say(ProveIt.OVERTAKEN);
            }
        }
    }

    private void say(String message) {
        session.client().showMessage(new MessageParams(MessageType.Warning, message));
    }

    private void watch(Outcome outcome, String token, Consumer<Progress> work) {
        if (session.abilities().progress()) {
            session.client()
                    .createProgress(new WorkDoneProgressCreateParams(Either.forLeft(token)))
                    .join();
        }
        WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
        begin.setTitle(outcome.statement().excerpt(60));
        begin.setCancellable(true);
        tell(token, begin);
        AtomicLong reported = new AtomicLong(System.nanoTime());
        try {
            work.accept((task, done, total) -> {
                if (System.nanoTime() - reported.get() > NANOS_BETWEEN_REPORTS) {
                    reported.set(System.nanoTime());
                    WorkDoneProgressReport report = new WorkDoneProgressReport();
                    // A percentage may not go back, as that of one task after another would.
                    report.setMessage(Texts.progress(task, done, total));
                    tell(token, report);
                }
            });
        } finally {
            tell(token, new WorkDoneProgressEnd());
        }
    }

    private void tell(String token, WorkDoneProgressNotification news) {
        if (session.abilities().progress()) {
            session.client().notifyProgress(new ProgressParams(Either.forLeft(token), Either.forLeft(news)));
        }
    }
}
