package org.greedy.runtime.internal.games;

import java.util.ArrayList;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.Int;
import java.util.stream.IntStream;
import java.util.List;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.SetValue;

/**
 * The nim values of any invariant game, by the mex of each position's options. A position needs only the box below
 * it, which is filled in ascending order at a cost of its volume times the moves that fit.
 */
final class NimValues {
    private record Filled(Box box, int[] values) {}

    private final int heaps;
    private final SetValue moves;
    private Filled filled;
    private final Memory.Account account = new Memory.Account(() -> filled = null);

    NimValues(int heaps, SetValue moves) {
        this.heaps = heaps;
        this.moves = moves;
    }

    Int at(List<Int> position) {
        Filled known = filled;
        if (known == null || !covers(known.box, position)) {
            known = grow(known, new Box(position.stream().map(heap -> heap.plus(1)).toList(), Integer.BYTES));
        }
        account.touch();
        return Int.of(known.values[known.box.indexOf(position.stream().mapToInt(Naturals::length).toArray())]);
    }

    private boolean covers(Box box, List<Int> position) {
        return IntStream.range(0, heaps).allMatch(i -> Naturals.isBelow(position.get(i), box.side(i)));
    }

    /** Takes in the old box and some room to spare, unless that would be far more than was asked for. */
    private Filled grow(Filled old, Box needed) {
        Box box = needed;
        if (old != null) {
            List<Int> sides = new ArrayList<>();
            double volume = 1;
            for (int i = 0; i < heaps; i++) {
                long side = old.box.side(i);
                side = needed.side(i) <= side ? side : Math.max(needed.side(i), side + side / (2 * heaps));
                sides.add(Int.of(side));
                volume *= side;
            }
            double fair = 4.0 * old.box.volume() + 4.0 * needed.volume() + 4096;
            if (volume <= Math.min(fair, Math.min(1 << 29, Memory.capacity() / 16.0))) {
                box = new Box(sides, Integer.BYTES);
            }
        }
        filled = null;
        account.release(Long.MAX_VALUE);
        account.reserve((long) Integer.BYTES * box.volume());
        Filled fresh = fill(box, old);
        filled = fresh;
        return fresh;
    }

    private Filled fill(Box box, Filled old) {
        BoxMoves fitting = BoxMoves.of(box, moves);
        int[] distances = fitting.distances();
        int[] values = new int[box.volume()];
        // For each value, the last position that had it among its options, counted from 1.
        int[] seenAt = new int[distances.length + 2];
        Meter meter = Meter.current();
        try (Meter.Stage stage = meter.begin("computing nim values", box.volume())) {
            for (int index = 0; index < values.length; index++) {
                int[] point = box.pointAt(index);
                int move = 0;
                if (old != null && old.box.contains(point)) {
                    values[index] = old.values[old.box.indexOf(point)];
                } else {
                    for (; move < distances.length && distances[move] <= index; move++) {
                        if (heaps == 1 || fitting.fits(move, point)) {
                            seenAt[values[index - distances[move]]] = index + 1;
                        }
                    }
                    while (seenAt[values[index]] == index + 1) {
                        values[index]++;
                    }
                }
                stage.advance(1);
                meter.tick(1 + move / 4);
            }
        }
        return new Filled(box, values);
    }
}
