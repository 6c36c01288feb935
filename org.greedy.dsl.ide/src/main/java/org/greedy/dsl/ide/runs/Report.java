package org.greedy.dsl.ide.runs;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.greedy.dsl.ide.results.Outcome;

/**
 * A run of whole files at one moment.
 *
 * @param done how many of the questions that can run have had their turn
 * @param total how many there are, which is known once the files are read
 */
public record Report(Phase phase, List<Entry> entries, int done, int total, Duration time) {
    /** How far a run has come. */
    public enum Phase {
        READING,
        RUNNING,
        FINISHED,
        STOPPED
    }

    /** The entries that have ended in one state. */
    public record Count(Outcome.State state, List<Entry> entries) {
        @Override
        public String toString() {
            boolean isOne = entries.size() == 1;
            return entries.size() + " "
                    + switch (state) {
                        case ERROR -> isOne ? "error" : "errors";
                        case FAILS -> isOne ? "fails" : "fail";
                        case HOLDS -> isOne ? "holds" : "hold";
                        case HOLDS_BELOW -> isOne ? "holds below" : "hold below";
                        case BLOCKED -> "not run";
                        case UNDECIDED, PROVED, SHOWN, RUNNING, WAITING ->
                            state.name().toLowerCase(Locale.ROOT);
                    };
        }
    }

    public boolean isOver() {
        return phase == Phase.FINISHED || phase == Phase.STOPPED;
    }

    /** The worst first, and none that is zero. */
    public List<Count> tally() {
        Map<Outcome.State, List<Entry>> byState =
                entries.stream().filter(entry -> !entry.isOpen()).collect(Collectors.groupingBy(Entry::state));
        return Entry.STATES.stream()
                .filter(byState::containsKey)
                .map(state -> new Count(state, byState.get(state)))
                .toList();
    }

    /** As in {@code 12 statements in 3.4 s, 2 kept from earlier runs}. */
    public String summary() {
        long kept = entries.stream().filter(Entry::isKept).count();
        String all = total + (total == 1 ? " statement" : " statements");
        String earlier = kept == 0 ? "" : ", " + kept + " kept from earlier runs";
        return switch (phase) {
            case READING -> "reading…";
            case RUNNING -> done + " of " + all + ", " + inWords(time);
            case FINISHED ->
                entries.isEmpty() ? "there is no check, prove or show" : all + " in " + inWords(time) + earlier;
            case STOPPED -> total == 0 ? "stopped" : "stopped after " + done + " of " + all + earlier;
        };
    }

    public static String inWords(Duration time) {
        if (time.toMillis() < 1000) {
            return (time.toMillis() == 0 ? "< 1" : time.toMillis()) + " ms";
        } else if (time.toMinutes() == 0) {
            return time.toSeconds() + "." + time.toMillisPart() / 100 + " s";
        }
        return time.toHours() == 0
                ? time.toMinutes() + " min " + time.toSecondsPart() + " s"
                : time.toHours() + " h " + time.toMinutesPart() + " min";
    }
}
