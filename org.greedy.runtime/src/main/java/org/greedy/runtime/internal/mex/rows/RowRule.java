package org.greedy.runtime.internal.mex.rows;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.Offset;
import org.greedy.runtime.code.CellFunction;
import org.greedy.runtime.code.Family;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Ticks;
import org.greedy.runtime.internal.clauses.CellFacts;
import org.greedy.runtime.internal.clauses.Cone;
import org.greedy.runtime.internal.clauses.Rule;
import org.greedy.runtime.internal.clauses.Seeds;
import org.greedy.runtime.internal.mex.bands.BandRule;
import org.greedy.runtime.internal.mex.bands.BandTable;
import org.greedy.runtime.internal.mex.bands.LinearForm;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.origins.Place;
import org.greedy.runtime.internal.origins.Plan;
import org.greedy.runtime.internal.periods.RowPeriods;
import org.greedy.runtime.internal.tables.Cell;
import org.greedy.runtime.internal.tables.Table;

/**
 * A greedy rule sorted by how each clause can be run. A set that spells a line differs from the line in one way: it does
 * not see the seeds ahead.
 */
public final class RowRule {
    private static final int LONGEST_LINE_STRIDE = 1024;
    private static final int FARTHEST_SEED = 1 << 22;

    /** A clause on the cell that spells nothing. Commutativity adds the mirror image of each. */
    record Computed(Rule.Clause<CellFunction<Family>> clause, CellFacts facts, boolean isMirrored) {}

    final Seeds seeds;
    final Set<Int> forbidden;
    final Set<Offset> written;
    final List<Computed> computed = new ArrayList<>();

    /** Those that are written, and those that are spelt. */
    private final Map<Offset, Place> offsets;

    /** The clauses among the computed ones that the band kernel can run. */
    private final Map<Computed, List<LinearForm>> linear = new LinkedHashMap<>();

    private final Rule rule;

    public RowRule(Rule rule, Seeds seeds) {
        this.rule = rule;
        this.seeds = seeds;
        forbidden = rule.forbidden().keySet();
        offsets = rule.allOffsets();
        written = Set.copyOf(offsets.keySet());
        for (int i = 0; i < rule.exclusions().size(); i++) {
            add(new Computed(rule.exclusions().get(i), rule.facts().get(i), false));
            if (rule.commutative().isPresent()) {
                add(new Computed(rule.exclusions().get(i), rule.facts().get(i), true));
            }
        }
        // Other rules may have far cells that depend on few others, which the band kernel would not find.
        if (isDense()) {
            computed.forEach(part -> LinearForms.of(part).ifPresent(forms -> linear.put(part, forms)));
        }
    }

    private void add(Computed part) {
        for (Offset offset : part.facts.spelt()) {
            offsets.putIfAbsent(part.isMirrored ? offset.transposed() : offset, part.clause.place());
        }
        if (part.facts.spelt().isEmpty()) {
            computed.add(part);
        }
    }

    List<Offset> offsets() {
        return List.copyOf(offsets.keySet());
    }

    /** Empty if what is spelt makes some cell depend on itself, which is an error only where that cell is read. */
    public Optional<Cone> cone() {
        try {
            return Optional.of(Cone.of(offsets));
        } catch (EvaluationError endless) {
            return Optional.empty();
        }
    }

    /** For a rule that nothing keeps from the band kernel. */
    public BandRule forBands(Cone cone) {
        List<LinearForm> forms =
                linear.values().stream().flatMap(List::stream).distinct().toList();
        return new BandRule(offsets(), cone, seeds, forbidden, forms);
    }

    /** The clauses that rule out the band kernel. */
    public List<Plan.Obstacle> againstBands() {
        Set<Plan.Obstacle> found = new LinkedHashSet<>();
        computed.stream()
                .filter(part -> !linear.containsKey(part))
                .forEach(part -> found.add(new Plan.Obstacle(
                        part.clause.place(),
                        "it depends on the cell and spells no line or step, which rules out the band kernel")));
        offsets.forEach((offset, place) -> {
            if (!BandTable.serves(List.of(offset))) {
                found.add(new Plan.Obstacle(place, offset + " is too long for the band kernel"));
            } else if (!written.contains(offset) && hasSeedAhead(offset)) {
                found.add(new Plan.Obstacle(
                        place,
                        "it spells " + offset + " but does not see the seeds ahead, which rules out the band kernel"));
            }
        });
        return List.copyOf(found);
    }

    private boolean hasSeedAhead(Offset offset) {
        Ticks.ifLong(seeds.listed().size());
        return seeds.isIdempotent() && offset.dx() != offset.dy()
                || seeds.listed().keySet().stream()
                        .anyMatch(seed -> !seed.isFinite() || isOpen(seed.plus(Int.of(-1), offset)));
    }

    private boolean isOpen(Cell cell) {
        return cell.isInQuadrant() && seeds.at(cell.x(), cell.y()) == null;
    }

    /** The clauses that rule out the row kernel. */
    List<Plan.Obstacle> againstRows() {
        Set<Plan.Obstacle> found = new LinkedHashSet<>();
        computed.stream()
                .filter(part -> part.facts.kernel().isEmpty())
                .forEach(part -> found.add(new Plan.Obstacle(
                        part.clause.place(),
                        "its values are not integers made from x, y and a fixed number of cells at linear places,"
                                + " which rules out the row kernel")));
        boolean isTurned = isTurned();
        offsets.forEach((offset, place) -> {
            long stride = Math.max(Math.abs((long) offset.dx()), Math.abs((long) offset.dy()));
            if (stride > LONGEST_LINE_STRIDE && (offset.isLine() || offset.dx() < 0 || offset.dy() < 0)) {
                found.add(new Plan.Obstacle(place, offset + " is too long for the row kernel"));
            } else if (isTurned && offset.dy() < 0) {
                found.add(new Plan.Obstacle(
                        place, "it looks to the right and another part looks down, which rules out the row kernel"));
            }
        });
        rule.seeds().forEach((cell, seed) -> {
            if (!Naturals.isBelow(cell.x().max(cell.y()).max(seed.content()), FARTHEST_SEED)) {
                found.add(new Plan.Obstacle(seed.place(), "it has a number past 2^22, which rules out the row kernel"));
            }
        });
        return List.copyOf(found);
    }

    /** Whether cells look down, so that the table is filled column by column. */
    boolean isTurned() {
        return offsets.keySet().stream().anyMatch(offset -> offset.dx() < 0);
    }

    /** Whether a cell depends on the whole rectangle before it. */
    boolean isDense() {
        return offsets.keySet().containsAll(Cell.ROWS_AND_COLUMNS);
    }

    /** The periods of a table's rows, or of those of its opposite, if they can be proved. */
    Optional<RowPeriods> periods(Table table, boolean ofColumns) {
        List<RowPeriods.Drifting> drifting = new ArrayList<>();
        for (Computed part : computed) {
            boolean swaps = part.isMirrored != ofColumns;
            drifting.add(new RowPeriods.Drifting(
                    swaps ? part.facts.modulusOfX() : part.facts.modulusOfY(),
                    (x, y) -> Context.current()
                            .asClause(() -> part.clause
                                    .place()
                                    .answerFor(() -> part.clause
                                            .content()
                                            .apply(table, swaps ? y : x, swaps ? x : y)
                                            .toList()))));
        }
        return againstRows().isEmpty()
                ? RowPeriods.of(table, ofColumns, offsets(), seeds, forbidden, drifting)
                : Optional.empty();
    }
}
