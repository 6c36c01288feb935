package org.greedy.dsl.ide.results;

import com.google.common.hash.HashCode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.runtime.Window;

/**
 * The full runs of a workspace, whether their files are open or not: those under way, and the answers of the others.
 * Any thread may use it but a UI thread, since the first use reads a file.
 */
public final class FullAnswers {
    /** The answers that were used longest ago make room beyond this. */
    static final int MOST_CHARACTERS = 4_000_000;

    private static final String RUNNING = "running fully…";

    /** An answer, and how long its run took. */
    public record Timed(Outcome outcome, Duration time) {}

    private final Map<HashCode, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    /** What is shown beside each question that is being worked on. */
    private final Map<HashCode, String> running = new ConcurrentHashMap<>();

    /** Held while writing, so that an older state never replaces a newer one, and no reader waits for the disk. */
    private final Object saving = new Object();

    private volatile Optional<AnswerFile> file = Optional.empty();
    private boolean isRead;
    private boolean isSaved = true;
    private long characters;

    /** Lets the answers outlive the process. It comes before any other use, and reads nothing yet. */
    public void keepIn(AnswerFile place) {
        file = Optional.of(place);
    }

    /** Reads the file if that has not been done, for a caller who would rather wait now than later. */
    public synchronized void load() {
        if (!isRead) {
            isRead = true;
            file.ifPresent(place -> place.read().forEach(this::put));
        }
    }

    /** Writes the answers if any are new. One that lacked memory is left out. */
    public void save() {
        synchronized (saving) {
            file.ifPresent(place -> takeUnsaved().ifPresent(place::write));
        }
    }

    private synchronized Optional<Map<HashCode, Kept>> takeUnsaved() {
        if (isSaved) {
            return Optional.empty();
        }
        isSaved = true;
        Map<HashCode, Kept> lasting = new LinkedHashMap<>(kept);
        lasting.values().removeIf(Kept::fellShort);
        return Optional.of(lasting);
    }

    /** Also on the disk. */
    public void forget() {
        synchronized (this) {
            kept.clear();
            characters = 0;
            isRead = true;
            isSaved = false;
        }
        save();
    }

    public synchronized int count() {
        load();
        return kept.size();
    }

    synchronized Optional<Kept> find(HashCode fingerprint) {
        load();
        return Optional.ofNullable(kept.get(fingerprint));
    }

    Optional<String> activityOf(HashCode fingerprint) {
        return Optional.ofNullable(running.get(fingerprint));
    }

    /** The answer to the question with some index, unless another run could find a better one. */
    public Optional<Timed> keptFor(Analysis analysis, int question) {
        return find(analysis.questions().get(question))
                .filter(answer -> !answer.fellShort())
                .map(answer -> timed(answer, analysis, question));
    }

    /**
     * Answers the question with some index on the caller's thread. A cancelled run keeps nothing.
     *
     * @param changed hears when the run starts and when it ends
     * @return empty if the question is running already
     */
    public Optional<Timed> run(Analysis analysis, int question, Evaluation evaluation, Runnable changed) {
        return run(analysis.questions().get(question), RUNNING, () -> answer(analysis, question, evaluation), changed);
    }

    Optional<Timed> run(HashCode shownAt, String activity, Supplier<Timed> work, Runnable changed) {
        if (running.putIfAbsent(shownAt, activity) != null) {
            return Optional.empty();
        }
        try {
            changed.run();
            return Optional.of(work.get());
        } finally {
            running.remove(shownAt);
            changed.run();
        }
    }

    Timed answer(Analysis analysis, int question, Evaluation evaluation) {
        Answer answer = evaluation.answer(analysis.program().questions().get(question), Window.DEFAULT);
        Kept brief = Kept.of(answer, Effort.FULL, LiveLimits.DEFAULT, analysis);
        keep(analysis.questions().get(question), brief);
        return timed(brief, analysis, question);
    }

    private static Timed timed(Kept answer, Analysis analysis, int question) {
        return new Timed(answer.at(analysis.program().questions().get(question).span()), answer.time());
    }

    /** A second run that lacks memory does not undo the first. */
    private synchronized void keep(HashCode fingerprint, Kept answer) {
        if (find(fingerprint).isEmpty() || !answer.fellShort()) {
            put(fingerprint, answer);
            isSaved = false;
        }
    }

    private void put(HashCode fingerprint, Kept answer) {
        Kept earlier = kept.put(fingerprint, answer);
        characters += answer.size() - (earlier == null ? 0 : earlier.size());
        while (characters > MOST_CHARACTERS && kept.size() > 1) {
            characters -= kept.remove(kept.keySet().iterator().next()).size();
        }
    }
}
