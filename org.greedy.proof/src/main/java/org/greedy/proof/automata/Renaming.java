package org.greedy.proof.automata;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Gives the tracks of an automaton other variables. If their order changes, so does that of the diagrams' levels. */
final class Renaming {
    private final Diagrams old;
    private final int[] levels;
    private final Diagrams diagrams = new Diagrams();
    private final Map<Integer, PairMap> choices = new HashMap<>();
    private final Meter meter = Meter.current();

    private Renaming(Diagrams old, int[] levels) {
        this.old = old;
        this.levels = levels;
    }

    /** The new level of each old one, where an automaton's tracks have these names and lie among these. */
    static int[] levels(Automaton automaton, List<Variable> names, List<Variable> among) {
        int bits = Automaton.bitsOf(automaton.numeration);
        return IntStream.range(0, names.size() * bits)
                .map(level -> among.indexOf(names.get(level / bits)) * bits + level % bits)
                .toArray();
    }

    /** The names are distinct, and in the order of the old tracks. */
    static Automaton of(Automaton automaton, List<Variable> names) {
        List<Variable> tracks = names.stream().sorted().toList();
        if (tracks.equals(names)) {
            return new Automaton(
                    automaton.numeration, tracks, automaton.diagrams, automaton.roots, automaton.accepting);
        }
        return new Renaming(automaton.diagrams, levels(automaton, names, tracks)).reorder(automaton, tracks);
    }

    private Automaton reorder(Automaton automaton, List<Variable> tracks) {
        int[] copies = new int[old.size()];
        for (int node = 0; node < copies.length; node++) {
            copies[node] = choose(
                    levels[old.level(node)],
                    Diagrams.image(old.child(node, 0), copies, state -> state),
                    Diagrams.image(old.child(node, 1), copies, state -> state));
        }
        int[] roots = IntStream.of(automaton.roots)
                .map(root -> Diagrams.image(root, copies, state -> state))
                .toArray();
        return new Automaton(automaton.numeration, tracks, diagrams, roots, automaton.accepting);
    }

    /** The diagram that goes on as one of two by a bit which neither tests, though both may test earlier ones. */
    private int choose(int level, int zero, int one) {
        int top = Math.min(diagrams.level(zero), diagrams.level(one));
        if (level < top || zero == one) {
            return diagrams.node(level, zero, one);
        }
        PairMap known = choices.computeIfAbsent(level, any -> new PairMap());
        int node = known.get(zero, one);
        if (node == PairMap.ABSENT) {
            meter.tick();
            node = diagrams.node(
                    top,
                    choose(level, below(zero, top, 0), below(one, top, 0)),
                    choose(level, below(zero, top, 1), below(one, top, 1)));
            known.put(zero, one, node);
        }
        return node;
    }

    private int below(int node, int level, int bit) {
        return diagrams.level(node) == level ? diagrams.child(node, bit) : node;
    }
}
