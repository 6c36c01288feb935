package org.greedy.proof.publishing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.greedy.proof.certificates.Guess;
import org.greedy.runtime.internal.budget.Meter;

/** The least automaton that accepts the same words, by Moore's refinement. Every given state must be reachable. */
final class Quotient {
    private static final Guess.State DEAD = new Guess.State(false, Map.of());

    private Quotient() {}

    static List<Guess.State> of(List<Guess.State> states) {
        // The class -1 has the states that are not yet known to accept any word.
        List<Integer> classes = states.stream().map(any -> -1).toList();
        while (true) {
            Map<Guess.State, Integer> numbers = new HashMap<>(Map.of(DEAD, -1));
            List<Guess.State> merged = new ArrayList<>();
            List<Integer> refined = new ArrayList<>();
            for (Guess.State state : states) {
                Guess.State seen = upTo(classes, state);
                if (numbers.putIfAbsent(seen, merged.size()) == null) {
                    merged.add(seen);
                }
                refined.add(numbers.get(seen));
            }
            if (refined.equals(classes)) {
                return merged.isEmpty() ? List.of(DEAD) : merged;
            }
            classes = refined;
        }
    }

    private static Guess.State upTo(List<Integer> classes, Guess.State state) {
        Meter.current().tick(state.next().size());
        Map<List<Integer>, Integer> next = new HashMap<>(state.next());
        next.replaceAll((letter, target) -> classes.get(target));
        next.values().removeIf(target -> target < 0);
        return new Guess.State(state.accepts(), next);
    }
}
