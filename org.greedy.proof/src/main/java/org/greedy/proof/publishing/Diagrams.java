package org.greedy.proof.publishing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Guess;
import org.greedy.runtime.internal.formats.FileFormat;
import org.greedy.runtime.internal.plots.StateDiagram;

/** The automata of proofs as diagrams, whose states have the numbers that they have in the certificate. */
public final class Diagrams {
    private static final int MOST_STATES = 50;
    private static final int MOST_TRANSITIONS = 150;

    private Diagrams() {}

    /** It is an error if nobody could read the diagram. */
    public static StateDiagram of(Proof.Exhibit automaton, String title) {
        List<Guess.State> states = automaton.table().states();
        if (states.size() > MOST_STATES || Wording.transitions(automaton) > MOST_TRANSITIONS) {
            throw FileFormat.misfit("the automaton of " + automaton.name() + " has " + Wording.size(automaton)
                    + ", and a picture holds at most " + MOST_STATES + " and " + MOST_TRANSITIONS
                    + "; Walnut's format holds more");
        }
        List<StateDiagram.Arrow> arrows = new ArrayList<>();
        for (int from = 0; from < states.size(); from++) {
            for (var arrow : lettersByTarget(states.get(from)).entrySet()) {
                List<String> letters = arrow.getValue();
                arrows.add(new StateDiagram.Arrow(
                        from,
                        arrow.getKey(),
                        automaton.tracks().size() == 1 ? List.of(String.join(", ", letters)) : letters));
            }
        }
        return new StateDiagram(
                states.stream().map(Guess.State::accepts).toList(),
                arrows,
                title,
                "Reads " + Wording.input(automaton) + ".");
    }

    private static Map<Integer, List<String>> lettersByTarget(Guess.State state) {
        Map<Integer, List<String>> letters = new TreeMap<>();
        Wording.inOrder(state)
                .forEach((letter, target) -> letters.computeIfAbsent(target, any -> new ArrayList<>())
                        .add(Wording.letter(letter)));
        return letters;
    }
}
