package org.greedy.runtime.internal.mex.bands;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.tables.Cell;

/**
 * Settles 64 consecutive values, one pass after another. A pass skips closed cells and full lines 64 or 4,096 at a time.
 * An open cell costs one word operation for each offset.
 */
final class Band {
    private static final long FULL = LineWords.FULL;
    private static final int FEW_OFFSETS = 16;

    /** A seed on a line that runs along a pass, or a step ahead of one cell. */
    private record Avoided(Int v, long bit, boolean byStep) {}

    private final Layout layout;
    private final LineWords lines;

    /** Asked before each word whether to go on, if there are so many offsets that one pass can take long. */
    private final BooleanSupplier goesOn;

    private final boolean isHeavy;

    private final Stretch stretch;
    private final long[][] strided;
    private final Map<Integer, List<Avoided>> avoided = new HashMap<>();
    private final Map<Long, Long> seedsAhead = new HashMap<>();
    private int lowest;
    private long forbidden;
    private long settled;

    /** The values that stand in the current pass, if that is a line. */
    private long along;

    Band(Layout layout, BooleanSupplier goesOn) {
        this.layout = layout;
        this.goesOn = goesOn;
        isHeavy = layout.schedule.rule.offsets().size() > FEW_OFFSETS;
        lines = new LineWords(layout);
        stretch = new Stretch(layout, lines);
        strided = IntStream.of(layout.strides).mapToObj(long[]::new).toArray(long[][]::new);
    }

    /** The number of cells that this thread has settled. */
    long settled() {
        return settled;
    }

    void begin(int band) {
        lowest = band * Long.SIZE;
        forbidden = layout.schedule.rule.forbiddenIn(band);
        lines.clear(forbidden);
        avoided.clear();
        layout.schedule.rule.forEachSeedIn(band, this::reserve);
    }

    /** A seed takes its value from all its lines at once, so cells before it avoid the value too. */
    private void reserve(Cell seed, Int value) {
        Schedule schedule = layout.schedule;
        Int u = schedule.u(seed);
        Int v = schedule.v(seed);
        long bit = 1L << value.toLong();
        for (int i = 0; i < layout.crossing.length; i++) {
            long line = layout.crossing[i].through(u, v);
            if (line >= 0) {
                int word = layout.origins[i] + (int) line;
                lines.take(word, bit);
                lines.soil(i, word, word + 1);
            }
        }
        if (Naturals.isBelow(u, schedule.passes)) {
            avoid(u, new Avoided(v, bit, false));
        }
        for (Offset step : layout.steps) {
            Int behindU = u.minus(step.dx());
            Int behindV = v.minus(step.dy());
            if (layout.placeOf(behindU, behindV) >= 0) {
                avoid(behindU, new Avoided(behindV, bit, true));
            }
        }
    }

    private void avoid(Int u, Avoided seed) {
        avoided.computeIfAbsent((int) u.toLong(), any -> new ArrayList<>()).add(seed);
    }

    /** Settles what this band can of one pass, and tells whether any of its cells are still open. */
    boolean settle(int u) {
        long[] blocks = layout.blocks;
        int from = layout.firstOpen[u];
        int end = layout.blockStart[u + 1];
        if (from == end) {
            return false;
        }
        startPass(u);
        int directions = layout.crossing.length;
        boolean hasRoom = along != FULL;
        for (int block = from; block < end && hasRoom; block++) {
            int word = (block - layout.blockStart[u]) * Long.SIZE;
            long words = blocks[block];
            for (int i = 0; i < directions && words != 0; i++) {
                words &= ~lines.fullStretchesFrom(layout.bases[u * directions + i] + word * Long.SIZE);
            }
            hasRoom = words == 0 || settleBlock(u, word, words);
        }
        while (from < end && blocks[from] == 0) {
            from++;
        }
        layout.firstOpen[u] = from;
        return from < end;
    }

    /** Goes through some of 64 consecutive words of a pass, and tells whether to go on. */
    private boolean settleBlock(int u, int firstWord, long words) {
        int[] bases = layout.bases;
        int directions = layout.crossing.length;
        int base = u * directions;
        int origin = layout.openStart[u];
        boolean isPlain = layout.passIsLine && seedsAhead.isEmpty();
        boolean hasRoom = true;
        int word = firstWord;
        for (long left = words; left != 0 && hasRoom; left &= left - 1) {
            word = firstWord + Long.numberOfTrailingZeros(left);
            int place = word * Long.SIZE;
            long todo = layout.open[origin + word] & ~blocked(base, directions, place);
            if (todo != 0) {
                long done = isPlain ? settlePlainly(u, place, todo) : settleAny(u, place, todo);
                layout.close(u, word, done);
                settled += Long.bitCount(done);
                hasRoom = along != FULL && (isPlain || !isStridedFull()) && (!isHeavy || goesOn.getAsBoolean());
            }
        }
        int from = (firstWord + Long.numberOfTrailingZeros(words)) * Long.SIZE;
        for (int i = 0; i < directions; i++) {
            lines.soil(i, bases[base + i] + from, bases[base + i] + (word + 1) * Long.SIZE);
        }
        return hasRoom;
    }

