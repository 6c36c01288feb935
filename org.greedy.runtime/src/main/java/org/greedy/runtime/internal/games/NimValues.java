package org.greedy.runtime.internal.games;

import java.util.List;
import java.util.stream.IntStream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.internal.numbers.Naturals;

/**
 * The nim values of any invariant game, by the mex of each position's options. A position needs only the box below
 * it, which is filled in ascending order at a cost of its volume times the moves that fit.
 */
final class NimValues {
    /** The value of a position without a move is stored as this, since it may be of any size. */
    private static final int ENDING = -1;

    private record Filled(Box box, int[] values) {}

    private final int heaps;
    private final SetValue moves;
    private final Int ending;
    private Filled filled;
    private boolean isGrowing;
    private final Memory.Account account = new Memory.Account(() -> filled = null);

    NimValues(int heaps, SetValue moves, Int ending) {
        this.ending = ending;
        this.heaps = heaps;
        this.moves = moves;
    }

    Int at(List<Int> position) {
        Filled known = filled;
        if (known == null || !covers(known.box, position)) {
            known = grow(new Box(position.stream().map(heap -> heap.plus(1)).toList(), Integer.BYTES));
        }
        account.touch();
        int value = known.values[
                known.box.indexOf(position.stream().mapToInt(Naturals::length).toArray())];
        return value == ENDING ? ending : Int.of(value);
    }

    private boolean covers(Box box, List<Int> position) {
        return IntStream.range(0, heaps).allMatch(i -> Naturals.isBelow(position.get(i), box.side(i)));
    }

    /** A move's condition may ask for a smaller position of this very game, which then grows no more than it must. */
    private Filled grow(Box needed) {
        Box box = isGrowing || filled == null ? needed : roomier(filled.box, needed);
        boolean wasGrowing = isGrowing;
        isGrowing = true;
        BoxMoves fitting;
        try {
            fitting = BoxMoves.of(box, moves);
        } catch (EvaluationError perhapsTooFar) {
            box = needed;
            fitting = BoxMoves.of(box, moves);
        } finally {
            isGrowing = wasGrowing;
        }
        Filled old = filled;
        filled = null;
        account.release(Long.MAX_VALUE);
        account.reserve((long) Integer.BYTES * box.volume());
        Filled fresh = fill(box, fitting, old);
        filled = fresh;
        return fresh;
    }

    private static Box roomier(Box old, Box needed) {
        int[] sides = Box.roomier(old.sides(), needed.sides());
        return Box.volumeOf(sides) <= Math.min(1 << 29, Memory.capacity() / 16.0)
                ? new Box(IntStream.of(sides).mapToObj(Int::of).toList(), Integer.BYTES)
                : needed;
    }

    private Filled fill(Box box, BoxMoves fitting, Filled old) {
        int[] distances = fitting.distances();
        int[] values = new int[box.volume()];
        // For each value, the last position that had it among its options, counted from 1.
        int[] seenAt = new int[distances.length + 2];
        int slotOfEnding = (int) ending.min(Int.of(distances.length + 1)).toLong();
        Meter meter = Meter.current();
        try (Meter.Stage stage = meter.begin("computing nim values", box.volume())) {
            for (int index = 0; index < values.length; index++) {
                int[] point = box.pointAt(index);
                int move = 0;
                if (old != null && old.box.contains(point)) {
                    values[index] = old.values[old.box.indexOf(point)];
                } else {
                    boolean hasMove = false;
                    for (; move < distances.length && distances[move] <= index; move++) {
                        if (heaps == 1 || fitting.fits(move, point)) {
                            int value = values[index - distances[move]];
                            seenAt[value == ENDING ? slotOfEnding : value] = index + 1;
                            hasMove = true;
                        }
                    }
                    while (seenAt[values[index]] == index + 1) {
                        values[index]++;
                    }
                    values[index] = hasMove ? values[index] : ENDING;
                }
                stage.advance(1);
                meter.tick(1 + move / 4);
            }
        }
        return new Filled(box, values);
    }
}
