package org.greedy.proof.checker;

import java.util.List;
import java.util.stream.Stream;
import org.greedy.proof.logic.Variable;

/**
 * Runs two automata side by side, each on its own tracks (Rabin and Scott, "Finite automata and their decision
 * problems"). It costs one step for each pair of nodes that some word reaches.
 */
final class Product {
    /** When the pair accepts. */
    enum Connective {
        AND,
        OR,
        AND_NOT;

        boolean of(boolean left, boolean right) {
            return switch (this) {
                case AND -> left && right;
                case OR -> left || right;
                case AND_NOT -> left && !right;
            };
        }
    }

    private final Automaton left;
    private final Automaton right;
    private final boolean needsLeft;
    private final boolean needsRight;
    private final int[] leftPlaces;
    private final int[] rightPlaces;
    private final Diagrams diagrams = new Diagrams();
    private final Triples pairs = new Triples();
    private final Triples known = new Triples();

    private Product(Automaton left, Connective connective, Automaton right, List<Variable> tracks) {
        this.left = left;
        this.right = right;
        needsLeft = !connective.of(false, true);
        needsRight = !connective.of(true, false);
        leftPlaces = left.placesIn(tracks);
        rightPlaces = right.placesIn(tracks);
        pairs.number(0, 0, 0);
    }

    static Automaton of(Automaton left, Connective connective, Automaton right) {
        List<Variable> tracks = Stream.concat(left.tracks().stream(), right.tracks().stream())
                .distinct()
                .sorted()
                .toList();
        Product product = new Product(left, connective, right, tracks);
        Triples pairs = product.pairs;
        return Automaton.explore(
                tracks,
                product.diagrams,
                ~product.join(~left.start(), ~right.start()),
                pairs::size,
                state -> product.join(left.rows()[pairs.part(state, 0)], right.rows()[pairs.part(state, 1)]),
                state -> connective.of(
                        left.accepting().get(pairs.part(state, 0)),
                        right.accepting().get(pairs.part(state, 1))));
    }

    private int join(int a, int b) {
        if (needsLeft && a == Diagrams.DEAD || needsRight && b == Diagrams.DEAD) {
            return Diagrams.DEAD;
        }
        if (a < 0 && b < 0) {
            return ~pairs.number(~a, ~b, 0);
        }
        int entry = known.number(a, b, 0);
        if (known.value(entry) == Triples.UNSET) {
            int levelOfA = left.diagrams().level(a, leftPlaces);
            int levelOfB = right.diagrams().level(b, rightPlaces);
            int top = Math.min(levelOfA, levelOfB);
            int low = join(
                    levelOfA == top ? left.diagrams().child(a, 0) : a,
                    levelOfB == top ? right.diagrams().child(b, 0) : b);
            int high = join(
                    levelOfA == top ? left.diagrams().child(a, 1) : a,
                    levelOfB == top ? right.diagrams().child(b, 1) : b);
            known.setValue(entry, diagrams.node(top, low, high));
        }
        return known.value(entry);
    }
}
