package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;

/** Reads the cells of tables and the nim values of games. */
final class Cells {
    private static final int FEW_COLUMNS = 16;

    private final Reading reading;
    private final Scope scope;

    Cells(Reading reading) {
        this.reading = reading;
        scope = reading.scope;
    }

    static Symbolic.Table rightDivision(Symbolic.Table table) {
        return new Symbolic.Opposite(new Symbolic.Division(new Symbolic.Opposite(table)));
    }

    Cases<Symbolic> at(Symbolic subject, List<Symbolic> indices) {
        if (indices.size() != (subject instanceof Symbolic.Table ? 2 : reading.games.heapsOf(subject))) {
            return scope.fail("has the wrong number of coordinates");
        }
        return reading.arithmetic.integers(indices).map(position -> {
            scope.requireNatural(position, "has a negative coordinate");
            return new Symbolic.Cell(subject, position);
        });
    }

    Cases<Linear> value(Symbolic.Cell cell) {
        List<Linear> position = cell.position();
        if (cell.subject() instanceof Symbolic.Opposite opposite) {
            return value(new Symbolic.Cell(opposite.table(), Lists.swapped(position)));
        } else if (cell.subject() instanceof Symbolic.Division division) {
            return solution(division.table(), position.get(0), position.get(1));
        } else if (cell.subject() instanceof Symbolic.Isotope isotope) {
            Symbolic.Table table = isotope.table();
            return columnStartingWith(position.get(0), new Symbolic.Opposite(table), table)
                    .then(x -> columnStartingWith(position.get(1), table, table)
                            .then(y -> value(new Symbolic.Cell(table, List.of(x, y)))));
        } else if (cell.subject() instanceof Symbolic.Sum sum) {
            int heaps = reading.games.heapsOf(sum.left());
            return value(new Symbolic.Cell(sum.left(), position.subList(0, heaps)))
                    .then(left -> value(new Symbolic.Cell(sum.right(), position.subList(heaps, position.size())))
                            .then(right -> reading.arithmetic.xor(left, right)));
        }
        Instance instance = instanceOf(cell).orElseThrow();
        return scope.number(Interval.NATURAL, value -> instance.values().has(instance, position, value));
    }

    /**
     * One seed delays a value of the first row by at most one place. So a constant starts one of the first few columns,
     * and those can have automata where the whole greedy table has none.
     */
    private Cases<Linear> columnStartingWith(Linear value, Symbolic.Table oriented, Symbolic.Table table) {
        Cases<Linear> column = solution(oriented, Linear.ZERO, value);
        boolean isGreedy =
                table instanceof Symbolic.Plain plain && plain.instance().values() instanceof MexValues;
        Optional<List<Symbolic>> first =
                Sets.constantsOf(new Symbolic.Range(Linear.ZERO, Optional.of(value.plus(1))), FEW_COLUMNS);
        if (!isGreedy || first.isEmpty()) {
            return column;
        }
        return column.then(y -> {
            scope.ruleOut(Formulas.less(value.plus(1), y), "needs a line that is too far out");
            return scope.each(first.get()).then(reading.arithmetic::integer).where(each -> Formulas.equal(y, each));
        });
    }

    /** The least column in which a row has a value. */
    private Cases<Linear> solution(Symbolic.Table table, Linear row, Linear value) {
        Function<Linear, Formula> has = column -> reading.comparisons
                .equal(new Symbolic.Cell(table, List.of(row, column)), new Symbolic.Whole(value))
                .formula();
        Function<Linear, Formula> anywhere = column ->
                scope.numbers(1).any(own -> Formulas.and(has.apply(own.get(0)), Formulas.equal(own.get(0), column)));
        if (reading.properties.theorems().isQuasigroup(table)) {
            return scope.number(Interval.NATURAL, anywhere);
        }
        scope.ruleOut(Formulas.not(Quantifiers.exists(anywhere)), "needs a quotient that does not exist");
        return scope.number(Interval.NATURAL, column -> Quantifiers.isLeast(column, anywhere));
    }

    private static Optional<Instance> instanceOf(Symbolic.Cell cell) {
        return cell.subject() instanceof Symbolic.Plain table
                ? Optional.of(table.instance())
                : Families.instanceOf(cell.subject());
    }

    boolean hasLevels(Symbolic.Cell cell) {
        return cell.subject() instanceof Symbolic.Opposite opposite
                ? hasLevels(new Symbolic.Cell(opposite.table(), Lists.swapped(cell.position())))
                : instanceOf(cell)
                        .filter(instance ->
                                instance.values() instanceof MexValues mex && mex.hasLevels(cell.position()))
                        .isPresent();
    }

    /** Says that a cell which has levels has this value. */
    Formula level(Symbolic.Cell cell, int level) {
        if (cell.subject() instanceof Symbolic.Opposite opposite) {
            return level(new Symbolic.Cell(opposite.table(), Lists.swapped(cell.position())), level);
        }
        Instance instance = instanceOf(cell).orElseThrow();
        return instance.holds(((MexValues) instance.values()).level(level), cell.position(), List.of());
    }
}
