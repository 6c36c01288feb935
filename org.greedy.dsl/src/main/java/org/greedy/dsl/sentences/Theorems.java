package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.greedy.proof.Proof;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;

/**
 * What follows from the shape of a mex rule, for all values of its parameters and with no automaton for its cells. Each
 * theorem has premises about the rule, which become sentences of the proof. False says only that no theorem applies.
 */
final class Theorems {
    private static final String RICE =
            "Rice, \"Greedy Quasigroups and Greedy Algebras with Applications to Combinatorial Games\"";

    private final Scope scope;

    Theorems(Scope scope) {
        this.scope = scope;
    }

    private static String nameOf(Symbolic.Table table) {
        if (table instanceof Symbolic.Opposite opposite) {
            return "opposite(" + nameOf(opposite.table()) + ")";
        } else if (table instanceof Symbolic.Division division) {
            return "leftDivision(" + nameOf(division.table()) + ")";
        } else if (table instanceof Symbolic.Isotope isotope) {
            return "loopIsotope(" + nameOf(isotope.table()) + ")";
        }
        Family family = ((Symbolic.Plain) table).instance().family();
        return family.rule() instanceof GameRules.Moves ? "grundy(" + family.name() + ")" : family.name();
    }

    private boolean shows(String statement, Formula premises, String source, String... checks) {
        return scope.reliesOn(
                premises,
                Optional.of(new Proof.Lemma(
                        Proof.Method.SHAPE, statement, List.of(checks), Optional.of(source), Optional.empty())));
    }

    private Optional<MexRule> ruleOf(Symbolic.Table table) {
        if (table instanceof Symbolic.Opposite opposite) {
            return ruleOf(opposite.table()).map(MexRule::transposed);
        } else if (table instanceof Symbolic.Division division) {
            return ruleOf(division.table()).flatMap(rule -> conjugate(rule, division));
        }
        return table instanceof Symbolic.Plain plain && plain.instance().values() instanceof MexValues mex
                ? Optional.of(mex.ruleOf(plain.instance()))
                : Optional.empty();
    }

    /** The triples (x, y, xy) are chosen greedily so that no two share two coordinates, which treats the three alike. */
    private Optional<MexRule> conjugate(MexRule rule, Symbolic.Division division) {
        boolean applies = isQuasigroup(division.table())
                && shows(
                        nameOf(division)
                                + " is the greedy table of rows and columns whose seeds have column and value exchanged",
                        agree(rule, ofRowsAndColumns(rule.fixed())),
                        RICE + ", Theorem 5.7.8",
                        "a cell sees just its row and its column, and avoids just their seeds");
        return Optional.of(ofRowsAndColumns(
                        (cell, value) -> rule.fixed().has(List.of(cell.get(0), value), cell.get(1))))
                .filter(any -> applies);
    }

    private static MexRule ofRowsAndColumns(MexRule.Entries seeds) {
        MexRule.Pairs sees =
                (from, to) -> Formulas.or(isLeftOf(to, from), isLeftOf(Lists.swapped(to), Lists.swapped(from)));
        return new MexRule(
                2,
                List.of(sees),
                (from, to) -> Formulas.FALSE,
                seeds,
                (cell, value) -> TableRules.isReserved(sees, seeds, cell, value));
    }

    private static Formula isLeftOf(List<Linear> earlier, List<Linear> later) {
        return Formulas.and(Formulas.equal(earlier.get(0), later.get(0)), Formulas.less(earlier.get(1), later.get(1)));
    }

    /** A cell that nothing constrains counts as fixed at 0. */
    private static Formula agree(MexRule left, MexRule right) {
        BiFunction<MexRule, List<Linear>, Formula> isZero = (rule, cell) -> Formulas.not(Formulas.or(
                rule.isFixed(cell), rule.forbidden().has(cell, Linear.ZERO), rule.reaches(cell, any -> Formulas.TRUE)));
        Function<MexRule, MexRule.Entries> fixed = rule -> (cell, value) -> Formulas.or(
                rule.fixed().has(cell, value),
                Formulas.and(Formulas.equal(value, Linear.ZERO), isZero.apply(rule, cell)));
        return Formulas.not(Quantifiers.exists(
                2,
                cell -> Formulas.or(
                        Quantifiers.exists(value -> Formulas.differ(
                                fixed.apply(left).has(cell, value),
                                fixed.apply(right).has(cell, value))),
                        Formulas.and(
                                Formulas.or(
                                        Quantifiers.exists(
                                                2,
                                                to -> Formulas.differ(
                                                        left.isOption(cell, to), right.isOption(cell, to))),
                                        Quantifiers.exists(value -> Formulas.differ(
                                                left.forbidden().has(cell, value),
                                                right.forbidden().has(cell, value)))),
                                Formulas.not(Quantifiers.exists(
                                        value -> fixed.apply(left).has(cell, value)))))));
    }

