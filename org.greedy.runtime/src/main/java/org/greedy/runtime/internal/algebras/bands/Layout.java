package org.greedy.runtime.internal.algebras.bands;

import java.util.Arrays;
import java.util.List;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.algebras.Cell;
import org.greedy.runtime.internal.numbers.Naturals;

/** What the threads of one fill share: where each line's word lies, the grid, and which cells are still open. */
final class Layout {
    final Sweep sweep;
    final Grid grid;

    /** The lines that cross the passes. The words of all lie in one array, each direction from its origin on. */
    final Lines[] crossing;

    final int[] origins;
    final int wordCount;

    /** For each pass, and in it for each crossing direction, the word of its first cell. */
    final int[] bases;

    /** Whether each pass is itself a line. */
    final boolean passIsLine;

    /** The strides of other lines that run along the passes. */
    final int[] strides;

    /** The direction whose words a folded pass starts from, or -1. */
    final int mirror;

    final Offset[] steps;

    /** Whether the neighbourhood is the pass and one to three lines across it, and nothing else. */
    final boolean isSimple;

    /** One bit a cell. Each pass starts a new word. */
    final long[] open;

    final int[] openStart;

    /** For each pass, the first word that still has an open cell. */
    final int[] firstOpen;

    Layout(Sweep sweep) {
        this.sweep = sweep;
        List<Offset> offsets = sweep.rule.offsets().stream().map(sweep::turned).toList();
        List<Offset> across = crossingOf(sweep);
        passIsLine = offsets.contains(Offset.line(0, 1));
        strides = offsets.stream()
                .filter(offset -> offset.isLine() && offset.dx() == 0 && offset.dy() > 1)
                .mapToInt(Offset::dy)
                .toArray();
        steps = offsets.stream().filter(offset -> !offset.isLine()).toArray(Offset[]::new);
        mirror = sweep.rule.isSymmetric() ? across.indexOf(Offset.line(1, 0)) : -1;
        crossing = across.stream().map(line -> new Lines(sweep, line)).toArray(Lines[]::new);
        isSimple = passIsLine && crossing.length > 0 && crossing.length <= 3 && strides.length + steps.length == 0;
        origins = new int[crossing.length];
        bases = new int[Naturals.length(Int.of((long) sweep.passes * crossing.length))];
        int words = 0;
        for (int i = 0; i < crossing.length; i++) {
            origins[i] = words;
            // Whole words of the bitmap of full lines, and room for the last word of a pass to overhang.
            words = Naturals.length(Int.of(words + (crossing[i].count() / Long.SIZE + 2) * Long.SIZE));
            for (int u = 0; u < sweep.passes; u++) {
                bases[u * crossing.length + i] = origins[i] + (int) crossing[i].firstIn(u);
            }
        }
        wordCount = words;
        openStart = new int[sweep.passes + 1];
        for (int u = 0; u < sweep.passes; u++) {
            openStart[u + 1] = Naturals.length(Int.of(openStart[u] + (sweep.length(u) + 63L) / Long.SIZE));
        }
        firstOpen = Arrays.copyOf(openStart, sweep.passes);
        open = new long[openStart[sweep.passes]];
        grid = new Grid(sweep);
        openAllButSeeds();
    }

    static List<Offset> crossingOf(Sweep sweep) {
        return sweep.rule.offsets().stream()
                .map(sweep::turned)
                .filter(offset -> offset.isLine() && offset.dx() > 0)
                .toList();
    }

    private void openAllButSeeds() {
        Arrays.fill(open, -1);
        for (int u = 0; u < sweep.passes; u++) {
            if (sweep.length(u) % Long.SIZE != 0) {
                open[openStart[u + 1] - 1] = (1L << sweep.length(u)) - 1;
            }
        }
        sweep.rule.seeds().listed().forEach(this::plant);
        for (int k = 0; k < sweep.passes && sweep.rule.seeds().isIdempotent(); k++) {
            plant(new Cell(Int.of(k), Int.of(k)), Int.of(k));
        }
    }

    private void plant(Cell cell, Int value) {
        int place = placeOf(sweep.u(cell), sweep.v(cell));
        if (place >= 0) {
            int u = (int) sweep.u(cell).toLong();
            open[openStart[u] + place / Long.SIZE] &= ~(1L << place);
            if (place < sweep.keptLength(u) && Naturals.isBelow(value, grid.ceiling() + 1)) {
                grid.cells.set(sweep.start[u] + place, (int) value.toLong());
            }
        }
    }

    /** The number in its pass of a cell that may lie far outside the sweep, or -1. */
    int placeOf(Int u, Int v) {
        return u.fitsLong() && Naturals.isBelow(v, Long.MAX_VALUE / 2) ? sweep.placeOf(u.toLong(), v.toLong()) : -1;
    }
}
