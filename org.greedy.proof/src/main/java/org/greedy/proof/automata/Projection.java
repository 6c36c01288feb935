package org.greedy.proof.automata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Takes tracks away, by the subset construction. That can cost exponentially many states, and seldom does. */
final class Projection {
    private final Automaton automaton;
    private final Diagrams old;
    private final List<Variable> tracks;
    /** Negative for the bits that go. */
    private final int[] levels;

    private final Diagrams diagrams = new Diagrams();
    private final Map<Nodes, Integer> known = new HashMap<>();
    private final List<int[]> subsets = new ArrayList<>();
    private final Meter meter = Meter.current();
    private long ints;

    /** A set of nodes and leaves, ascending. */
    private record Nodes(int[] members) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Nodes nodes && Arrays.equals(members, nodes.members);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int member : members) {
                hash = PairMap.hash(hash, member);
            }
            return hash;
        }
    }

    private Projection(Automaton automaton, List<Variable> tracks) {
        this.automaton = automaton;
        this.tracks = tracks;
        old = automaton.diagrams;
        levels = Renaming.levels(automaton, automaton.tracks, tracks);
    }

    static Automaton without(Automaton automaton, Collection<Variable> bound, int mostStates) {
        List<Variable> tracks = automaton.tracks.stream()
                .filter(track -> !bound.contains(track))
                .toList();
        if (tracks.isEmpty()) {
            return Automaton.of(automaton.numeration, !automaton.isEmpty());
        }
        return tracks.equals(automaton.tracks)
                ? automaton
                : new Projection(automaton, tracks).build(mostStates).minimized();
    }

    private Automaton build(int mostStates) {
        unite(start());
        IntStream.Builder roots = IntStream.builder();
        BitSet accepting = new BitSet();
        for (int state = 0; state < subsets.size(); state++) {
            Room.requireStates(subsets.size(), mostStates);
            int[] next = subsets.get(state).clone();
            for (int i = 0; i < next.length; i++) {
                if (automaton.accepting.get(~next[i])) {
                    accepting.set(state);
                }
                next[i] = automaton.roots[~next[i]];
            }
            roots.add(unite(next));
        }
        return new Automaton(
                automaton.numeration, tracks, diagrams, roots.build().toArray(), accepting);
    }

    /** A witness may be longer than all other tracks, so reading starts wherever whole periods of their zeros lead. */
    private int[] start() {
        Set<Integer> reached = new HashSet<>(List.of(~0));
        for (Set<Integer> newest = Set.of(~0); !newest.isEmpty(); reached.addAll(newest)) {
            for (int place = 0; place < automaton.numeration.period(); place++) {
                Set<Integer> seen = new HashSet<>();
                newest.forEach(leaf -> followZeros(automaton.roots[~leaf], seen));
                seen.removeIf(node -> node >= 0);
                newest = seen;
            }
            newest.removeAll(reached);
        }
        return reached.stream().mapToInt(Integer::intValue).toArray();
    }

    private void followZeros(int node, Set<Integer> seen) {
        meter.tick();
        if (seen.add(node) && node >= 0) {
            followZeros(old.child(node, 0), seen);
            if (levels[old.level(node)] < 0) {
                followZeros(old.child(node, 1), seen);
            }
        }
    }

    /** The diagram that leads wherever any of these do. It takes the array over. */
    private int unite(int[] nodes) {
        meter.tick(1 + nodes.length);
        int[] members = tidied(nodes);
        int top = Diagrams.BOTTOM;
        for (int node : members) {
            top = Math.min(top, old.level(node));
        }
        if (top != Diagrams.BOTTOM && levels[top] < 0) {
            int[] both = Arrays.copyOf(below(members, top, 0), 2 * members.length);
            System.arraycopy(below(members, top, 1), 0, both, members.length, members.length);
            return unite(both);
        }
        Nodes key = new Nodes(members);
        Integer united = known.get(key);
        if (united == null) {
            // An entry of the map takes as much as twenty ints.
            ints += members.length + 20;
            Room.require(ints / 3);
            if (top == Diagrams.BOTTOM) {
                united = ~subsets.size();
                subsets.add(members);
            } else {
                united = diagrams.node(levels[top], unite(below(members, top, 0)), unite(below(members, top, 1)));
            }
            known.put(key, united);
        }
        return united;
    }

    /** Sorted, without repeats and dead states. A sink that accepts makes all others needless. */
    private int[] tidied(int[] nodes) {
        Arrays.sort(nodes);
        int size = 0;
        for (int node : nodes) {
            if (node < 0 && automaton.isSink(~node)) {
                if (automaton.accepting.get(~node)) {
                    return new int[] {node};
                }
            } else if (size == 0 || nodes[size - 1] != node) {
                nodes[size++] = node;
            }
        }
        return size == nodes.length ? nodes : Arrays.copyOf(nodes, size);
    }

    private int[] below(int[] nodes, int level, int bit) {
        int[] children = new int[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            children[i] = old.level(nodes[i]) == level ? old.child(nodes[i], bit) : nodes[i];
        }
        return children;
    }
}