    boolean areEqual(Symbolic.Table left, Symbolic.Table right) {
        if (left.equals(right)) {
            return true;
        }
        return ruleOf(left)
                .flatMap(first -> ruleOf(right).map(second -> agree(first, second)))
                .filter(premises -> shows(
                        nameOf(left) + " and " + nameOf(right) + " are one table",
                        premises,
                        "Induction on the cell",
                        "their rules fix the same cells, and elsewhere see the same cells and forbid the same values"))
                .isPresent();
    }

    boolean isCommutative(Symbolic.Table table) {
        if (table instanceof Symbolic.Isotope isotope) {
            return isCommutative(isotope.table());
        }
        return ruleOf(table)
                .filter(rule -> shows(
                        nameOf(table) + " is commutative",
                        agree(rule, rule.transposed()),
                        "Induction on the cell",
                        "its rule equals its transpose"))
                .isPresent();
    }

    boolean isIdempotent(Symbolic.Table table) {
        return ruleOf(table)
                .filter(rule -> shows(
                        nameOf(table) + " is idempotent",
                        Quantifiers.forall(1, x -> rule.fixed().has(List.of(x.get(0), x.get(0)), x.get(0))),
                        "The definition of a seed",
                        "each cell (x, x) has the seed x"))
                .isPresent();
    }

    boolean isLatin(Symbolic.Table table) {
        return table instanceof Symbolic.Plain
                ? ruleOf(table)
                        .filter(rule -> shows(
                                nameOf(table) + " is latin",
                                Formulas.and(repeatsInNoRow(rule), repeatsInNoRow(rule.transposed())),
                                "The definition of the mex",
                                "a cell without a seed sees the earlier cells of its row and its column",
                                "no earlier cell there can have the value of a seed"))
                        .isPresent()
                : table instanceof Symbolic.Opposite opposite ? isLatin(opposite.table()) : isQuasigroup(table);
    }

    private static Formula repeatsInNoRow(MexRule rule) {
        return Formulas.not(Quantifiers.exists(3, v -> {
            List<Linear> earlier = v.subList(0, 2);
            List<Linear> later = List.of(v.get(0), v.get(2));
            Formula mayRepeatSeed = Quantifiers.exists(value -> Formulas.and(
                    rule.fixed().has(later, value),
                    Formulas.or(
                            rule.fixed().has(earlier, value),
                            Formulas.not(Formulas.or(
                                    rule.isFixed(earlier), rule.forbidden().has(earlier, value))))));
            return Formulas.and(
                    isLeftOf(earlier, later),
                    Formulas.or(
                            mayRepeatSeed,
                            Formulas.not(Formulas.or(rule.isFixed(later), rule.isOption(later, earlier)))));
        }));
    }

    /** The conjugates and the loop isotope of a quasigroup are quasigroups. */
    boolean isQuasigroup(Symbolic.Table table) {
        if (table instanceof Symbolic.Opposite opposite) {
            return isQuasigroup(opposite.table());
        } else if (table instanceof Symbolic.Division division) {
            return isQuasigroup(division.table());
        } else if (table instanceof Symbolic.Isotope isotope) {
            return isQuasigroup(isotope.table());
        }
        return isLatin(table)
                && ruleOf(table)
                        .filter(
                                rule -> shows(
                                        "Every value reaches every row and every column of " + nameOf(table),
                                        Formulas.and(fillsRows(rule), fillsRows(rule.transposed())),
                                        "A value that a row lacks is excluded from only finitely many of its cells, and the others cannot all be smaller",
                                        "no cell sees a later row or a later column",
                                        "only finitely many cells of a row see any one cell of another, and so for columns",
                                        "a row or a column has finitely many seeds, and forbids each value in finitely many cells"))
                        .isPresent();
    }

    private static Formula fillsRows(MexRule rule) {
        return Formulas.not(Formulas.or(
                Quantifiers.exists(2, from -> rule.reaches(from, to -> Formulas.less(from.get(0), to.get(0)))),
                Quantifiers.exists(
                        3,
                        v -> Formulas.and(
                                Formulas.less(v.get(0), v.get(2)),
                                Quantifiers.infinitelyMany(y -> rule.isOption(List.of(v.get(2), y), v.subList(0, 2))))),
                Quantifiers.exists(
                        2,
                        v -> Quantifiers.infinitelyMany(y -> Formulas.or(
                                rule.isFixed(List.of(v.get(0), y)),
                                rule.forbidden().has(List.of(v.get(0), y), v.get(1)))))));
    }
}
