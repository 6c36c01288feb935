package org.greedy.runtime.internal.periods;

import java.util.Optional;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.clauses.Rule;
import org.greedy.runtime.internal.numbers.Ordinals;
import org.greedy.runtime.internal.tables.Opposite;
import org.greedy.runtime.internal.tables.Table;

/** A table that may be able to prove that its rows and its columns repeat. */
public interface PeriodicTable {
    /** Empty where there is no proof that the rows repeat. */
    Optional<RowPeriods> rowPeriods();

    /** Empty where there is no proof that the columns repeat. */
    Optional<RowPeriods> columnPeriods();

    /** A cell by a proved period, if it lies so far along its row or column that a proof may pay. */
    default Optional<Int> farCell(Int x, Int y) {
        Int near = x.min(y);
        Int far = x.max(y);
        return RowPeriods.isFar(near, far)
                ? (far == y ? rowPeriods() : columnPeriods()).flatMap(periods -> periods.cell(near, far))
                : Optional.empty();
    }

    /** The least period of a row of any table, proved. */
    static Period periodOfRow(Table table, Int x) {
        if (table.isFinite()) {
            throw new EvaluationError(
                    "not-infinite", "only the rows of an infinite algebra have periods, and " + table + " is finite");
        }
        table.requireElement(Ordinals.requireFinite(x), "row");
        if (Rule.isNimSum(table)) {
            return Period.ofNimSum(x);
        }
        return rowPeriodsOf(table)
                .orElseThrow(() -> new LimitReached("no proof of a period is known for " + table
                        + ": there is one for lines and steps that point up or left, with finitely many seeds,"
                        + " and any forbid that is linear or periodic in the cell and reads no cell"))
                .of(x);
    }

    private static Optional<RowPeriods> rowPeriodsOf(Table table) {
        if (table instanceof Opposite && table.opposite() instanceof PeriodicTable original) {
            return original.columnPeriods();
        }
        return table instanceof PeriodicTable periodic ? periodic.rowPeriods() : Optional.empty();
    }
}
