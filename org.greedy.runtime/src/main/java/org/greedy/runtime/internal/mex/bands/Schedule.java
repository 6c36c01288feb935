package org.greedy.runtime.internal.mex.bands;

import java.util.List;
import java.util.stream.IntStream;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.clauses.Cone;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.tables.Cell;

/**
 * The cells that a corner depends on, laid out in passes. A cell (x, y) is number v of pass u, by a change of
 * coordinates under which every neighbour lies in an earlier pass, or earlier in the same one. A pass is a row or a
 * column unless offsets point both down and right; then it is a slanted line. A symmetric rule needs only the half of
 * the cells above the diagonal.
 */
public final class Schedule {
    private static final int MOST_PASSES = 1 << 27;

    final BandRule rule;
    final int rows;
    final int columns;
    final Cone.Weights toU;
    final Cone.Weights toV;
    final int passes;

    /** The v of each pass's first cell. */
    final long[] first;

    /** The number of kept cells before each pass, and at the end of all. Only a step reads any past the corner. */
    final long[] start;

    private final int[] lengths;
    private long cells;

    /** The corner of a symmetric table is taken with no more rows than columns. */
    public Schedule(BandRule rule, int rowCount, int columnCount) {
        this.rule = rule;
        rows = rule.isSymmetric() ? Math.min(rowCount, columnCount) : rowCount;
        columns = rule.isSymmetric() ? Math.max(rowCount, columnCount) : columnCount;
        Cone cone = rule.cone();
        boolean byRows = cone.flattest().equals(Cone.Weights.ROWS);
        boolean byColumns = cone.steepest().equals(Cone.Weights.COLUMNS);
        Cone.Weights[] basis;
        if (byRows && (!byColumns || rows <= columns)) {
            basis = new Cone.Weights[] {Cone.Weights.ROWS, Cone.Weights.COLUMNS};
        } else {
            basis = byColumns ? new Cone.Weights[] {Cone.Weights.COLUMNS, Cone.Weights.ROWS} : slanted(cone);
        }
        toU = basis[0];
        toV = basis[1];
        long count = toU.of(rows - 1, columns - 1) + 1;
        Memory.require(Math.max((double) rows * columns / 2, count > MOST_PASSES ? Double.MAX_VALUE : 64.0 * count));
        passes = (int) count;
        first = new long[passes];
        start = new long[passes + 1];
        lengths = new int[passes];
        measurePasses(cone, (byRows || byColumns) && !rule.hasSteps() ? toV.of(rows, columns) : Long.MAX_VALUE);
    }

    /** The simplest weights inside a cone, by descending the Stern-Brocot tree. A parent completes them to a basis. */
    private static Cone.Weights[] slanted(Cone cone) {
        Cone.Weights flat = Cone.Weights.ROWS;
        Cone.Weights steep = Cone.Weights.COLUMNS;
        while (true) {
            Cone.Weights mediant = new Cone.Weights(flat.x() + steep.x(), flat.y() + steep.y());
            if (!cone.flattest().isFlatterThan(mediant)) {
                flat = mediant;
            } else if (!mediant.isFlatterThan(cone.steepest())) {
                steep = mediant;
            } else {
                return new Cone.Weights[] {mediant, steep};
            }
        }
    }

    /** A cell is needed if it is in the quadrant and outweighs the corner's last under neither extreme of the cone. */
    private void measurePasses(Cone cone, long keptBelow) {
        long determinant = toU.x() * toV.y() - toU.y() * toV.x();
        List<Cone.Weights> sides =
                List.of(new Cone.Weights(-1, 0), new Cone.Weights(0, -1), cone.flattest(), cone.steepest());
        Meter meter = Meter.current();
        for (int u = 0; u < passes; u++) {
            meter.tick();
            long low = rule.isSymmetric() ? u : Long.MIN_VALUE;
            long high = Long.MAX_VALUE;
            for (Cone.Weights side : sides) {
                long perU = determinant * side.of(toV.y(), -toV.x());
                long perV = determinant * side.of(-toU.y(), toU.x());
                long slack = Math.max(0, side.of(rows - 1, columns - 1)) - perU * u;
                if (perV > 0) {
                    high = Math.min(high, Math.floorDiv(slack, perV));
                } else if (perV < 0) {
                    low = Math.max(low, -Math.floorDiv(slack, -perV));
                }
            }
            first[u] = low;
            lengths[u] = Naturals.length(Int.of(Math.max(0, high - low + 1)));
            cells += lengths[u];
            start[u + 1] = start[u] + Math.max(0, Math.min(high + 1, keptBelow) - low);
        }
    }

    public boolean covers(long x, long y) {
        return x < rows && y < columns || rule.isSymmetric() && y < rows && x < columns;
    }

    boolean hasRowsAsPasses() {
        return toU.equals(Cone.Weights.ROWS);
    }

    int length(int u) {
        return lengths[u];
    }

    int keptLength(int u) {
        return (int) (start[u + 1] - start[u]);
    }

    long cells() {
        return cells;
    }

    long keptCells() {
        return start[passes];
    }

    /** The number of a cell in its pass, or -1 if it is not one of the schedule. */
    int placeOf(long u, long v) {
        if (u < 0 || u >= passes) {
            return -1;
        }
        long place = v - first[(int) u];
        return place >= 0 && place < lengths[(int) u] ? (int) place : -1;
    }

    /** The number of a cell among those that are kept, or -1. */
    long indexOf(long u, long v) {
        int place = placeOf(u, v);
        return place >= 0 && place < keptLength((int) u) ? start[(int) u] + place : -1;
    }

    /** The index of a cell that may have been folded across the diagonal. */
    long foldedIndexOf(long u, long v) {
        return rule.isSymmetric() && v < u ? indexOf(v, u) : indexOf(u, v);
    }

    Int u(Cell cell) {
        return far(cell.x()).times(toU.x()).plus(far(cell.y()).times(toU.y()));
    }

    Int v(Cell cell) {
        return far(cell.x()).times(toV.x()).plus(far(cell.y()).times(toV.y()));
    }

    /** A seed past omega acts on its row or column as one does that lies past every schedule. */
    private static Int far(Int coordinate) {
        return coordinate.isFinite() ? coordinate : Int.of(Long.MAX_VALUE);
    }

    /** An offset in the coordinates (u, v). */
    Offset turned(Offset offset) {
        return new Offset(
                Math.toIntExact(toU.of(offset.dx(), offset.dy())),
                Math.toIntExact(toV.of(offset.dx(), offset.dy())),
                offset.isLine());
    }

    /** A form in the coordinates (u, v). */
    LinearForm turned(LinearForm form) {
        long determinant = toU.x() * toV.y() - toU.y() * toV.x();
        return new LinearForm(
                determinant * (form.a() * toV.y() - form.b() * toV.x()),
                determinant * (form.b() * toU.x() - form.a() * toU.y()),
                form.c());
    }

    /** No mex exceeds the number of values that can be excluded from a cell. Only the kept cells count. */
    long largestValue() {
        long longestPass =
                IntStream.range(0, passes).map(this::keptLength).max().orElseThrow();
        long excluded = rule.otherExclusions();
        for (Offset offset : rule.offsets()) {
            Offset line = turned(offset);
            if (line.isLine()) {
                excluded += line.dx() == 0 ? (longestPass - 1) / line.dy() : (passes - 1) / line.dx();
            }
        }
        return rule.seeds().isIdempotent() ? Math.max(excluded, passes) : excluded;
    }
}
