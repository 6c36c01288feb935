package org.greedy.runtime.internal.algebras.bands;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.algebras.Cell;
import org.greedy.runtime.internal.numbers.Naturals;

/** One thread's state while it settles a band: a word for each line, holding the band's values that stand on it. */
final class Band {
    private static final long FULL = -1;

    /** A seed on a line that runs along a pass, or a step ahead of one cell. */
    private record Avoided(Int v, long bit, boolean byStep) {}

    private final Layout layout;
    private final long[] words;

    /** One bit a word, set once that word is full, so that a pass skips 64 cells at a time. */
    private final long[] full;

    /** For each direction, the stretch of words to clear after this band. A wide table touches few of them. */
    private final int[] dirtyFrom;

    private final int[] dirtyTo;
    private final long[][] strided;
    private final Map<Integer, List<Avoided>> avoided = new HashMap<>();
    private final Map<Long, Long> seedsAhead = new HashMap<>();
    private int lowest;
    private long forbidden;
    private long settled;

    Band(Layout layout) {
        this.layout = layout;
        words = new long[layout.wordCount];
        full = new long[layout.wordCount / Long.SIZE + 1];
        dirtyFrom = new int[layout.crossing.length];
        dirtyTo = new int[layout.crossing.length];
        strided = IntStream.of(layout.strides).mapToObj(long[]::new).toArray(long[][]::new);
    }

    /** The number of cells that this thread has settled. */
    long settled() {
        return settled;
    }

    void begin(int band) {
        for (int i = 0; i < dirtyFrom.length; i++) {
            if (dirtyFrom[i] < dirtyTo[i]) {
                Arrays.fill(words, dirtyFrom[i], dirtyTo[i], 0);
                Arrays.fill(full, dirtyFrom[i] / Long.SIZE, dirtyTo[i] / Long.SIZE + 1, 0);
            }
            dirtyFrom[i] = Integer.MAX_VALUE;
            dirtyTo[i] = 0;
        }
        lowest = band * Long.SIZE;
        forbidden = layout.sweep.rule.forbiddenIn(band);
        avoided.clear();
        layout.sweep.rule.forEachSeedIn(band, this::reserve);
    }

    /** A seed takes its value from all its lines at once, so cells before it avoid the value too. */
    private void reserve(Cell seed, Int value) {
        Sweep sweep = layout.sweep;
        Int u = sweep.u(seed);
        Int v = sweep.v(seed);
        long bit = 1L << value.toLong();
        for (int i = 0; i < layout.crossing.length; i++) {
            long line = layout.crossing[i].through(u, v);
            if (line >= 0) {
                int word = layout.origins[i] + (int) line;
                take(word, bit);
                soil(i, word, word + 1);
            }
        }
        if (Naturals.isBelow(u, sweep.passes)) {
            avoid(u, new Avoided(v, bit, false));
        }
        for (Offset step : layout.steps) {
            Int behindU = u.minus(step.dx());
            Int behindV = v.minus(step.dy());
            if (layout.indexOf(behindU, behindV) >= 0) {
                avoid(behindU, new Avoided(behindV, bit, true));
            }
        }
    }

    private void avoid(Int u, Avoided seed) {
        avoided.computeIfAbsent((int) u.toLong(), any -> new ArrayList<>()).add(seed);
    }

    private void soil(int direction, int from, int to) {
        dirtyFrom[direction] = Math.min(dirtyFrom[direction], from);
        dirtyTo[direction] = Math.max(dirtyTo[direction], to);
    }

    private void take(int word, long bit) {
        long taken = words[word] | bit | forbidden;
        words[word] = taken;
        if (taken == FULL) {
            full[word >>> 6] |= 1L << word;
        }
    }

    /** Which of 64 consecutive words are full. */
    private long fullFrom(int word) {
        // Two shifts, since Java takes a shift by 64 as none.
        return full[word >>> 6] >>> word | full[(word >>> 6) + 1] << 1 << ~word;
    }

    /** Settles what this band can of one pass, and tells whether any of its cells are still open. */
    boolean settle(int u) {
        int from = layout.firstOpen[u];
        int end = layout.openStart[u + 1];
        if (from == end) {
            return false;
        }
        int directions = layout.crossing.length;
        long along = startPass(u);
        boolean isCommon =
                directions > 0 && directions <= 2 && layout.passIsLine && strided.length + layout.steps.length == 0;
        int to = isCommon ? sweepCommon(u, from, end, along) : sweepAny(u, from, end, along);
        for (int i = 0; i < directions && from < to; i++) {
            int base = layout.bases[u * directions + i] - layout.openStart[u] * Long.SIZE;
            soil(i, base + from * Long.SIZE, base + to * Long.SIZE);
        }
        while (from < end && layout.open[from] == 0) {
            from++;
        }
        layout.firstOpen[u] = from;
        return from < end;
    }

