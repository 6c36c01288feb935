package org.greedy.runtime.internal.algebras;

import java.util.List;
import java.util.function.Function;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.Truth;
import org.greedy.runtime.code.Law;
import org.greedy.runtime.code.Term;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.values.Place;
import org.greedy.runtime.internal.values.Texts;

/** Makes the table of an algebra that has a value clause. */
final class Formulas {
    private final Rule rule;
    private final Rule.Clause<Rule.Formula> clause;
    private final Seeds seeds;

    private Formulas(Rule rule) {
        this.rule = rule;
        clause = rule.formula.orElseThrow();
        seeds = new Seeds(rule, List.of());
    }

    static Table tableOf(Rule rule) {
        Formulas formulas = new Formulas(rule);
        Table table = formulas.clause.content().isRecursive()
                ? new PlainTable(rule.order, () -> (self, x, y, account) -> formulas.cell(self, x, y))
                : new FormulaTable(rule.order, (x, y) -> Context.current().asClause(() -> formulas.cell(null, x, y)));
        if (table.isFinite()) {
            formulas.verify(table);
        }
        return table;
    }

    /** The table itself is null for a formula that does not read it. */
    private Int cell(Table self, Int x, Int y) {
        Int seed = seeds.at(x, y);
        if (seed != null) {
            return seed;
        }
        Int value = clause.content().function().apply(self, x, y);
        if (value.signum() < 0 || rule.order.isPresent() && value.compareTo(rule.order.get()) >= 0) {
            String range = rule.order
                    .map(order -> "an algebra of order " + order + " holds 0 to " + order.minus(1))
                    .orElse("a cell cannot be negative");
            throw clause.place()
                    .error(
                            "value-out-of-range",
                            "cell " + Texts.cell(x, y) + " comes to " + Texts.brief(value) + ", but " + range);
        }
        if (rule.order.isEmpty() && rule.commutative.isPresent()) {
            Int mirrored = clause.content().function().apply(self == null ? null : self.opposite(), y, x);
            if (!mirrored.equals(value)) {
                throw noTable(
                        "commutative",
                        "cell " + Texts.cell(x, y) + " comes to " + Texts.brief(value) + " and cell " + Texts.cell(y, x)
                                + " to " + Texts.brief(mirrored),
                        rule.commutative.get());
            }
        }
        return value;
    }

    /** A formula leaves a finite table no choice, so each requirement either holds or leaves no table. */
    private void verify(Table table) {
        Term x = Term.variable("x");
        Term y = Term.variable("y");
        rule.idempotent.ifPresent(place -> verify(table, "idempotent", Law.of(x.times(x), x)::holdsIn, place));
        rule.commutative.ifPresent(
                place -> verify(table, "commutative", Law.of(x.times(y), y.times(x))::holdsIn, place));
        for (var requirement : rule.requirements) {
            verify(table, requirement.content().name(), requirement.content().property(), requirement.place());
        }
    }

    private static void verify(Table table, String name, Function<Algebra, Truth> property, Place place) {
        Claim claim = Claim.of(property.apply(table));
        if (!claim.test()) {
            throw noTable(
                    name, claim.reason() == null ? "that fails" : claim.reason().describe(), place);
        }
    }

    private static EvaluationError noTable(String property, String why, Place place) {
        return place.error("no-table", "there is no table with this value clause that is " + property + ": " + why);
    }
}
