package org.greedy.proof.certificates;

import java.util.List;
import java.util.Map;
import org.greedy.proof.logic.Sequence;

/** What an unknown relation is said to be. */
public sealed interface Guess {
    /**
     * A deterministic automaton with one track for each variable of the relation. It starts in state 0, and rejects where
     * a transition is missing.
     */
    record StateTable(int tracks, List<State> states) implements Guess {}

    /** The keys are letters, with one digit for each track. */
    record State(boolean accepts, Map<List<Integer>, Integer> next) {}

    /** The sequences of a recurrence: one for an octal game, and one for each row of a strip. The last is the relation. */
    record Periods(List<Sequence> rows) implements Guess {}
}
