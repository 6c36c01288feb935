package org.greedy.dsl.ide.workspace;

import com.google.common.hash.HashCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Effort;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.FullAnswers;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.ide.results.LiveResults;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Progress;

/** One open file. Its methods may be called from any thread. */
public final class Document {
    private static final Duration PAUSE = Duration.ofMillis(40);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** The texts at one moment. They are analysed at most once, by whoever asks first. */
    private static final class Revision {
        private final Map<Path, String> texts;
        private volatile Analysis analysis;

        Revision(Map<Path, String> texts) {
            this.texts = texts;
        }
    }

    private final Path file;
    private final Workspace.Listener listener;
    private final FullAnswers answers;
    private final LiveResults results;

    /** Those who wait here go on with the newest text, so that analyses of overtaken ones do not pile up. */
    private final Object analysing = new Object();

    /** Guarded by that lock. */
    private Analysis last;

    private volatile Revision revision;
    private volatile boolean isClosed;

    private volatile Findings latest;

    Document(Path file, Workspace.Listener listener, FullAnswers answers, LiveLimits limits) {
        this.file = file;
        this.listener = listener;
        this.answers = answers;
        results = new LiveResults(answers);
        results.limit(limits);
    }

    public Path file() {
        return file;
    }

    /** The findings that were last published, which may be of an earlier text. It never waits. */
    public Optional<Findings> latest() {
        return Optional.ofNullable(latest);
    }

    /** The findings of the present text, which may have to be analysed first. Not for a UI thread. */
    public Findings current() {
        Revision wanted = revision;
        if (wanted.analysis == null) {
            synchronized (analysing) {
                wanted = revision;
                analyse(wanted);
            }
        }
        return results.findings(wanted.analysis);
    }

    private void analyse(Revision wanted) {
        if (wanted.analysis == null) {
            try {
                wanted.analysis = last == null ? Analysis.of(file, wanted.texts) : last.after(wanted.texts);
                last = wanted.analysis;
            } catch (IOException impossible) {
                throw new UncheckedIOException("an open file is not read", impossible);
            }
            // Here no lock is held that a UI thread needs.
            answers.load();
            publish();
        }
    }

    /** The findings once live evaluation has answered all but the proofs, or after a few seconds. Not for a UI thread. */
    public Findings settled(BooleanSupplier cancelled) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        Findings findings = current();
        while (!findings.isSettledButForProofs() && !cancelled.getAsBoolean() && System.nanoTime() < end) {
            LockSupport.parkNanos(PAUSE.toNanos());
            findings = current();
        }
        return findings;
    }

    /** Runs a question without a time limit, on the caller's thread. Edits do not cancel it. */
    public void runFully(Findings findings, Outcome outcome, Progress progress, BooleanSupplier cancelled) {
        results.runFully(findings.analysis(), outcome.statement(), unlimited(progress, cancelled), this::publish);
    }

    /**
     * Runs the prove that stands in place of a check in a rewritten text, in the same way.
     *
     * @return empty if the check is running already
     */
    public Optional<Outcome> proveInstead(
            HashCode check, Analysis rewritten, Span prove, Progress progress, BooleanSupplier cancelled) {
        HashCode fingerprint = rewritten.fingerprintOf(prove).orElseThrow();
        return results.proveInstead(check, rewritten, fingerprint, unlimited(progress, cancelled), this::publish)
                ? results.findings(rewritten).outcomeAt(prove.offset())
                : Optional.empty();
    }

    private Budget unlimited(Progress progress, BooleanSupplier cancelled) {
        return Effort.FULL.budget().reportingTo(progress).cancelledWhen(() -> isClosed || cancelled.getAsBoolean());
    }

    void limit(LiveLimits limits) {
        results.limit(limits);
    }

    void forgetFullRuns() {
        results.forgetFullRuns();
    }

    void revise(Map<Path, String> texts) {
        revision = new Revision(texts);
    }

    synchronized void close() {
        isClosed = true;
    }

    private Optional<Analysis> analysis() {
        return Optional.ofNullable(revision).filter(any -> !isClosed).map(present -> present.analysis);
    }

    boolean isAnalysed() {
        return analysis().isPresent();
    }

    boolean mayDependOn(Path other) {
        return analysis().map(analysis -> analysis.dependsOn(other)).orElse(true);
    }

    void evaluate(Effort effort, BooleanSupplier cancelled) {
        analysis().ifPresent(analysis -> {
            try (Throttle throttle = new Throttle(PAUSE)) {
                results.evaluate(analysis, effort, throttle.polledBy(cancelled), () -> throttle.offer(this::publish));
            }
        });
    }

    /** Tells the listener of anything new, such as the answers of a run of the whole file. Not for a UI thread. */
    public synchronized void publish() {
        analysis().map(results::findings).filter(this::isNews).ifPresent(findings -> {
            latest = findings;
            listener.found(findings);
        });
    }

    /** Most steps of a glance change nothing that is shown, and an editor redraws all results for each report. */
    private boolean isNews(Findings findings) {
        return latest == null
                || latest.analysis() != findings.analysis()
                || !latest.outcomes().equals(findings.outcomes())
                || !latest.problems().equals(findings.problems());
    }
}