    /** Which of 64 cells lie on a full line. A loop for the first few directions would cost more than its body. */
    private long blocked(int base, int directions, int place) {
        int[] bases = layout.bases;
        long cells = directions > 0 ? lines.fullFrom(bases[base] + place) : 0;
        cells |= directions > 1 ? lines.fullFrom(bases[base + 1] + place) : 0;
        cells |= directions > 2 ? lines.fullFrom(bases[base + 2] + place) : 0;
        for (int i = 3; i < directions; i++) {
            cells |= lines.fullFrom(bases[base + i] + place);
        }
        return cells;
    }

    private void startPass(int u) {
        along = forbidden;
        if (layout.mirror >= 0) {
            along |= lines.words[layout.bases[u * layout.crossing.length + layout.mirror]];
        }
        for (long[] parallel : strided) {
            Arrays.fill(parallel, forbidden);
        }
        if (!seedsAhead.isEmpty()) {
            seedsAhead.clear();
        }
        if (!avoided.isEmpty()) {
            avoided.getOrDefault(u, List.of()).forEach(seed -> avoidInPass(u, seed));
        }
    }

    private void avoidInPass(int u, Avoided seed) {
        Int place = seed.v.minus(layout.schedule.first[u]);
        if (seed.byStep) {
            seedsAhead.merge(place.toLong(), seed.bit, (a, b) -> a | b);
            return;
        }
        along |= layout.passIsLine ? seed.bit : 0;
        for (long[] parallel : strided) {
            parallel[(int) place.mod(parallel.length).toLong()] |= seed.bit;
        }
    }

    private long settlePlainly(int u, int place, long todo) {
        stretch.unused = ~along;
        long done = stretch.settle(u, place, todo, lowest);
        along = ~stretch.unused;
        return done;
    }

    /** Settles those it can of up to 64 cells under any neighbourhood, and returns them. */
    private long settleAny(int u, int place, long todo) {
        int[] bases = layout.bases;
        int firstBase = u * layout.crossing.length;
        int endBase = firstBase + layout.crossing.length;
        long done = 0;
        for (long left = todo; left != 0 && along != FULL; left &= left - 1) {
            int j = place + Long.numberOfTrailingZeros(left);
            long taken = along;
            for (int i = firstBase; i < endBase; i++) {
                taken |= lines.words[bases[i] + j];
            }
            long free = taken == FULL ? 0 : ~(taken | takenNearby(u, j));
            if (free != 0) {
                long bit = free & -free;
                if (j < layout.schedule.keptLength(u)) {
                    layout.grid.cells.set(layout.schedule.start[u] + j, lowest + Long.numberOfTrailingZeros(free));
                }
                done |= left & -left;
                along |= layout.passIsLine ? bit : 0;
                for (int i = firstBase; i < endBase; i++) {
                    lines.take(bases[i] + j, bit);
                }
                for (long[] parallel : strided) {
                    parallel[j % parallel.length] |= bit;
                }
            }
        }
        return done;
    }

    private boolean isStridedFull() {
        for (long[] parallel : strided) {
            int line = 0;
            while (line < parallel.length && parallel[line] == FULL) {
                line++;
            }
            if (line == parallel.length) {
                return true;
            }
        }
        return false;
    }

    /** The band's values on the strided lines, the steps and the forms of a cell. */
    private long takenNearby(int u, int place) {
        long taken = seedsAhead.isEmpty() ? 0 : seedsAhead.getOrDefault((long) place, 0L);
        for (long[] parallel : strided) {
            taken |= parallel[place % parallel.length];
        }
        for (Offset step : layout.steps) {
            taken |= Stretch.bitOf(layout.grid.at(u - step.dx(), layout.schedule.first[u] + place - step.dy()), lowest);
        }
        for (LinearForm form : layout.forms) {
            taken |= form.bitAt(u, layout.schedule.first[u] + place, lowest);
        }
        return taken;
    }
}