    /** Returns the values that no cell of a pass may take. */
    private long startPass(int u) {
        long along = forbidden;
        if (layout.mirror >= 0) {
            along |= words[layout.bases[u * layout.crossing.length + layout.mirror]];
        }
        for (long[] lines : strided) {
            Arrays.fill(lines, forbidden);
        }
        seedsAhead.clear();
        for (Avoided seed : avoided.isEmpty() ? List.<Avoided>of() : avoided.getOrDefault(u, List.of())) {
            Int place = seed.v.minus(layout.sweep.first[u]);
            if (seed.byStep) {
                seedsAhead.merge(place.toLong(), seed.bit, (a, b) -> a | b);
            } else {
                along |= layout.passIsLine ? seed.bit : 0;
                for (long[] lines : strided) {
                    lines[(int) place.mod(lines.length).toLong()] |= seed.bit;
                }
            }
        }
        return along;
    }

    /**
     * The sweep for a pass that is a line, crossed by one or two others, with no loop over directions. One direction
     * simply counts twice. Returns the word after the last that it visited.
     */
    private int sweepCommon(int u, int from, int end, long excluded) {
        long[] open = layout.open;
        long[] lines = words;
        Grid grid = layout.grid;
        int origin = layout.openStart[u];
        int first = layout.bases[u * layout.crossing.length];
        int second = layout.bases[(u + 1) * layout.crossing.length - 1];
        long start = layout.sweep.start[u];
        long along = excluded;
        int w = from;
        for (; w < end && along != FULL; w++) {
            int place = (w - origin) * Long.SIZE;
            long left = open[w];
            if (left == 0) {
                continue;
            }
            for (long todo = left & ~(fullFrom(first + place) | fullFrom(second + place));
                    todo != 0;
                    todo &= todo - 1) {
                int j = place + Long.numberOfTrailingZeros(todo);
                long free = ~(along | lines[first + j] | lines[second + j]);
                if (free != 0) {
                    long bit = free & -free;
                    grid.set(start + j, lowest + Long.numberOfTrailingZeros(free));
                    take(first + j, bit);
                    take(second + j, bit);
                    left &= ~(todo & -todo);
                    along |= bit;
                    if (along == FULL) {
                        break;
                    }
                }
            }
            open[w] = left;
        }
        settled += Long.bitCount(along ^ excluded);
        return w;
    }

    /** The sweep for any neighbourhood. Returns the word after the last that it visited. */
    private int sweepAny(int u, int from, int end, long excluded) {
        int[] bases = layout.bases;
        int firstBase = u * layout.crossing.length;
        int endBase = firstBase + layout.crossing.length;
        long along = excluded;
        int w = from;
        for (; w < end && along != FULL && !isStridedFull(); w++) {
            int place = (w - layout.openStart[u]) * Long.SIZE;
            long todo = layout.open[w];
            for (int i = firstBase; i < endBase && todo != 0; i++) {
                todo &= ~fullFrom(bases[i] + place);
            }
            for (; todo != 0 && along != FULL; todo &= todo - 1) {
                int j = place + Long.numberOfTrailingZeros(todo);
                long taken = along;
                for (int i = firstBase; i < endBase; i++) {
                    taken |= words[bases[i] + j];
                }
                long free = taken == FULL ? 0 : ~(taken | takenNearby(u, j));
                if (free != 0) {
                    long bit = free & -free;
                    layout.grid.set(layout.sweep.start[u] + j, lowest + Long.numberOfTrailingZeros(free));
                    layout.open[w] &= ~(todo & -todo);
                    settled++;
                    along |= layout.passIsLine ? bit : 0;
                    for (int i = firstBase; i < endBase; i++) {
                        take(bases[i] + j, bit);
                    }
                    for (long[] lines : strided) {
                        lines[j % lines.length] |= bit;
                    }
                }
            }
        }
        return w;
    }

    private boolean isStridedFull() {
        for (long[] lines : strided) {
            int line = 0;
            while (line < lines.length && lines[line] == FULL) {
                line++;
            }
            if (line == lines.length) {
                return true;
            }
        }
        return false;
    }

    /** The band's values on the strided lines and the steps of a cell. */
    private long takenNearby(int u, int place) {
        long taken = seedsAhead.isEmpty() ? 0 : seedsAhead.getOrDefault((long) place, 0L);
        for (long[] lines : strided) {
            taken |= lines[place % lines.length];
        }
        for (Offset step : layout.steps) {
            long index = layout.sweep.foldedIndexOf(u - step.dx(), layout.sweep.first[u] + place - step.dy());
            // A later band may be settling that cell right now, but only to a value outside this band.
            int bit = index < 0 ? -1 : layout.grid.get(index) - lowest;
            taken |= bit >= 0 && bit < Long.SIZE ? 1L << bit : 0;
        }
        return taken;
    }
}
