package org.greedy.proof.automata;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/**
 * A complete deterministic automaton that reads one digit of each track at a time, and starts in state 0. In its
 * diagrams the tracks come in their order, each with the bits of its digit from the highest down.
 */
public final class Automaton {
    final Numeration numeration;
    final List<Variable> tracks;
    final Diagrams diagrams;
    /** The diagram of each state. */
    final int[] roots;

    final BitSet accepting;

    Automaton(Numeration numeration, List<Variable> tracks, Diagrams diagrams, int[] roots, BitSet accepting) {
        this.numeration = numeration;
        this.tracks = tracks;
        this.diagrams = diagrams;
        this.roots = roots;
        this.accepting = accepting;
    }

    /** Without tracks, it accepts all words or none. */
    static Automaton of(Numeration numeration, boolean truth) {
        return new Automaton(
                numeration, List.of(), new Diagrams(), new int[] {~0}, BitSet.valueOf(new long[] {truth ? 1 : 0}));
    }

    static int bitsOf(Numeration numeration) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(numeration.largestDigit());
    }

    public List<Variable> tracks() {
        return tracks;
    }

    /** With the dead state, if it has one. */
    public int size() {
        return roots.length;
    }

    /** Every state can be reached, so this needs no search. */
    public boolean isEmpty() {
        return accepting.isEmpty();
    }

    /** Whether no letter leads out of a state. */
    boolean isSink(int state) {
        return roots[state] == ~state;
    }

    boolean isDead(int state) {
        return isSink(state) && !accepting.get(state);
    }

    /** Merges the states that no word tells apart, by Moore's algorithm. Each round is linear in the nodes. */
    Automaton minimized() {
        int[] classes = new int[size()];
        Arrays.setAll(classes, state -> accepting.get(state) == accepting.get(0) ? 0 : 1);
        Diagrams merged = new Diagrams();
        for (; ; merged.clear()) {
            int[] old = classes.clone();
            int[] copies = merged.copy(diagrams, state -> old[state]);
            PairMap signatures = new PairMap();
            int[] newRoots = new int[size()];
            BitSet newAccepting = new BitSet();
            Meter.current().tick(size());
            for (int state = 0; state < size(); state++) {
                int root = Diagrams.image(roots[state], copies, target -> old[target]);
                classes[state] = signatures.get(old[state], root);
                if (classes[state] == PairMap.ABSENT) {
                    classes[state] = signatures.size();
                    signatures.put(old[state], root, classes[state]);
                    newRoots[classes[state]] = root;
                    newAccepting.set(classes[state], accepting.get(state));
                }
            }
            if (Arrays.equals(old, classes)) {
                return new Automaton(
                        numeration, tracks, merged, Arrays.copyOf(newRoots, signatures.size()), newAccepting);
            }
        }
    }
}
