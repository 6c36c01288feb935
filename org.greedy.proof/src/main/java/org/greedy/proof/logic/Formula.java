package org.greedy.proof.logic;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** A formula about natural numbers. {@link Formulas} makes them in a form that is quick to decide. */
public sealed interface Formula {
    /** The formulas directly below it. */
    default List<Formula> parts() {
        return List.of();
    }

    /** Its free variables, which the caller may change. A sentence has none. */
    SortedSet<Variable> variables();

    /** The sum is zero, or else at most zero. It has a variable, and its constant is small. */
    record Comparison(Linear sum, boolean isEquation) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return new TreeSet<>(sum.coefficients().keySet());
        }
    }

    /** The variable is this natural number. */
    record Constant(Variable variable, BigInteger value) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return new TreeSet<>(List.of(variable));
        }
    }

    /** The variable is a member. From preperiod + period on, a number is one just if that less the period is. */
    record Periodic(Variable variable, BitSet members, int preperiod, int period) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return new TreeSet<>(List.of(variable));
        }
    }

    /** Three distinct variables have the nim sum zero. This has an automaton only in base 2. */
    record Xor(List<Variable> operands) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return new TreeSet<>(operands);
        }
    }

    /** The word of one variable is that of another, and then a period of zeros. No other numeration has its automaton. */
    record Shift(Numeration numeration, Variable original, Variable shifted) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return new TreeSet<>(List.of(original, shifted));
        }
    }

    /** The relation holds between distinct variables. */
    record Apply(Relation relation, List<Variable> arguments) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return new TreeSet<>(arguments);
        }
    }

    /** The body is false. */
    record Not(Formula body) implements Formula {
        @Override
        public List<Formula> parts() {
            return List.of(body);
        }

        @Override
        public SortedSet<Variable> variables() {
            return body.variables();
        }
    }

    /** All parts hold. They are best joined from the first to the last. */
    record And(List<Formula> parts) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return Formulas.variablesOf(parts);
        }
    }

    /** Some part holds. */
    record Or(List<Formula> parts) implements Formula {
        @Override
        public SortedSet<Variable> variables() {
            return Formulas.variablesOf(parts);
        }
    }

    /** The body holds for some values of the bound variables. */
    record Exists(List<Variable> bound, Formula body) implements Formula {
        @Override
        public List<Formula> parts() {
            return List.of(body);
        }

        @Override
        public SortedSet<Variable> variables() {
            SortedSet<Variable> free = body.variables();
            bound.forEach(free::remove);
            return free;
        }
    }
}
