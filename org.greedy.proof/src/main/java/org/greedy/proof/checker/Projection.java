package org.greedy.proof.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Drops tracks by the subset construction (Rabin and Scott, "Finite automata and their decision problems"), which is
 * exponential at worst. It reads a letter bit by bit, and so works on sets of diagrams. A set of leaves is a new state.
 */
final class Projection {
    /** Diagrams in ascending order. None is dead, and none begins with a dropped track. */
    private record Subset(int[] members) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Subset subset && Arrays.equals(members, subset.members);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int member : members) {
                hash = (hash + member) * 0x9E3779B1;
            }
            return hash;
        }
    }

    private final Meter meter = Meter.current();
    private final Automaton body;
    private final Diagrams source;
    private final int[] places;
    private final Diagrams diagrams = new Diagrams();
    private final Map<Subset, Integer> known = new HashMap<>();
    private final List<int[]> states = new ArrayList<>();
    private long bytes;

    /** For each leaf and node of the body, the last subset that was offered it. */
    private final long[] offered;

    private final int[] gathered;
    private long subsets;
    private int count;

    private Projection(Automaton body, List<Variable> kept) {
        this.body = body;
        source = body.diagrams();
        places = body.placesIn(kept);
        offered = new long[body.rows().length + source.size()];
        gathered = new int[offered.length];
        // The empty set is state 0.
        union(new int[0]);
    }

    static Automaton of(Automaton body, List<Variable> dropped, int period) {
        List<Variable> kept =
                body.tracks().stream().filter(track -> !dropped.contains(track)).toList();
        Projection projection = new Projection(body, kept);
        List<int[]> states = projection.states;
        return Automaton.explore(
                kept,
                projection.diagrams,
                ~projection.union(projection.starts(period)),
                states::size,
                state -> projection.union(projection.rowsOf(states.get(state))),
                state -> Arrays.stream(states.get(state))
                        .anyMatch(leaf -> body.accepting().get(~leaf)));
    }

    /** A witness may be longer than the kept words, so any number of periods may pass while the kept tracks are zero. */
    private int[] starts(int period) {
        int[] starts = subset(new int[] {~body.start()});
        for (int before = 0; before < starts.length; ) {
            before = starts.length;
            int[] reached = starts;
            for (int i = 0; i < period; i++) {
                reached = subset(rowsOf(reached));
                for (int top = top(reached); top != Diagrams.LEAF; top = top(reached)) {
                    reached = subset(given(reached, top, 0));
                }
            }
            starts = subset(IntStream.concat(Arrays.stream(starts), Arrays.stream(reached))
                    .toArray());
        }
        return starts;
    }

    /** The diagram that takes a letter to the set of all states to which these take it, whatever the dropped digits. */
    private int union(int[] parts) {
        Subset subset = new Subset(subset(parts));
        Integer union = known.get(subset);
        if (union == null) {
            int[] members = subset.members;
            int top = top(members);
            if (top == Diagrams.LEAF) {
                union = ~states.size();
                states.add(members);
            } else {
                int level = Diagrams.BITS * places[top / Diagrams.BITS] + top % Diagrams.BITS;
                union = diagrams.node(level, union(given(members, top, 0)), union(given(members, top, 1)));
            }
            known.put(subset, union);
            bytes += 4L * members.length + 128;
            if (known.size() % 256 == 0) {
                Limits.requireBytes(bytes);
            }
        }
        return union;
    }

    private int[] rowsOf(int[] leaves) {
        int[] rows = new int[leaves.length];
        Arrays.setAll(rows, i -> body.rows()[~leaves[i]]);
        return rows;
    }

    private int top(int[] members) {
        int top = Diagrams.LEAF;
        for (int member : members) {
            top = Math.min(top, source.level(member));
        }
        return top;
    }

    private int[] given(int[] members, int level, int bit) {
        int[] rest = new int[members.length];
        Arrays.setAll(rest, i -> source.given(members[i], level, bit));
        return rest;
    }

    private int[] subset(int[] parts) {
        subsets++;
        count = 0;
        for (int part : parts) {
            gather(part);
        }
        meter.tick(1 + count);
        Arrays.sort(gathered, 0, count);
        return Arrays.copyOf(gathered, count);
    }

    private void gather(int diagram) {
        int index = diagram + body.rows().length;
        if (diagram == Diagrams.DEAD || offered[index] == subsets) {
            return;
        }
        offered[index] = subsets;
        if (diagram >= 0 && places[source.level(diagram) / Diagrams.BITS] < 0) {
            gather(source.child(diagram, 0));
            gather(source.child(diagram, 1));
        } else {
            gathered[count++] = diagram;
        }
    }
}
