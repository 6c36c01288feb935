package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Optional;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Variable;

/** Helps to choose between readings, in base 2. It is not trusted: whatever is taken from it becomes a {@link Premise}. */
public interface Advisor {
    /** Whether a formula needs no unknown and no other numeration. */
    boolean isPlain(Formula formula);

    /** False also where it cannot tell. */
    boolean isTrue(Formula sentence);

    /** The values of the variables in all solutions, if they are few and small. */
    Optional<List<List<Integer>>> solutions(Formula formula, List<Variable> variables);
}
