package org.greedy.runtime.internal.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.greedy.runtime.Offset;
import org.greedy.runtime.internal.clauses.Cone;
import org.greedy.runtime.internal.clauses.Rule;
import org.greedy.runtime.internal.clauses.Seeds;
import org.greedy.runtime.internal.mex.Mex;
import org.greedy.runtime.internal.mex.bands.BandTable;
import org.greedy.runtime.internal.mex.rows.RowRule;
import org.greedy.runtime.internal.mex.rows.RowTable;
import org.greedy.runtime.internal.origins.Place;
import org.greedy.runtime.internal.tables.PlainTable;
import org.greedy.runtime.internal.tables.Table;

/**
 * Picks the fastest method that serves an algebra's clauses: a search if there is an order, a closed form for a ring, a
 * formula, the band kernel, the row kernel, or else {@link Mex} one cell at a time. Past omega, {@link Blocks} moves each block to the
 * origin and asks here again.
 */
public final class Planner {
    private Planner() {}

    /** The table that the clauses describe. No cell is computed yet. */
    public static Table tableOf(Rule rule) {
        if (rule.formula().isPresent() && rule.greedy().isPresent()) {
            throw rule.formula()
                    .get()
                    .place()
                    .error("value-with-mex", "an algebra with a value clause cannot also have mex or forbid");
        }
        Table table = plan(rule);
        table.define(rule, rule.goesPastOmega() ? Optional.of(new Blocks(rule)) : Optional.empty());
        return table;
    }

    private static Table plan(Rule rule) {
        if (rule.order().isPresent()) {
            return new FiniteRule(rule).leastTable();
        }
        if (!rule.requirements().isEmpty()) {
            return GreedyRings.tableOf(rule);
        }
        return rule.formula().isPresent() ? FormulaTables.tableOf(rule) : greedyTable(rule);
    }

    private static Table greedyTable(Rule rule) {
        Map<Offset, Place> offsets = rule.allOffsets();
        List<Offset> neighbourhood = List.copyOf(offsets.keySet());
        Cone cone = Cone.of(offsets);
        Seeds seeds = new Seeds(rule, neighbourhood);
        Supplier<PlainTable.Settler> plain = () -> new Mex(rule, neighbourhood, seeds);
        RowRule sorted = new RowRule(rule, seeds);
        Optional<Cone> whole = rule.exclusions().isEmpty() ? Optional.of(cone) : sorted.cone();
        if (whole.isEmpty()) {
            return new PlainTable(Optional.empty(), plain);
        }
        return sorted.againstBands().isEmpty()
                ? new BandTable(sorted.forBands(whole.get()))
                : new RowTable(sorted, plain);
    }
}
