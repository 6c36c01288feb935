package org.greedy.runtime.internal.mex.bands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.origins.Plan;
import org.greedy.runtime.internal.periods.PeriodicTable;
import org.greedy.runtime.internal.periods.RowPeriods;
import org.greedy.runtime.internal.tables.Table;

/**
 * A table of lines, steps, seeds and fixed or linear forbidden values, filled a rectangle at a time by the band kernel. A cell
 * outside what is filled doubles a rectangle, or starts another where that would be wasteful: a long row and a long
 * column do not make a square. A cell far along a row or a column is found by a proved period, if there is one.
 *
 * <p>An offset with a coordinate past 1,024 is left to the plain table, unless it is a step up or left of at most 2^18.
 */
public final class BandTable extends Table implements PeriodicTable {
    private static final int LONGEST_OFFSET = 1024;
    private static final int LONGEST_STEP = 1 << 18;
    private static final int LEAST_SIDE = 16;
    private static final int MOST_GRIDS = 4;

    private final BandRule rule;
    private final Optional<RowPeriods> rowPeriods;
    private final Optional<RowPeriods> columnPeriods;

    /** The rectangles that are filled, newest first. */
    private volatile Grid[] grids = {};

    private final Memory.Account account = new Memory.Account(() -> grids = new Grid[0]);

    public BandTable(BandRule rule) {
        super(Optional.empty());
        this.rule = rule;
        rowPeriods = rule.periods(this, false);
        columnPeriods = rule.isSymmetric() ? rowPeriods : rule.periods(this, true);
    }

    @Override
    public Optional<RowPeriods> rowPeriods() {
        return rowPeriods;
    }

    @Override
    public Optional<RowPeriods> columnPeriods() {
        return columnPeriods;
    }

    @Override
    public List<Plan> plans() {
        return List.of(Plan.of("the band kernel"));
    }

    /** A cell that needs no filling: a seed, or one that a period gives. */
    private Optional<Int> given(Int x, Int y) {
        return Optional.ofNullable(rule.seeds().at(x, y)).or(() -> farCell(x, y));
    }

    /** A line that strides very far has so many parallels that their words would outweigh the table. */
    public static boolean serves(List<Offset> neighbourhood) {
        return neighbourhood.stream().allMatch(offset -> {
            int longest = Math.max(Math.abs(offset.dx()), Math.abs(offset.dy()));
            boolean isPlainStep = !offset.isLine() && offset.dx() >= 0 && offset.dy() >= 0;
            return longest <= (isPlainStep ? LONGEST_STEP : LONGEST_OFFSET);
        });
    }

    @Override
    protected Int cell(Int x, Int y) {
        Optional<Int> given = given(x, y);
        if (given.isPresent()) {
            return given.get();
        }
        Memory.require((Naturals.estimate(x) + 1) * (Naturals.estimate(y) + 1));
        return Int.of(small(x.toLong(), y.toLong()));
    }

    @Override
    public long small(long x, long y) {
        account.touch();
        for (Grid grid : grids) {
            int value = grid.covers(x, y) ? grid.get((int) x, (int) y) : -1;
            if (value >= 0) {
                return value;
            }
        }
        Optional<Int> given = given(Int.of(x), Int.of(y));
        if (given.isPresent()) {
            return Naturals.orMinusOne(given.get());
        }
        Memory.require((x + 1.0) * (y + 1.0));
        return grow(Naturals.length(Int.of(x + 1)), Naturals.length(Int.of(y + 1)))
                .get((int) x, (int) y);
    }

    @Override
    public boolean gather(int[] rows, int[] columns, int[] cells) {
        Grid[] filled = grids;
        if (filled.length == 0) {
            return super.gather(rows, columns, cells);
        }
        account.touch();
        int missing = 0;
        for (int i = 0; i < cells.length; i++) {
            int x = rows[Math.min(i, rows.length - 1)];
            int y = columns[Math.min(i, columns.length - 1)];
            cells[i] = (x | y) >= 0 && filled[0].covers(x, y) ? filled[0].get(x, y) : -1;
            missing |= cells[i];
        }
        return missing >= 0;
    }

