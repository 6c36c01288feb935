package org.greedy.runtime.internal.mex.bands;

import java.util.Arrays;
import java.util.List;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.tables.Cell;

/** What the threads of one fill share: where each line's word lies, the grid, and which cells are still open. */
final class Layout {
    /** The cells of 64 words. */
    static final int BLOCK = Long.SIZE * Long.SIZE;

    final Schedule schedule;
    final Grid grid;

    /** The lines that cross the passes. The words of all lie in one array, each direction from its origin on. */
    final Lines[] crossing;

    final int[] origins;
    final int wordCount;

    /** For each pass, and in it for each crossing direction, the word of its first cell. */
    final int[] bases;

    /** Whether each pass is itself a line. */
    final boolean passIsLine;

    /** The strides of other lines that run along the passes. A pass that is a line covers them. */
    final int[] strides;

    /** The direction whose words a folded pass starts from, or -1. */
    final int mirror;

    final Offset[] steps;
    final LinearForm[] forms;

    /** Which cells are still open, at one bit a cell. Each pass starts a new word. */
    final long[] open;

    final int[] openStart;

    /** Which words of {@link #open} still have an open cell, at one bit a word. Each pass starts a new block. */
    final long[] blocks;

    final int[] blockStart;

    /** For each pass, the first block that still has an open cell. */
    final int[] firstOpen;

    Layout(Schedule schedule) {
        this.schedule = schedule;
        List<Offset> offsets =
                schedule.rule.offsets().stream().map(schedule::turned).toList();
        List<Offset> across = crossingOf(schedule);
        passIsLine = offsets.contains(Offset.line(0, 1));
        strides = offsets.stream()
                .filter(offset -> !passIsLine && offset.isLine() && offset.dx() == 0 && offset.dy() > 1)
                .mapToInt(Offset::dy)
                .toArray();
        steps = offsets.stream()
                .filter(offset -> !offset.isLine() && !(passIsLine && offset.dx() == 0))
                .toArray(Offset[]::new);
        forms = schedule.rule.forms().stream().map(schedule::turned).toArray(LinearForm[]::new);
        mirror = schedule.rule.isSymmetric() ? across.indexOf(Offset.line(1, 0)) : -1;
        crossing = across.stream().map(line -> new Lines(schedule, line)).toArray(Lines[]::new);
        origins = new int[crossing.length];
        bases = new int[Naturals.length(Int.of((long) schedule.passes * crossing.length))];
        int words = LineWords.SPARE;
        for (int i = 0; i < crossing.length; i++) {
            origins[i] = words;
            // Whole words of the bitmap of full lines, and room for the last word of a pass to overhang.
            words = Naturals.length(Int.of(words + (crossing[i].count() / Long.SIZE + 2) * Long.SIZE));
            for (int u = 0; u < schedule.passes; u++) {
                bases[u * crossing.length + i] = origins[i] + (int) crossing[i].firstIn(u);
            }
        }
        wordCount = words;
        openStart = new int[schedule.passes + 1];
        blockStart = new int[schedule.passes + 1];
        for (int u = 0; u < schedule.passes; u++) {
            openStart[u + 1] = Naturals.length(Int.of(openStart[u] + (schedule.length(u) + 63L) / Long.SIZE));
            blockStart[u + 1] = blockStart[u] + (openStart[u + 1] - openStart[u] + 63) / Long.SIZE;
        }
        firstOpen = Arrays.copyOf(blockStart, schedule.passes);
        blocks = new long[blockStart[schedule.passes]];
        open = new long[openStart[schedule.passes]];
        grid = new Grid(schedule);
        openAllButSeeds();
    }

    static List<Offset> crossingOf(Schedule schedule) {
        return schedule.rule.offsets().stream()
                .map(schedule::turned)
                .filter(offset -> offset.isLine() && offset.dx() > 0)
                .toList();
    }

    private void openAllButSeeds() {
        Arrays.fill(open, -1);
        Arrays.fill(blocks, -1);
        for (int u = 0; u < schedule.passes; u++) {
            int words = openStart[u + 1] - openStart[u];
            if (words % Long.SIZE != 0) {
                blocks[blockStart[u + 1] - 1] = (1L << words) - 1;
            }
            if (schedule.length(u) % Long.SIZE != 0) {
                open[openStart[u + 1] - 1] = (1L << schedule.length(u)) - 1;
            }
        }
        schedule.rule.seeds().listed().forEach(this::plant);
        for (int k = 0; k < schedule.passes && schedule.rule.seeds().isIdempotent(); k++) {
            plant(new Cell(Int.of(k), Int.of(k)), Int.of(k));
        }
    }

    private void plant(Cell cell, Int value) {
        int place = placeOf(schedule.u(cell), schedule.v(cell));
        if (place >= 0) {
            int u = (int) schedule.u(cell).toLong();
            close(u, place / Long.SIZE, 1L << place);
            if (place < schedule.keptLength(u) && Naturals.isBelow(value, grid.ceiling() + 1)) {
                grid.cells.set(schedule.start[u] + place, (int) value.toLong());
            }
        }
    }

    /** Closes some cells in a word of a pass. */
    void close(int u, int word, long cells) {
        long left = open[openStart[u] + word] &= ~cells;
        blocks[blockStart[u] + (word >>> 6)] &= ~((left - 1 & ~left) >>> 63 << word);
    }

    /** The number in its pass of a cell that may lie far outside the schedule, or -1. */
    int placeOf(Int u, Int v) {
        return u.fitsLong() && Naturals.isBelow(v, Long.MAX_VALUE / 2) ? schedule.placeOf(u.toLong(), v.toLong()) : -1;
    }
}
