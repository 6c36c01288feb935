package org.greedy.proof.checker;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Variable;

/**
 * A minimal deterministic automaton, with a decision diagram for each state's transitions (Henriksen and others, "Mona:
 * monadic second-order logic in practice"). State 0 is dead, and every other one is reachable. It never changes.
 *
 * @param tracks in ascending order
 * @param rows the diagram of each state
 */
record Automaton(List<Variable> tracks, Diagrams diagrams, int[] rows, BitSet accepting, int start) {
    private static final int MOST_STATES = 2_000_000;

    /**
     * Asks for the row of each state from 1 on, while rows lead to new states, and minimises the result.
     *
     * @param met how many states have been met so far, with state 0
     */
    static Automaton explore(
            List<Variable> tracks,
            Diagrams diagrams,
            int start,
            IntSupplier met,
            IntUnaryOperator row,
            IntPredicate accepts) {
        IntStream.Builder rows = IntStream.builder().add(Diagrams.DEAD);
        BitSet accepting = new BitSet();
        for (int state = 1; state < met.getAsInt(); state++) {
            Limits.require(met.getAsInt(), MOST_STATES, "states");
            rows.add(row.applyAsInt(state));
            accepting.set(state, accepts.test(state));
        }
        return new Automaton(tracks, diagrams, rows.build().toArray(), accepting, start).minimal();
    }

    /**
     * Splits classes of states by the classes to which their letters lead (Moore, "Gedanken-experiments on sequential
     * machines"). A round is linear in the diagrams, and round k tells apart what a word of k letters does. Classes are
     * numbered by their first states, so a round that splits none leaves the numbers as they are.
     */
    private Automaton minimal() {
        int[] classes = new int[rows.length];
        accepting.stream().forEach(state -> classes[state] = 1);
        Diagrams merged = new Diagrams();
        Triples signatures = new Triples();
        int count = accepting.isEmpty() ? 1 : 2;
        for (int before = 0; before < count; count = signatures.size()) {
            before = count;
            merged.clear();
            signatures.clear();
            IntUnaryOperator copy = merged.copy(diagrams, classes.clone());
            for (int state = 0; state < rows.length; state++) {
                classes[state] = signatures.number(classes[state], copy.applyAsInt(rows[state]), 0);
            }
        }
        int[] mergedRows = new int[count];
        Arrays.setAll(mergedRows, state -> signatures.part(state, 1));
        BitSet mergedAccepting = new BitSet();
        accepting.stream().forEach(state -> mergedAccepting.set(classes[state]));
        return new Automaton(tracks, merged, mergedRows, mergedAccepting, classes[start]);
    }

    boolean isEmpty() {
        return start == 0;
    }

    /** Whether so many leading zeros change nothing. In a minimal automaton they must lead back to the start. */
    boolean ignoresZeros(int count) {
        int state = start;
        for (int i = 0; i < count; i++) {
            int diagram = rows[state];
            while (diagram >= 0) {
                diagram = diagrams.child(diagram, 0);
            }
            state = ~diagram;
        }
        return state == start;
    }

    /** Where each track stands in a list of variables, or -1. */
    int[] placesIn(List<Variable> variables) {
        return tracks.stream().mapToInt(variables::indexOf).toArray();
    }

    /** The same relation between other variables, one for each track. That is free if their order is the same. */
    Automaton on(List<Variable> variables) {
        List<Variable> sorted = variables.stream().distinct().sorted().toList();
        Objection.unless(sorted.size() == tracks.size(), "an atom has the same variable twice");
        if (sorted.equals(variables)) {
            return new Automaton(sorted, diagrams, rows, accepting, start);
        }
        Diagrams reordered = new Diagrams();
        IntUnaryOperator copy = reordered.reorder(
                diagrams, variables.stream().mapToInt(sorted::indexOf).toArray());
        return new Automaton(sorted, reordered, Arrays.stream(rows).map(copy).toArray(), accepting, start);
    }
}
