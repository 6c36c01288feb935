package org.greedy.runtime.internal.mex.bands;

import org.greedy.runtime.Offset;

/**
 * The inner loops of a band, which settle up to 64 consecutive cells of a pass that is itself a line. No two of the
 * cells share another line, and their steps lead to earlier passes or stay on this line. So the loops know only one,
 * two or three words a cell: steps, forms and any further lines are gathered beforehand into a spare word.
 *
 * <p>Whether a cell gets a value cannot be foreseen, so no branch depends on it. Each loop is small enough for its
 * variables to stay in registers, which those of one loop that chose, took and stored would not. The launcher
 * names {@code choose} and {@code take}, so that they are not inlined.
 */
final class Stretch {
    private static final long FULL = LineWords.FULL;
    private static final int MOST_WORDS = 3;
    private static final int GATHERED = Long.SIZE;

    /** The band's values that the pass does not have yet. */
    long unused;

    private final Layout layout;
    private final LineWords lines;
    private final int directions;
    private final boolean alwaysGathers;

    Stretch(Layout layout, LineWords lines) {
        this.layout = layout;
        this.lines = lines;
        directions = layout.crossing.length;
        alwaysGathers = directions == 0 || directions > MOST_WORDS || layout.steps.length > 0;
    }

    /** Settles those it can of some cells from a place on, and returns them. */
    long settle(int u, int place, long todo, int lowest) {
        int[] bases = layout.bases;
        int base = u * directions;
        boolean gathers = alwaysGathers || meetsForm(u, place, lowest);
        int last = gathers ? gather(u, place, todo, lowest) : bases[base + directions - 1] + place;
        long done =
                switch (gathers ? directions + 1 : directions) {
                    case 1 -> choose(todo, last);
                    case 2 -> choose(todo, bases[base] + place, last);
                    default -> choose(todo, bases[base] + place, bases[base + 1] + place, last);
                };
        int room = layout.schedule.keptLength(u) - place;
        if (room > 0) {
            long kept = room < Long.SIZE ? done & (1L << room) - 1 : done;
            layout.grid.cells.setAll(layout.schedule.start[u] + place, kept, lowest, lines.words);
        }
        long filled =
                switch (directions) {
                    case 0 -> 0;
                    case 1 -> take(done, bases[base] + place);
                    case 2 -> take(done, bases[base] + place, bases[base + 1] + place);
                    default -> take(done, bases[base] + place, bases[base + 1] + place, bases[base + 2] + place);
                };
        for (int i = MOST_WORDS; i < directions; i++) {
            filled |= take(done, bases[base + i] + place);
        }
        for (int i = 0; filled != 0 && i < directions; i++) {
            lines.markThoseFull(bases[base + i] + place, filled);
        }
        return done;
    }

    /** Leaves each cell's least free value, as a bit, in the first 64 words. Returns the cells that have one. */
    private long choose(long todo, int first) {
        long[] words = lines.words;
        long wanted = unused;
        long done = 0;
        for (long left = todo; left != 0 && wanted != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            long bit = Long.lowestOneBit(wanted & ~words[first + j]);
            wanted ^= bit;
            words[j] = bit;
            done |= (long) Long.bitCount(bit) << j;
        }
        unused = wanted;
        return done;
    }

    private long choose(long todo, int first, int second) {
        long[] words = lines.words;
        long wanted = unused;
        long done = 0;
        for (long left = todo; left != 0 && wanted != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            long bit = Long.lowestOneBit(wanted & ~(words[first + j] | words[second + j]));
            wanted ^= bit;
            words[j] = bit;
            done |= (long) Long.bitCount(bit) << j;
        }
        unused = wanted;
        return done;
    }

    private long choose(long todo, int first, int second, int third) {
        long[] words = lines.words;
        long wanted = unused;
        long done = 0;
        for (long left = todo; left != 0 && wanted != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            long bit = Long.lowestOneBit(wanted & ~(words[first + j] | words[second + j] | words[third + j]));
            wanted ^= bit;
            words[j] = bit;
            done |= (long) Long.bitCount(bit) << j;
        }
        unused = wanted;
        return done;
    }

    /** Puts the chosen values on the cells' lines. Returns the cells that have filled a line. */
    private long take(long done, int first) {
        long[] words = lines.words;
        long forbidden = lines.forbidden;
        long filled = 0;
        for (long left = done; left != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            long bit = words[j] | forbidden;
            long a = words[first + j] |= bit;
            if (a == FULL) {
                filled |= 1L << j;
            }
        }
        return filled;
    }

    private long take(long done, int first, int second) {
        long[] words = lines.words;
        long forbidden = lines.forbidden;
        long filled = 0;
        for (long left = done; left != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            long bit = words[j] | forbidden;
            long a = words[first + j] |= bit;
            long b = words[second + j] |= bit;
            if (a == FULL || b == FULL) {
                filled |= 1L << j;
            }
        }
        return filled;
    }

    private long take(long done, int first, int second, int third) {
        long[] words = lines.words;
        long forbidden = lines.forbidden;
        long filled = 0;
        for (long left = done; left != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            long bit = words[j] | forbidden;
            long a = words[first + j] |= bit;
            long b = words[second + j] |= bit;
            long c = words[third + j] |= bit;
            if (a == FULL || b == FULL || c == FULL) {
                filled |= 1L << j;
            }
        }
        return filled;
    }

    private boolean meetsForm(int u, int place, int lowest) {
        for (LinearForm form : layout.forms) {
            if (form.meets(u, layout.schedule.first[u] + place, lowest)) {
                return true;
            }
        }
        return false;
    }

    /** Puts what the steps, the forms and the further lines exclude into the spare words, and returns the first of those. */
    private int gather(int u, int place, long todo, int lowest) {
        long[] words = lines.words;
        for (long left = todo; left != 0; left &= left - 1) {
            words[GATHERED + Long.numberOfTrailingZeros(left)] = 0;
        }
        for (int i = MOST_WORDS - 1; i < directions; i++) {
            int first = layout.bases[u * directions + i] + place;
            for (long left = todo; left != 0; left &= left - 1) {
                int j = Long.numberOfTrailingZeros(left);
                words[GATHERED + j] |= words[first + j];
            }
        }
        for (Offset step : layout.steps) {
            gatherCells(u - step.dx(), layout.schedule.first[u] + place - step.dy(), todo, lowest);
        }
        long v = layout.schedule.first[u] + place;
        for (LinearForm form : layout.forms) {
            for (long left = form.meets(u, v, lowest) ? todo : 0; left != 0; left &= left - 1) {
                int j = Long.numberOfTrailingZeros(left);
                words[GATHERED + j] |= form.bitAt(u, v + j, lowest);
            }
        }
        return GATHERED;
    }

    private void gatherCells(int u, long v, long todo, int lowest) {
        Schedule schedule = layout.schedule;
        long[] words = lines.words;
        long index = schedule.indexOf(u, v);
        boolean isInPass = index >= 0 && index + Long.SIZE <= schedule.start[u + 1];
        char[] page = isInPass ? layout.grid.cells.pageOf(index, Long.SIZE) : null;
        int at = Pages.placeOf(index);
        for (long left = todo; left != 0; left &= left - 1) {
            int j = Long.numberOfTrailingZeros(left);
            int value = page != null ? page[at + j] - 1 : layout.grid.at(u, v + j);
            words[GATHERED + j] |= bitOf(value, lowest);
        }
    }

    /** A value's bit, or 0 outside the band. So it does no harm that a later band may be settling the cell. */
    static long bitOf(int value, int lowest) {
        return 1L << value & (value - lowest >>> 6) - 1 >> 31;
    }
}
