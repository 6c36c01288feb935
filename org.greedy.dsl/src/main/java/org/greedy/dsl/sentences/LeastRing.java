package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;

/**
 * The least multiplication that makes a ring over nim addition with the unit 1. The unit and distributivity force some
 * cells from earlier ones. So a ring whose other cells are all 0 is the least: no ring can be less where they first differ.
 */
final class LeastRing {
    private static final Linear ONE = Linear.of(1);

    private LeastRing() {}

    static void requireNimSum(Reading reading, Symbolic.Table addition) {
        reading.scope.ruleOut(
                reading.scope
                        .numbers(2)
                        .any(cell -> reading.cells
                                .value(new Symbolic.Cell(addition, cell))
                                .any(sum -> Formulas.not(Formulas.xor(cell.get(0), cell.get(1), sum)))),
                "has another addition than NimSum");
    }

    static Values of(Reading reading, Family family) {
        List<Variable> own = Stream.of("x", "y", "value").map(Variable::new).toList();
        Relation.Unknown product =
                new Relation.Unknown(family.name() + "[x, y]", Lists.joined(family.parameters(), own), true, self -> {
                    MexRule.Entries times = (cell, value) -> family.general().holds(self, cell, value);
                    MexRule.Entries opposite = (cell, value) -> times.has(Lists.swapped(cell), value);
                    List<Linear> cell = Linear.of(own.subList(0, 2));
                    Linear value = Linear.of(own.get(2));
                    return Lists.joined(
                            MexValues.lawsOfFunction(self, Formulas.TRUE),
                            List.of(
                                    new Relation.Law(
                                            "a cell is 0 unless the unit or a sum of earlier factors forces it",
                                            Formulas.and(
                                                    times.has(cell, value),
                                                    Formulas.less(Linear.ZERO, value),
                                                    isFree(cell.get(0)),
                                                    isFree(cell.get(1)))),
                                    new Relation.Law(
                                            "1 is its unit",
                                            Formulas.or(Stream.of(times, opposite)
                                                    .map(side -> Formulas.not(
                                                            side.has(List.of(ONE, cell.get(0)), cell.get(0))))
                                                    .toList())),
                                    new Relation.Law(
                                            "it distributes over xor on both sides",
                                            Formulas.or(failsToDistribute(times), failsToDistribute(opposite))),
                                    new Relation.Law(
                                            "it is associative",
                                            Quantifiers.exists(
                                                    6,
                                                    v -> Formulas.and(
                                                            times.has(v.subList(0, 2), v.get(3)),
                                                            times.has(v.subList(1, 3), v.get(4)),
                                                            times.has(List.of(v.get(3), v.get(2)), v.get(5)),
                                                            Formulas.not(times.has(
                                                                    List.of(v.get(0), v.get(4)), v.get(5))))))));
                });
        String source = "A ring is the least if each cell is 0 or is forced by earlier cells";
        return new Values.Graph(reading.families.register(
                product,
                new Subject(family.site(), family.parameters(), Optional.empty(), OptionalInt.empty(), source)));
    }

    /** Says that a factor is neither the unit nor the sum of two smaller ones. */
    private static Formula isFree(Linear factor) {
        return Formulas.not(Formulas.or(
                Formulas.equal(factor, ONE),
                Quantifiers.exists(
                        2,
                        parts -> Formulas.and(
                                Formulas.xor(parts.get(0), parts.get(1), factor),
                                Formulas.less(parts.get(0), factor),
                                Formulas.less(parts.get(1), factor)))));
    }

    private static Formula failsToDistribute(MexRule.Entries times) {
        return Quantifiers.exists(
                7,
                v -> Formulas.and(
                        Formulas.xor(v.get(1), v.get(2), v.get(3)),
                        times.has(List.of(v.get(0), v.get(1)), v.get(4)),
                        times.has(List.of(v.get(0), v.get(2)), v.get(5)),
                        times.has(List.of(v.get(0), v.get(3)), v.get(6)),
                        Formulas.not(Formulas.xor(v.get(4), v.get(5), v.get(6)))));
    }
}
