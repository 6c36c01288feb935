package org.greedy.proof.automata;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.greedy.runtime.internal.budget.Meter;

/**
 * The transitions of one automaton, as binary decision diagrams that share their nodes. A node tests one bit of a letter,
 * and a negative number ~s is a leaf that leads to the state s. So an automaton pays only for the tracks that matter in a
 * state (Henriksen and others, "Mona: monadic second-order logic in practice").
 */
final class Diagrams {
    /** The level of a leaf, which lies below every node. */
    static final int BOTTOM = Integer.MAX_VALUE;

    /** The level and the two children of each node. Children come before their parents. */
    private int[] nodes = new int[3 * 16];
    /** Each node's number plus one, by open addressing. */
    private int[] index = new int[32];

    private int size;

    int size() {
        return size;
    }

    int level(int node) {
        return node < 0 ? BOTTOM : nodes[3 * node];
    }

    int child(int node, int bit) {
        return nodes[3 * node + 1 + bit];
    }

    /** The one node with this test and these children. */
    int node(int level, int zero, int one) {
        if (zero == one) {
            return zero;
        }
        int place = placeOf(level, zero, one);
        if (index[place] != 0) {
            return index[place] - 1;
        }
        nodes[3 * size] = level;
        nodes[3 * size + 1] = zero;
        nodes[3 * size + 2] = one;
        index[place] = ++size;
        if (3 * size == nodes.length) {
            grow();
        }
        return size - 1;
    }

    /** Copies all nodes of other diagrams, with new states at the leaves. The result gives each old node's copy. */
    int[] copy(Diagrams other, IntUnaryOperator state) {
        Meter.current().tick(other.size);
        int[] copies = new int[other.size];
        for (int node = 0; node < copies.length; node++) {
            copies[node] = node(
                    other.level(node),
                    image(other.child(node, 0), copies, state),
                    image(other.child(node, 1), copies, state));
        }
        return copies;
    }

    static int image(int node, int[] copies, IntUnaryOperator state) {
        return node < 0 ? ~state.applyAsInt(~node) : copies[node];
    }

    void clear() {
        size = 0;
        Arrays.fill(index, 0);
    }

    private void grow() {
        Room.require(2L * nodes.length);
        nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        index = new int[2 * index.length];
        for (int node = 0; node < size; node++) {
            index[placeOf(level(node), child(node, 0), child(node, 1))] = node + 1;
        }
    }

    private int placeOf(int level, int zero, int one) {
        int place = PairMap.hash((long) level << 32 ^ zero, one) & index.length - 1;
        for (int at = 3 * index[place] - 3;
                at >= 0 && (nodes[at] != level || nodes[at + 1] != zero || nodes[at + 2] != one);
                at = 3 * index[place] - 3) {
            place = place + 1 & index.length - 1;
        }
        return place;
    }
}
