package org.greedy.dsl.ide.server;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.workspace.Document;

/** The command that runs a check without a time limit, with progress that the client can cancel. */
final class FullRuns {
    static final String COMMAND = "greedy.runFully";

    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;

    private final Session session;
    private final AtomicInteger count = new AtomicInteger();
    private final Set<String> running = ConcurrentHashMap.newKeySet();

    FullRuns(Session session) {
        this.session = session;
    }

    static Command commandFor(String uri, Outcome outcome) {
        return new Command(
                "Run fully", COMMAND, List.of(uri, outcome.statement().offset()));
    }

    /** The request is answered when the run ends. Cancelling either it or its progress cancels the run. */
    CompletableFuture<Object> run(List<Object> arguments) {
        if (arguments == null
                || arguments.size() != 2
                || !(arguments.get(0) instanceof JsonPrimitive uri)
                || !(arguments.get(1) instanceof JsonPrimitive offset && offset.isNumber())) {
            throw Session.refusal(COMMAND + " takes a URI and an offset.");
        }
        String token = "greedy-" + count.incrementAndGet();
        running.add(token);
        CompletableFuture<Object> request = session.answer(uri.getAsString(), (document, findings, cancelled) -> {
            findings.outcomeAt(offset.getAsInt()).ifPresent(outcome -> run(document, findings, outcome, token));
            return null;
        });
        request.whenComplete((result, fault) -> cancel(token));
        return request;
    }

    void cancel(String token) {
        running.remove(token);
    }

    private void run(Document document, Findings findings, Outcome outcome, String token) {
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
            document.runFully(
                    findings,
                    outcome,
                    (task, done, total) -> {
                        if (System.nanoTime() - reported.get() > NANOS_BETWEEN_REPORTS) {
                            reported.set(System.nanoTime());
                            WorkDoneProgressReport report = new WorkDoneProgressReport();
                            report.setMessage(task);
                            report.setPercentage(total == 0 ? null : (int) (100.0 * done / total));
                            tell(token, report);
                        }
                    },
                    () -> !running.contains(token));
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
