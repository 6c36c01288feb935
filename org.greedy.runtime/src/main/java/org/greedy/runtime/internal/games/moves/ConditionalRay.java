package org.greedy.runtime.internal.games.moves;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.budget.Ticks;
import org.greedy.runtime.internal.kernels.Longs;
import org.greedy.runtime.internal.kernels.Sink;

/**
 * The moves of a clause that lie on one ray, under any condition. Each line of the ray's direction keeps where its
 * P-positions stand, so the condition is asked only about the moves to those. Where they are many, every move is tried
 * after all.
 */
public final class ConditionalRay {
    /** About how many moves can be tried in the time of one question. */
    private static final int MOVES_A_QUESTION = 8;

    private static final int LINE_BYTES = 64;
    private static final int[] NONE = {};

    /** The first positions of a line, which starts where no step can be taken. */
    private static final class Line {
        private int length;
        private int[] lost = NONE;
        private int count;
    }

    private final UnboxedClause clause;
    private final int[] order;
    private final long[] strides;
    private final LongPredicate isLost;
    private final Map<Long, Line> lines = new HashMap<>();
    private final Longs numbers = new Longs(Memory::require);
    private final Sink.OfIntegers noteNumber = (number, cells) -> {
        numbers.push(number);
        return true;
    };
    private long bytes;

    private ConditionalRay(UnboxedClause clause, int[] order, long[] strides, LongPredicate isLost) {
        this.clause = clause;
        this.order = order;
        this.strides = strides;
        this.isLost = isLost;
    }

    /** The rays of some clauses, in an array of positions of which a test knows the earlier P-positions. */
    public static ConditionalRay[] of(List<UnboxedClause> clauses, long[] strides, LongPredicate isLost) {
        return clauses.stream()
                .filter(UnboxedClause::isRay)
                .flatMap(clause ->
                        clause.orders().stream().map(order -> new ConditionalRay(clause, order, strides, isLost)))
                .toArray(ConditionalRay[]::new);
    }

    /** Hands a sink the distance of some move to a P-position, if there is one. The sink may get other moves too. */
    public void seek(int[] heaps, long index, Sink.OfIntegers distances) {
        numbers.cut(0);
        clause.describeRay(heaps, order, noteNumber);
        long first = index;
        long step = 0;
        long room = Integer.MAX_VALUE;
        for (int i = 0; i < order.length; i++) {
            long left = heaps[order[i]] - numbers.get(i);
            long taken = numbers.get(order.length + i);
            room = left < 0 ? -1 : taken == 0 ? room : Math.min(room, left / taken);
            first -= numbers.get(i) * strides[order[i]];
            step += taken * strides[order[i]];
        }
        long count = numbers.size() > 2 * order.length ? Math.min(room + 1, numbers.get(2 * order.length)) : room + 1;
        long start = first - room * step;
        // To take nothing is no move.
        Line line = count < MOVES_A_QUESTION ? null : lineAt(start, step, first == index ? room - 1 : room);
        if (line == null || line.count > count / MOVES_A_QUESTION) {
            clause.forEachMove(heaps, order, strides, distances);
            return;
        }
        Meter.current().tick(line.count);
        for (int i = 0; i < line.count; i++) {
            long steps = room - line.lost[i];
            if (0 <= steps && steps < count && clause.isOnRay(heaps, order, steps)) {
                distances.acceptInteger(index - first + steps * step, numbers);
                return;
            }
        }
    }

    private Line lineAt(long start, long step, long last) {
        Line line = lines.get(start);
        if (line == null) {
            Memory.require(bytes += LINE_BYTES);
            line = new Line();
            lines.put(start, line);
        }
        Ticks.ifLong(last - line.length);
        for (; line.length <= last; line.length++) {
            if (isLost.test(start + line.length * step)) {
                if (line.count == line.lost.length) {
                    Memory.require(bytes += Integer.BYTES * (line.count + 1L));
                    line.lost = Arrays.copyOf(line.lost, 2 * line.count + 1);
                }
                line.lost[line.count++] = line.length;
            }
        }
        return line;
    }
}
