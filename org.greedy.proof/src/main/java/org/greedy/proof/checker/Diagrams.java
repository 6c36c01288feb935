package org.greedy.proof.checker;

import java.util.function.IntUnaryOperator;

/**
 * Functions from letters to states, as reduced ordered decision diagrams (Bryant, "Graph-based algorithms for Boolean
 * function manipulation"). A diagram is an int: {@code ~s} is the leaf of state s, and any other is a node, which asks
 * for one bit of one track's digit. Equal functions are equal ints, and a node is younger than its children.
 */
final class Diagrams {
    /** The leaf of state 0, from which no automaton accepts anything. */
    static final int DEAD = ~0;

    /** The level of a node is BITS * track + i, where i counts the digit's bits from the highest. */
    static final int BITS = 8;

    /** The level of a leaf, which comes after all others. */
    static final int LEAF = Integer.MAX_VALUE;

    private final Triples nodes = new Triples();

    /** The bits that digits up to the largest need. No node asks for another. */
    static int bitsFor(int largestDigit) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(largestDigit);
    }

    int size() {
        return nodes.size();
    }

    void clear() {
        nodes.clear();
    }

    /** Both children must have later levels. */
    int node(int level, int low, int high) {
        return low == high ? low : nodes.number(level, low, high);
    }

    int level(int diagram) {
        return diagram < 0 ? LEAF : nodes.part(diagram, 0);
    }

    /** The level, if each track t is put in the place {@code places[t]}. */
    int level(int diagram, int[] places) {
        int level = level(diagram);
        return level == LEAF ? LEAF : BITS * places[level / BITS] + level % BITS;
    }

    int child(int node, int bit) {
        return nodes.part(node, 1 + bit);
    }

    /** Copies all of the source, with {@code states[s]} for each state s, in linear time. Returns the map to the copies. */
    IntUnaryOperator copy(Diagrams source, int[] states) {
        int[] copies = new int[source.size()];
        for (int n = 0; n < copies.length; n++) {
            int low = source.child(n, 0);
            int high = source.child(n, 1);
            copies[n] = node(
                    source.level(n), low < 0 ? ~states[~low] : copies[low], high < 0 ? ~states[~high] : copies[high]);
        }
        return diagram -> diagram < 0 ? ~states[~diagram] : copies[diagram];
    }

    /** Copies all of the source with its tracks in other places. At worst that is exponential in the number of tracks. */
    IntUnaryOperator reorder(Diagrams source, int[] places) {
        Triples known = new Triples();
        int[] copies = new int[source.size()];
        IntUnaryOperator copy = diagram -> diagram < 0 ? diagram : copies[diagram];
        for (int n = 0; n < copies.length; n++) {
            int low = copy.applyAsInt(source.child(n, 0));
            copies[n] = sink(source.level(n, places), low, copy.applyAsInt(source.child(n, 1)), known);
        }
        return copy;
    }

    /** As {@link #node}, but the children may also have earlier levels. */
    private int sink(int level, int low, int high, Triples known) {
        int top = Math.min(level(low), level(high));
        if (level < top || low == high) {
            return node(level, low, high);
        }
        int entry = known.number(level, low, high);
        if (known.value(entry) == Triples.UNSET) {
            int zero = sink(level, given(low, top, 0), given(high, top, 0), known);
            int one = sink(level, given(low, top, 1), given(high, top, 1), known);
            known.setValue(entry, node(top, zero, one));
        }
        return known.value(entry);
    }

    /** What is left of a diagram once the bit at its level, or at an earlier one, is known. */
    int given(int diagram, int level, int bit) {
        return level(diagram) == level ? child(diagram, bit) : diagram;
    }
}