    private Grid grow(int rows, int columns) {
        boolean swap = rule.isSymmetric() && rows > columns;
        int height = swap ? columns : rows;
        int width = swap ? rows : columns;
        Schedule least = new Schedule(rule, height, width);
        for (Grid grid : grids) {
            double taller = height <= grid.rows() ? grid.rows() : Math.max(height, 2.0 * grid.rows());
            double wider = width <= grid.columns() ? grid.columns() : Math.max(width, 2.0 * grid.columns());
            double fair = 4.0 * grid.rows() * grid.columns() + 2.0 * height * width;
            if (taller * wider <= fair
                    && taller * wider <= Memory.capacity() / 8.0
                    && Math.max(taller, wider) < 1 << 30) {
                return fill(roomier(least, (int) taller, (int) wider));
            }
        }
        return fill(width < LEAST_SIDE && height < LEAST_SIDE ? roomier(least, LEAST_SIDE, LEAST_SIDE) : least);
    }

    private Schedule roomier(Schedule least, int rows, int columns) {
        try {
            Schedule schedule = new Schedule(rule, rows, columns);
            return Grid.bytesFor(schedule) <= Memory.capacity() / 2 ? schedule : least;
        } catch (LimitReached tooLarge) {
            return least;
        }
    }

    @Override
    public void fill(int rows, int columns) {
        gridFor(rows, columns);
    }

    /** Fills a corner, and on the way tells the watcher how many of its first rows are final; in the end, all. */
    public void fill(int rows, int columns, ObjIntConsumer<Grid> watcher) {
        watcher.accept(filled(rows, columns).orElseGet(() -> fill(new Schedule(rule, rows, columns), watcher)), rows);
    }

    /** Whether {@link Grid#read(int, char[][])} serves for a corner. Asking fills nothing. */
    public boolean hasShortCells(int rows, int columns) {
        Schedule schedule =
                filled(rows, columns).map(Grid::schedule).orElseGet(() -> new Schedule(rule, rows, columns));
        Int ceiling = Int.of(schedule.largestValue());
        return Grid.widthFor(schedule) == Character.BYTES
                && withSeeds(ceiling, rows, columns).equals(ceiling);
    }

    private Grid gridFor(int rows, int columns) {
        return filled(rows, columns).orElseGet(() -> fill(new Schedule(rule, rows, columns)));
    }

    private Optional<Grid> filled(int rows, int columns) {
        return Stream.of(grids)
                .filter(grid -> grid.covers(rows - 1, columns - 1))
                .findFirst();
    }

    private Grid fill(Schedule schedule) {
        return fill(schedule, (grid, rows) -> {});
    }

    private Grid fill(Schedule schedule, ObjIntConsumer<Grid> watcher) {
        long bytes = Grid.bytesFor(schedule);
        long scratch = Bands.bytesFor(schedule);
        Memory.require(bytes + scratch);
        List<Grid> kept = new ArrayList<>();
        long room = Memory.capacity() / 2 - bytes - scratch;
        for (Grid grid : grids) {
            room -= grid.bytes();
            if (room > 0 && kept.size() < MOST_GRIDS - 1 && !schedule.covers(grid.rows() - 1, grid.columns() - 1)) {
                kept.add(grid);
            } else {
                account.release(grid.bytes());
            }
        }
        grids = kept.toArray(Grid[]::new);
        account.reserve(bytes + scratch);
        long unused = bytes + scratch;
        try {
            Grid grid = account.pinned(() -> Bands.fill(schedule, watcher));
            kept.add(0, grid);
            grids = kept.toArray(Grid[]::new);
            unused = scratch;
            return grid;
        } finally {
            account.release(unused);
        }
    }

    @Override
    public void read(int firstRow, int[][] rows) {
        gridFor(firstRow + rows.length, rows[0].length).read(firstRow, rows);
    }

    @Override
    protected Optional<RowReader> rowReader(int rows, int columns) {
        return Optional.of(gridFor(rows, columns)::read);
    }

    @Override
    public Optional<Int> ceiling(int rows, int columns) {
        return Optional.of(withSeeds(Int.of(gridFor(rows, columns).ceiling()), rows, columns));
    }

    private Int withSeeds(Int largestMex, int rows, int columns) {
        Int ceiling = largestMex;
        for (var seed : rule.seeds().listed().entrySet()) {
            if (Naturals.isBelow(seed.getKey().x(), rows)
                    && Naturals.isBelow(seed.getKey().y(), columns)) {
                ceiling = ceiling.max(seed.getValue());
            }
        }
        return ceiling;
    }
}
