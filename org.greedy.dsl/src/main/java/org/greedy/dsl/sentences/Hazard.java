package org.greedy.dsl.sentences;

import java.util.List;
import java.util.stream.Stream;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Variable;

/**
 * A proof needs that no values of the variables make the formula true. Most often the site would be an error there.
 *
 * @param what what is wrong with the site then, as in "divides by zero"
 */
public record Hazard(Site site, String what, List<Variable> variables, Formula formula) {
    /** All its variables but these, those of the outer cases first. */
    public List<Variable> variablesBeside(List<Variable> parameters) {
        return Stream.concat(variables.stream(), formula.variables().stream())
                .distinct()
                .filter(variable -> !parameters.contains(variable))
                .toList();
    }

    /** What the proof needs of the parameters. */
    public Formula absence(List<Variable> parameters) {
        return Formulas.not(Formulas.exists(variablesBeside(parameters), formula));
    }
}
