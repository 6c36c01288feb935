package org.greedy.proof.checker;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Reads a guessed automaton, of which nothing is taken on trust. A transition costs as much as its letter has bits. */
final class StateTables {
    private final Diagrams diagrams = new Diagrams();
    private final Triples reached = new Triples();
    private final int tracks;
    private final int bits;

    private StateTables(int tracks, int bits) {
        this.tracks = tracks;
        this.bits = bits;
        reached.number(-1, 0, 0);
    }

    /** It may still accept invalid words, or mind leading zeros. */
    static Automaton read(Guess.StateTable table, List<Variable> variables, Numeration numeration) {
        List<Guess.State> states = table.states();
        int tracks = variables.size();
        int largest = numeration.largestDigit();
        Objection.unless(table.tracks() == tracks, "its automaton has " + table.tracks() + " tracks, not " + tracks);
        Objection.unless(states != null && !states.isEmpty(), "its automaton has no states");
        for (Guess.State state : states) {
            Objection.unless(state != null && state.next() != null, "its automaton lacks a state");
            state.next().forEach((letter, target) -> {
                Meter.current().tick();
                Objection.unless(
                        letter != null && letter.size() == tracks, "a letter has not one digit for each track");
                Objection.unless(letter.stream().allMatch(d -> isUpTo(d, largest)), "a digit is out of range");
                Objection.unless(isUpTo(target, states.size() - 1), "a transition leads to no state");
            });
        }
        StateTables reader = new StateTables(tracks, Diagrams.bitsFor(largest));
        Triples reached = reader.reached;
        Automaton automaton = Automaton.explore(
                Variable.several("track", tracks),
                reader.diagrams,
                reached.number(0, 0, 0),
                reached::size,
                state -> reader.row(
                        List.copyOf(states.get(reached.part(state, 0)).next().entrySet()), 0),
                state -> states.get(reached.part(state, 0)).accepts());
        return automaton.on(variables);
    }

    private static boolean isUpTo(Integer number, int largest) {
        return number != null && number >= 0 && number <= largest;
    }

    /** The diagram of transitions whose letters agree in so many bits. */
    private int row(List<Map.Entry<List<Integer>, Integer>> transitions, int read) {
        if (transitions.isEmpty()) {
            return Diagrams.DEAD;
        }
        if (read == tracks * bits) {
            return ~reached.number(transitions.get(0).getValue(), 0, 0);
        }
        int track = read / bits;
        int mask = 1 << (bits - 1 - read % bits);
        var byBit = transitions.stream()
                .collect(Collectors.partitioningBy(
                        transition -> (transition.getKey().get(track) & mask) != 0));
        return diagrams.node(
                Diagrams.BITS * track + read % bits, row(byBit.get(false), read + 1), row(byBit.get(true), read + 1));
    }
}
