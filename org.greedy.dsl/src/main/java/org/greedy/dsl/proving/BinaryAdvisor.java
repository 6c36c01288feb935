package org.greedy.dsl.proving;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.greedy.dsl.sentences.Advisor;
import org.greedy.proof.automata.Decision;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;
import org.greedy.proof.search.Needs;
import org.greedy.runtime.internal.budget.Allowance;

/** Advises the reading by deciding small sentences in base 2. */
final class BinaryAdvisor implements Advisor {
    private static final long STEPS = 30_000_000;
    private static final int MOST_SOLUTIONS = 1000;

    private final Decision binary = new Decision(Numeration.Base.BINARY);

    @Override
    public boolean isPlain(Formula formula) {
        Needs needs = new Needs(formula);
        return needs.unknowns().isEmpty() && Set.of(binary.numeration()).containsAll(needs.numerations());
    }

    @Override
    public boolean isTrue(Formula sentence) {
        return Allowance.tried(STEPS, () -> binary.isSatisfiable(sentence)).orElse(false);
    }

    @Override
    public Optional<List<List<Integer>>> solutions(Formula formula, List<Variable> variables) {
        return isPlain(formula)
                ? Allowance.tried(STEPS, () -> binary.solutions(formula, variables, MOST_SOLUTIONS))
                        .flatMap(found -> found)
                : Optional.empty();
    }
}
