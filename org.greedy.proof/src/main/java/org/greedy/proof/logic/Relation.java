package org.greedy.proof.logic;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A named relation between natural numbers. It equals only itself. */
public abstract sealed class Relation permits Relation.Defined, Relation.Unknown {
    private final String name;
    private final List<Variable> variables;

    private Relation(String name, List<Variable> variables) {
        this.name = name;
        this.variables = List.copyOf(variables);
    }

    public String name() {
        return name;
    }

    /** One for each argument, in order. */
    public List<Variable> variables() {
        return variables;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Stands for a formula, so that its automaton is built once. The body need not use every variable. */
    public static final class Defined extends Relation {
        private final Formula body;

        public Defined(String name, List<Variable> variables, Formula body) {
            super(name, variables);
            this.body = body;
        }

        public Formula body() {
            return body;
        }
    }

    /**
     * A table or a game, of which it is known that no other relation meets its laws. So a guess that meets them is the
     * relation. Its name is unique among the unknowns of one claim.
     */
    public static final class Unknown extends Relation {
        private final boolean isFunction;
        private final Optional<Recurrence> recurrence;
        private final List<Law> laws;

        /** The laws may use the unknown itself, and older relations. */
        public Unknown(String name, List<Variable> variables, boolean isFunction, Function<Unknown, List<Law>> laws) {
            this(name, variables, isFunction, Optional.empty(), laws);
        }

        /** A sequence, for which only a period is a guess. No automaton meets its law. */
        public Unknown(String name, Variable index, Variable value, Recurrence recurrence) {
            this(
                    name,
                    List.of(index, value),
                    true,
                    Optional.of(recurrence),
                    any -> List.of(new Law("it has a period", Formulas.TRUE)));
        }

        public Unknown(
                String name,
                List<Variable> variables,
                boolean isFunction,
                Optional<Recurrence> recurrence,
                Function<Unknown, List<Law>> laws) {
            super(name, variables);
            this.isFunction = isFunction;
            this.recurrence = recurrence;
            this.laws = laws.apply(this);
        }

        /** Whether the other variables settle the last one. */
        public boolean isFunction() {
            return isFunction;
        }

        /** The same rule as finite data, if this is a sequence to which a theorem on periods applies. */
        public Optional<Recurrence> recurrence() {
            return recurrence;
        }

        /** The cheapest first. */
        public List<Law> laws() {
            return laws;
        }
    }

    /**
     * Holds if no values of its variables make the violation true.
     *
     * @param text what holds then, as in "it has at most one value at each position"
     */
    public record Law(String text, Formula violation) {}
}
