package org.greedy.runtime.internal.mex.bands;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Offset;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.clauses.Cone;
import org.greedy.runtime.internal.clauses.Seeds;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.periods.RowPeriods;
import org.greedy.runtime.internal.tables.Cell;
import org.greedy.runtime.internal.tables.Table;

/** A rule that the kernel can fill: lines and steps, seeds, and forbidden values that are fixed or linear in the cell. */
public final class BandRule {
    private final List<Offset> offsets;
    private final Cone cone;
    private final Seeds seeds;
    private final Map<Long, Long> forbiddenByBand = new HashMap<>();
    private final Map<Long, List<Map.Entry<Cell, Int>>> seedsByBand = new HashMap<>();
    private final Set<Int> forbidden;
    private final List<LinearForm> forms;
    private final boolean symmetric;

    public BandRule(List<Offset> offsets, Cone cone, Seeds seeds, Set<Int> forbidden, List<LinearForm> forms) {
        this.offsets = offsets;
        this.cone = cone;
        this.seeds = seeds;
        this.forbidden = forbidden;
        this.forms = forms;
        for (Int value : forbidden) {
            if (Naturals.orMinusOne(value) >= 0) {
                forbiddenByBand.merge(value.toLong() / Long.SIZE, 1L << value.toLong(), (a, b) -> a | b);
            }
        }
        for (var seed : seeds.listed().entrySet()) {
            if (seed.getValue().fitsLong()) {
                seedsByBand
                        .computeIfAbsent(seed.getValue().toLong() / Long.SIZE, any -> new ArrayList<>())
                        .add(seed);
            }
        }
        Set<Offset> all = new HashSet<>(offsets);
        symmetric = seeds.isSymmetric()
                && offsets.stream().allMatch(offset -> folds(offset, all))
                && forms.stream().allMatch(form -> forms.contains(form.transposed()));
    }

    /** Whether half the table is enough for an offset. The part of a row below the diagonal mirrors a column. */
    private static boolean folds(Offset offset, Set<Offset> offsets) {
        boolean staysAbove = !offset.isLine() || offset.dx() == offset.dy() || offset.dx() + offset.dy() == 1;
        return staysAbove && offset.dx() >= 0 && offset.dy() >= 0 && offsets.contains(offset.transposed());
    }

    /** Whether only the cells with x <= y need to be filled. */
    public boolean isSymmetric() {
        return symmetric;
    }

    public Seeds seeds() {
        return seeds;
    }

    List<Offset> offsets() {
        return offsets;
    }

    List<LinearForm> forms() {
        return forms;
    }

    /** The periods of the rows of a table with this rule, or of those of its opposite, if they can be proved. */
    Optional<RowPeriods> periods(Table table, boolean ofColumns) {
        RowPeriods.Drifting linear = new RowPeriods.Drifting(
                1,
                (x, y) -> ListValue.of(forms.stream()
                        .map(form -> ofColumns ? form.at(y, x) : form.at(x, y))
                        .toArray(Value[]::new)));
        return RowPeriods.of(
                table, ofColumns, offsets, seeds, forbidden, forms.isEmpty() ? List.of() : List.of(linear));
    }

    boolean hasSteps() {
        return offsets.stream().anyMatch(offset -> !offset.isLine());
    }

    Cone cone() {
        return cone;
    }

    long forbiddenIn(int band) {
        return forbiddenByBand.getOrDefault((long) band, 0L);
    }

    /** The most values that anything but a line's earlier cells can exclude from one cell. */
    long otherExclusions() {
        long steps = offsets.stream().filter(offset -> !offset.isLine()).count();
        return forbidden.size()
                + forms.size()
                + seeds.listed().size()
                + (seeds.isIdempotent() ? 2L * offsets.size() : steps);
    }

    /** Visits the seeds whose values lie in a band, wherever they stand. */
    void forEachSeedIn(int band, BiConsumer<Cell, Int> visitor) {
        seedsByBand
                .getOrDefault((long) band, List.of())
                .forEach(seed -> visitor.accept(seed.getKey(), seed.getValue()));
        for (int bit = 0; bit < Long.SIZE && seeds.isIdempotent(); bit++) {
            Int k = Int.of((long) band * Long.SIZE + bit);
            visitor.accept(new Cell(k, k), k);
        }
    }
}
