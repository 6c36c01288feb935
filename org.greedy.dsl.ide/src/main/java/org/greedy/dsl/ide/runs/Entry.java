package org.greedy.dsl.ide.runs;

import com.google.common.hash.HashCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Difference;
import org.greedy.dsl.ide.results.FullAnswers;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;

/**
 * A line in the list of a run: a question, or an error in a file.
 *
 * @param number its place in the order of the files and their texts
 * @param fingerprint that of a question which can run
 * @param time how long its answer took, or has taken so far
 * @param isKept whether the answer and its time are those of an earlier run
 */
public record Entry(
        int number,
        Path file,
        String title,
        Outcome outcome,
        Optional<HashCode> fingerprint,
        Optional<Duration> time,
        boolean isKept) {
    /** From what most needs a look to what least does. */
    static final List<Outcome.State> STATES = List.of(
            Outcome.State.ERROR,
            Outcome.State.FAILS,
            Outcome.State.UNDECIDED,
            Outcome.State.BLOCKED,
            Outcome.State.HOLDS_BELOW,
            Outcome.State.HOLDS,
            Outcome.State.PROVED,
            Outcome.State.SHOWN,
            Outcome.State.RUNNING,
            Outcome.State.WAITING);

    /** The ways to sort a list. Entries that tie stay in the order of the text. */
    public enum Order {
        STATEMENT(Comparator.comparing(Entry::title, String.CASE_INSENSITIVE_ORDER)),
        RESULT(Comparator.comparingInt(entry -> STATES.indexOf(entry.state()))),
        PLACE(Comparator.comparingInt(Entry::number)),
        /** The slowest first. */
        TIME(Comparator.comparing(entry -> entry.time().orElse(Duration.ZERO).negated()));

        private final Comparator<Entry> comparator;

        Order(Comparator<Entry> comparator) {
            this.comparator = comparator;
        }

        public Comparator<Entry> comparator(boolean isReversed) {
            return (isReversed ? comparator.reversed() : comparator).thenComparingInt(Entry::number);
        }
    }

    public Outcome.State state() {
        return outcome.state();
    }

    boolean isOpen() {
        return state() == Outcome.State.WAITING || state() == Outcome.State.RUNNING;
    }

    Entry with(FullAnswers.Timed answer, boolean wasKept) {
        return new Entry(number, file, title, answer.outcome(), fingerprint, Optional.of(answer.time()), wasKept);
    }

    Entry with(Outcome.State state, String text, Optional<Duration> spent) {
        return new Entry(
                number, file, title, Outcome.without(outcome.statement(), state, text), fingerprint, spent, false);
    }

    /** Tells which entries of a file no longer speak of it as it now is. */
    public static Predicate<Entry> outdatedBy(Analysis now) {
        Set<HashCode> questions = Set.copyOf(now.questions());
        String text = now.source().text();
        return entry -> !entry.fingerprint
                .map(questions::contains)
                .orElseGet(() -> entry.outcome.statement().source().text().equals(text));
    }

    /** Where it stands in a text that may have been edited since. If it is gone, the span is empty, and near its place. */
    public Span placeIn(String text) {
        Span was = outcome.statement();
        String words = was.text();
        int near = Difference.between(was.source().text(), text).moved(was.offset());
        Source source = new Source(was.source().name(), text);
        return Stream.of(text.lastIndexOf(words, near), text.indexOf(words, near))
                .filter(offset -> offset >= 0)
                .min(Comparator.comparingInt(offset -> Math.abs(offset - near)))
                .map(offset -> new Span(source, offset, words.length()))
                .orElse(new Span(source, near, 0));
    }
}
