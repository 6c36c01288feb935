package org.greedy.dsl.sentences;

import java.util.List;
import java.util.function.Function;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;

/**
 * What a mex table and a game have in common. A position that is fixed has that value. Any other has the least value that
 * is not forbidden there, and that none of its options has. No chain of options is endless, so there is one solution.
 *
 * @param options their union leads from a position to its options; apart, they have smaller automata
 * @param splits leads from one heap to two that are not empty, whose values are combined by xor
 */
record MexRule(int arity, List<Pairs> options, Pairs splits, Entries fixed, Entries forbidden) {
    /** A relation between two lists of coordinates. */
    @FunctionalInterface
    interface Pairs {
        Formula has(List<Linear> from, List<Linear> to);
    }

    /** A relation between positions and values. */
    @FunctionalInterface
    interface Entries {
        Formula has(List<Linear> position, Linear value);
    }

    Formula isOption(List<Linear> from, List<Linear> to) {
        return Formulas.or(options.stream().map(option -> option.has(from, to)).toList());
    }

    Formula isFixed(List<Linear> position) {
        return Quantifiers.exists(value -> fixed.has(position, value));
    }

    boolean hasSplits() {
        return !Quantifiers.exists(3, heaps -> splits.has(heaps.subList(0, 1), heaps.subList(1, 3)))
                .equals(Formulas.FALSE);
    }

    /** Says that some option passes a test. */
    Formula reaches(List<Linear> position, Function<List<Linear>, Formula> test) {
        return Formulas.or(options.stream()
                .map(option -> Quantifiers.exists(arity, to -> Formulas.and(option.has(position, to), test.apply(to))))
                .toList());
    }

    MexRule transposed() {
        return new MexRule(
                arity,
                options.stream()
                        .<Pairs>map(option -> (from, to) -> option.has(Lists.swapped(from), Lists.swapped(to)))
                        .toList(),
                splits,
                (cell, value) -> fixed.has(Lists.swapped(cell), value),
                (cell, value) -> forbidden.has(Lists.swapped(cell), value));
    }
}
