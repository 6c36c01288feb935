package org.greedy.proof.automata;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Runs two automata side by side on the union of their tracks. It costs at most the product of their sizes. */
final class Product {
    /** How the two verdicts combine. */
    @FunctionalInterface
    interface Connective {
        boolean of(boolean left, boolean right);
    }

    private final Automaton left;
    private final Automaton right;
    private final Connective connective;
    private final List<Variable> tracks;
    private final int[] leftLevels;
    private final int[] rightLevels;
    private final Diagrams diagrams = new Diagrams();
    private final PairMap known = new PairMap();
    private final Meter meter = Meter.current();
    /** The two states behind each new one. A negative state marks a sink, and the other then says whether it accepts. */
    private final List<int[]> pairs = new ArrayList<>();

    private final int[] sinks = {PairMap.ABSENT, PairMap.ABSENT};

    private Product(Automaton left, Automaton right, Connective connective) {
        this.left = left;
        this.right = right;
        this.connective = connective;
        tracks = Stream.concat(left.tracks.stream(), right.tracks.stream())
                .distinct()
                .sorted()
                .toList();
        leftLevels = Renaming.levels(left, left.tracks, tracks);
        rightLevels = Renaming.levels(right, right.tracks, tracks);
    }

    static Automaton of(Automaton left, Automaton right, Connective connective, int mostStates) {
        return new Product(left, right, connective).build(mostStates).minimized();
    }

    private Automaton build(int mostStates) {
        join(~0, ~0);
        IntStream.Builder roots = IntStream.builder();
        BitSet accepting = new BitSet();
        for (int state = 0; state < pairs.size(); state++) {
            Room.requireStates(pairs.size(), mostStates);
            int[] pair = pairs.get(state);
            boolean isSink = pair[0] < 0;
            roots.add(isSink ? ~state : join(left.roots[pair[0]], right.roots[pair[1]]));
            accepting.set(
                    state,
                    isSink ? pair[1] == 1 : connective.of(left.accepting.get(pair[0]), right.accepting.get(pair[1])));
        }
        return new Automaton(left.numeration, tracks, diagrams, roots.build().toArray(), accepting);
    }

    private int join(int first, int second) {
        if (first < 0 && left.isSink(~first)) {
            boolean accepts = left.accepting.get(~first);
            if (connective.of(accepts, false) == connective.of(accepts, true)) {
                return sink(connective.of(accepts, false));
            }
        }
        if (second < 0 && right.isSink(~second)) {
            boolean accepts = right.accepting.get(~second);
            if (connective.of(false, accepts) == connective.of(true, accepts)) {
                return sink(connective.of(false, accepts));
            }
        }
        int node = known.get(first, second);
        if (node == PairMap.ABSENT) {
            meter.tick();
            node = first < 0 && second < 0 ? leaf(~first, ~second) : branch(first, second);
            known.put(first, second, node);
        }
        return node;
    }

    private int branch(int first, int second) {
        int firstLevel = first < 0 ? Diagrams.BOTTOM : leftLevels[left.diagrams.level(first)];
        int secondLevel = second < 0 ? Diagrams.BOTTOM : rightLevels[right.diagrams.level(second)];
        int level = Math.min(firstLevel, secondLevel);
        int zero = join(
                firstLevel == level ? left.diagrams.child(first, 0) : first,
                secondLevel == level ? right.diagrams.child(second, 0) : second);
        int one = join(
                firstLevel == level ? left.diagrams.child(first, 1) : first,
                secondLevel == level ? right.diagrams.child(second, 1) : second);
        return diagrams.node(level, zero, one);
    }

    private int sink(boolean accepts) {
        int which = accepts ? 1 : 0;
        if (sinks[which] == PairMap.ABSENT) {
            sinks[which] = leaf(-1, which);
        }
        return sinks[which];
    }

    private int leaf(int first, int second) {
        pairs.add(new int[] {first, second});
        return ~(pairs.size() - 1);
    }
}
