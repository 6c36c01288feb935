package org.greedy.dsl.sweeps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.FileProblems;
import org.greedy.runtime.Progress;

/**
 * One run of a sweep, which goes on from whatever its file has.
 *
 * @param retries whether to take up the undecided cases again, and when proving also those that hold below the window
 */
public record SweepRun(Sweep sweep, Path file, boolean retries, Progress progress, BooleanSupplier cancelled) {
    private static final int STEPS_BETWEEN_REPORTS = 4096;

    /**
     * What a finished file holds.
     *
     * @param kept how many of its records were there before this run
     * @param firsts the first failure and the first error, where there are any
     */
    public record Summary(Tally tally, long kept, List<Row> firsts) {}

    /** It may end in a {@link SweepProblem}, a {@link LimitReached} in a domain, or a {@link CancellationException}. */
    public Summary run(Workers workers) {
        try {
            return DeepStack.call(() -> runLocked(workers));
        } catch (IOException problem) {
            throw cannotWrite(problem);
        } catch (UncheckedIOException problem) {
            throw cannotWrite(problem.getCause());
        }
    }

    private SweepProblem cannotWrite(IOException problem) {
        return new SweepProblem(
                "cannot-write",
                "cannot write " + file + ": " + FileProblems.describe(problem)
                        + (Files.isRegularFile(file)
                                ? "; the records so far are kept, and the same sweep goes on from them"
                                : ""));
    }

    private Summary runLocked(Workers workers) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("a sweep needs a regular file, from which it can go on");
        }
        RecordFormat format = RecordFormat.of(sweep, RecordFormat.isCsv(file));
        try (Journal journal = Journal.lock(file);
                ResultFile results = new ResultFile(
                        file,
                        sweep,
                        format,
                        stage("reading records", file.toFile().length()))) {
            int count = new Worker(sweep, format, 1, UnaryOperator.identity()).count(progress, cancelled);
            if (results.ledger().end() > count) {
                throw results.ofAnotherSweep();
            }
            results.open();
            String retry = retries ? "retry " + sweep.settings.timeout() + " " + sweep.settings.proves() : "";
            // A retry that was stopped has already dropped its cases, and those that it has redone are to stay.
            if (!journal.resume(sweep).equals(retry) && retries) {
                results.sort(retried(), stage("dropping the records to retry", count));
            }
            journal.begin(retry);
            long kept = results.ledger().tally.records();
            Agenda agenda = new Agenda(sweep, format, count, results, journal, progress, cancelled);
            if (agenda.left() > 0) {
                workers.answer(agenda);
            }
            if (agenda.left() > 0) {
                throw new IllegalStateException("the workers have left cases open");
            }
            results.sync();
            results.sort(Set.of(), stage("sorting records", count));
            Tally tally = results.ledger().tally;
            journal.finish(tally.count(CaseState.UNDECIDED) > 0);
            List<Row> firsts = new ArrayList<>();
            results.first(CaseState.FAILS).ifPresent(firsts::add);
            results.first(CaseState.ERROR).ifPresent(firsts::add);
            return new Summary(tally, kept, firsts);
        }
    }

    private Set<CaseState> retried() {
        return sweep.settings.proves()
                ? Set.of(CaseState.UNDECIDED, CaseState.HOLDS_BELOW)
                : Set.of(CaseState.UNDECIDED);
    }

    private LongConsumer stage(String task, long total) {
        long[] steps = {0};
        return done -> {
            if (++steps[0] % STEPS_BETWEEN_REPORTS == 0) {
                if (cancelled.getAsBoolean()) {
                    throw new CancellationException();
                }
                progress.report(task, done, total);
            }
        };
    }
}
