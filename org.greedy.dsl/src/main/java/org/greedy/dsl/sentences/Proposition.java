package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Formulas;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Variable;

/** A truth value. Beside its formula it keeps its quantifiers as they were written, so that a witness can be named. */
public sealed interface Proposition extends Symbolic {
    Formula formula();

    /** Has no witness. */
    record Atom(Formula formula) implements Proposition {}

    /** Compares two integers, which a message can give. */
    record Compared(Linear left, Linear right, Formula formula) implements Proposition {}

    /** The body is false. */
    record Not(Proposition body, Formula formula) implements Proposition {}

    /** All parts hold. */
    record All(List<Proposition> parts, Formula formula) implements Proposition {}

    /** The meaning of a term that the interpreter can evaluate, once its variables have values. */
    record Stated(Site site, Proposition body, Formula formula) implements Proposition {}

    /** Some branch holds. */
    record Some(Order order, List<Branch> branches, Formula formula) implements Proposition {}

    /** Which branch gives the witness. */
    enum Order {
        /** Just one applies, with just one value for each of its variables. */
        ONLY,
        /** The first that holds. */
        WRITTEN,
        /** That with the least member. */
        ASCENDING
    }

    /**
     * The body holds for some values of the locals that meet the condition.
     *
     * @param names the user's variables
     * @param remark what to say of the member, which is then no part of the witness
     */
    record Branch(
            List<Variable> locals,
            Formula condition,
            Optional<Symbolic> member,
            Map<String, Symbolic> names,
            Optional<String> remark,
            Proposition body) {
        public boolean isCertain() {
            return locals.isEmpty() && condition.equals(Formulas.TRUE);
        }
    }

    static Proposition of(boolean truth) {
        return new Atom(Formulas.of(truth));
    }

    static Proposition all(List<Proposition> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : new All(
                        parts,
                        Formulas.and(parts.stream().map(Proposition::formula).toList()));
    }

    static Proposition some(Order order, List<Branch> branches) {
        return new Some(
                order,
                branches,
                Formulas.or(branches.stream()
                        .map(branch ->
                                Formulas.exists(branch.locals, Formulas.and(branch.condition, branch.body.formula())))
                        .toList()));
    }

    default Proposition not() {
        return this instanceof Not not ? not.body : new Not(this, Formulas.not(formula()));
    }

    default Proposition and(Proposition other) {
        return all(List.of(this, other));
    }
}
