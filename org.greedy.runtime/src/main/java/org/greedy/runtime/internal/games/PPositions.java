package org.greedy.runtime.internal.games;

import java.util.Arrays;
import java.util.BitSet;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.collections.Box;
import org.greedy.runtime.internal.collections.Collector;
import org.greedy.runtime.internal.collections.FiniteSet;

/** P-positions by a sieve: the first position not yet struck out is one, and strikes out all that can move to it. */
final class PPositions {
    private PPositions() {}

    static SetValue within(Window window, int heaps, SetValue moves) {
        Box box = Box.of(window, heaps, 1.0 / Byte.SIZE);
        Collector found = new Collector();
        if (box.volume() == 0) {
            return found.toSet();
        }
        BoxMoves fitting = BoxMoves.of(box, moves);
        int[] distances = fitting.distances();
        BitSet struck = new BitSet(box.volume());
        Meter meter = Meter.current();
        try (Meter.Stage stage = meter.begin("sieving positions", box.volume())) {
            int index = 0;
            while (index < box.volume()) {
                int[] room = box.pointAt(index);
                found.accept(Heaps.of(room));
                Arrays.setAll(room, i -> box.side(i) - 1 - room[i]);
                for (int move = 0; move < distances.length; move++) {
                    if (fitting.fits(move, room)) {
                        struck.set(index + distances[move]);
                    }
                }
                int next = struck.nextClearBit(index + 1);
                stage.advance(next - index);
                meter.tick(1 + distances.length / 4);
                index = next;
            }
        }
        return new FiniteSet(found.toList());
    }
}
