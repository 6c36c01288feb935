package org.greedy.runtime.internal.mex.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Allowance;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.origins.Plan;
import org.greedy.runtime.internal.periods.PeriodicTable;
import org.greedy.runtime.internal.periods.RowPeriods;
import org.greedy.runtime.internal.tables.PlainTable;
import org.greedy.runtime.internal.tables.Table;

/**
 * A greedy table that the band kernel cannot fill. The row kernel fills a corner once that pays, and every other cell is
 * settled by {@link Mex}. The kernel gives up for good at an error, a guess or a large number, which the plain rule then
 * meets only if a cell that is read depends on it.
 */
public final class RowTable extends PlainTable implements PeriodicTable {
    /** A smaller corner is not worth compiling for. */
    private static final int FEW_CELLS = 1024;

    /** About how many cells the kernel fills in the time that one is settled plainly. */
    private static final int GAIN = 32;

    private static final int LONGEST_SIDE = 1 << 28;

    private final RowRule rule;
    private final boolean isDense;
    private final List<Plan.Obstacle> obstacles;
    private final Optional<RowPeriods> rowPeriods;
    private final Optional<RowPeriods> columnPeriods;
    private volatile Staircase filled;
    private final Memory.Account account = new Memory.Account(() -> filled = null);
    private boolean isFilling;
    private long plainCells;

    /** The least area that has not fitted into memory. */
    private double tooLarge = Double.MAX_VALUE;

    public RowTable(RowRule rule, Supplier<Settler> plain) {
        super(Optional.empty(), plain);
        this.rule = rule;
        isDense = rule.isDense();
        obstacles = new ArrayList<>(rule.againstRows());
        rowPeriods = rule.periods(this, false);
        columnPeriods = rule.periods(this, true);
    }

    @Override
    public List<Plan> plans() {
        return List.of(
                obstacles.isEmpty()
                        ? new Plan("the row kernel", rule.againstBands())
                        : new Plan("one cell at a time", List.copyOf(obstacles)));
    }

    @Override
    public Optional<RowPeriods> rowPeriods() {
        return rowPeriods;
    }

    @Override
    public Optional<RowPeriods> columnPeriods() {
        return columnPeriods;
    }

    private int known(long x, long y) {
        Staircase cells = filled;
        return cells == null ? -1 : cells.get(x, y);
    }

    @Override
    public long small(long x, long y) {
        account.touch();
        int value = known(x, y);
        return value >= 0 ? value : super.small(x, y);
    }

    @Override
    public boolean gather(int[] rows, int[] columns, int[] cells) {
        if (filled == null) {
            return super.gather(rows, columns, cells);
        }
        int missing = 0;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = known(rows[Math.min(i, rows.length - 1)], columns[Math.min(i, columns.length - 1)]);
            missing |= cells[i];
        }
        return missing >= 0;
    }

    @Override
    protected Int cell(Int x, Int y) {
        if (!obstacles.isEmpty() || rule.seeds.at(x, y) != null) {
            return super.cell(x, y);
        }
        Optional<Int> repeated = isDense ? farCell(x, y) : Optional.empty();
        if (repeated.isPresent()) {
            // A period rests on whatever the cells do.
            Table.of(this);
            return repeated.get();
        }
        if (Naturals.isBelow(x.max(y), LONGEST_SIDE)) {
            int row = (int) x.toLong();
            int column = (int) y.toLong();
            if (known(row, column) < 0 && (isDense || (row + 1L) * (column + 1) <= GAIN * ++plainCells)) {
                // A reader that creeps outwards should not come back for each cell.
                fill(row + 1 + margin(row, 0, row), column + 1 + margin(0, column, column));
            }
            int value = known(row, column);
            if (value >= 0) {
                return Int.of(value);
            }
        }
        return super.cell(x, y);
    }

    private int margin(int x, int y, int side) {
        return known(x, y) < 0 ? side / 32 : 0;
    }

    @Override
    public void fill(int rows, int columns) {
        double area = (double) rows * columns;
        if (isFilling || !obstacles.isEmpty() || area < FEW_CELLS || area >= tooLarge) {
            return;
        }
        isFilling = true;
        try {
            account.pinned(() -> Context.current().asClause(() -> extend(rows, columns)));
        } catch (LimitReached limit) {
            Allowance.stopIfSpent();
            tooLarge = area;
        } finally {
            isFilling = false;
        }
    }

    private boolean extend(int rows, int columns) {
        Staircase cells = filled == null ? new Staircase(rule, account) : filled;
        // Whatever is thrown may leave a cell on only some of its lines.
        filled = null;
        try {
            if (!cells.extend(rows, columns)) {
                obstacles.add(new Plan.Obstacle(
                        cells.unfit(),
                        "it met an error, a guess, a large number or a later cell, so the row kernel gave up"));
            }
            filled = cells;
            return true;
        } finally {
            if (filled == null) {
                account.release(Long.MAX_VALUE);
            }
        }
    }
}
