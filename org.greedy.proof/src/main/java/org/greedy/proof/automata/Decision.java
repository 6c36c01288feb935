package org.greedy.proof.automata;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Decides formulas in one numeration, by building the minimal automaton of each part (Büchi, "Weak second-order arithmetic
 * and finite automata"; Shallit, "The Logical Approach to Automatic Sequences"). Each accepts just the words of its solutions.
 * A formula too large for that ends in a {@link LimitReached}.
 */
public final class Decision {
    private static final int MOST_STATES = 2_000_000;

    private final Numeration numeration;
    private final int mostStates;
    private final Atoms atoms;
    private final Map<Relation, Automaton> relations;
    /** Atoms and the words of numbers, under the names of the tracks that were first met. */
    private final Map<Object, Automaton> shapes;

    public Decision(Numeration numeration) {
        this(numeration, MOST_STATES, new HashMap<>(), new HashMap<>());
    }

    private Decision(
            Numeration numeration, int mostStates, Map<Relation, Automaton> relations, Map<Object, Automaton> shapes) {
        this.numeration = numeration;
        this.mostStates = mostStates;
        this.relations = relations;
        this.shapes = shapes;
        atoms = new Atoms(numeration, mostStates);
    }

    /** Shares all that is known, and gives up sooner. */
    public Decision within(int states) {
        return new Decision(numeration, Math.min(states, MOST_STATES), relations, shapes);
    }

    public Numeration numeration() {
        return numeration;
    }

    /** From now on the unknown is this automaton on its variables. Only its own laws may have used an earlier one. */
    public void assume(Relation.Unknown unknown, Automaton automaton) {
        unknown.laws().forEach(law -> forget(law.violation(), unknown));
        relations.put(unknown, onNumbers(automaton, unknown.variables()));
    }

    /** Drops the automata of the defined relations that use an unknown, and tells whether the formula does. */
    private boolean forget(Formula formula, Relation unknown) {
        boolean isUser = formula instanceof Formula.Apply apply && apply.relation() == unknown;
        if (formula instanceof Formula.Apply apply
                && apply.relation() instanceof Relation.Defined defined
                && forget(defined.body(), unknown)) {
            relations.remove(defined);
            isUser = true;
        }
        for (Formula part : formula.parts()) {
            Meter.current().tick();
            isUser |= forget(part, unknown);
        }
        return isUser;
    }

    /** The automaton of a table that leading zeros do not change. */
    public Automaton automaton(Guess.StateTable table, List<Variable> tracks) {
        return onNumbers(atoms.table(table, tracks), tracks);
    }

    public Automaton automaton(Relation relation) {
        if (!relations.containsKey(relation)) {
            relations.put(relation, automaton(((Relation.Defined) relation).body()));
        }
        return relations.get(relation);
    }

    /** Whether each unknown of a formula has been assumed, and each atom has an automaton in this numeration. */
    public boolean canDecide(Formula formula) {
        Meter.current().tick();
        if (formula instanceof Formula.Apply apply) {
            return relations.containsKey(apply.relation())
                    || apply.relation() instanceof Relation.Defined defined && canDecide(defined.body());
        } else if (formula instanceof Formula.Shift shift) {
            return numeration.equals(shift.numeration());
        }
        return formula instanceof Formula.Xor
                ? numeration.equals(Numeration.Base.BINARY)
                : formula.parts().stream().allMatch(this::canDecide);
    }

    public boolean isSatisfiable(Formula formula) {
        return !automaton(formula).isEmpty();
    }

    /** The solution that is least in the first of these variables, then in the second, and so on. They include the free ones. */
    public Optional<Map<Variable, BigInteger>> least(Formula formula, List<Variable> order) {
        Automaton solutions = onNumbers(automaton(formula), order);
        if (solutions.isEmpty()) {
            return Optional.empty();
        }
        Map<Variable, BigInteger> values = new LinkedHashMap<>();
        for (Variable variable : order) {
            List<Variable> later = order.subList(values.size() + 1, order.size());
            values.putAll(Words.first(Projection.without(solutions, later, mostStates))
                    .orElseThrow());
            Automaton fixed = automaton(new Formula.Constant(variable, values.get(variable)));
            solutions = Projection.without(and(solutions, fixed), List.of(variable), mostStates);
        }
        return Optional.of(values);
    }

    /** The values of these variables in all solutions, if those are few and small. This is for base 2 alone. */
    public Optional<List<List<Integer>>> solutions(Formula formula, List<Variable> variables, int most) {
        return Words.all(Words.table(onNumbers(automaton(formula), variables), variables), most);
    }

    public Automaton automaton(Formula formula) {
        if (formula instanceof Formula.And) {
            return conjunction(formula.parts());
        } else if (formula instanceof Formula.Or) {
            return disjunction(formula.parts());
        } else if (formula instanceof Formula.Not not) {
            Automaton body = automaton(not.body());
            return Product.of(numbers(body.tracks), body, (number, holds) -> number && !holds, mostStates);
        } else if (formula instanceof Formula.Exists exists) {
            return Projection.without(automaton(exists.body()), exists.bound(), mostStates);
        } else if (formula instanceof Formula.Apply apply) {
            Automaton general = automaton(apply.relation());
            List<Variable> own = apply.relation().variables();
            return Renaming.of(
                    general,
                    general.tracks.stream()
                            .map(track -> apply.arguments().get(own.indexOf(track)))
                            .toList());
        }
        return atom(formula);
    }

    private Automaton atom(Formula formula) {
        List<Variable> tracks = List.copyOf(formula.variables());
        if (formula instanceof Formula.Comparison comparison) {
            Linear sum = comparison.sum();
            Object shape = List.of(List.copyOf(sum.coefficients().values()), sum.constant(), comparison.isEquation());
            return shared(shape, tracks, () -> onNumbers(atoms.comparison(comparison), tracks));
        }
        Automaton automaton;
        if (formula instanceof Formula.Constant constant) {
            automaton = atoms.constant(constant);
        } else if (formula instanceof Formula.Periodic set) {
            automaton = atoms.periodic(set);
        } else {
            automaton = formula instanceof Formula.Xor xor ? atoms.xor(xor) : atoms.shift((Formula.Shift) formula);
        }
        return onNumbers(automaton, tracks);
    }

    private Automaton conjunction(List<Formula> parts) {
        Automaton all = Automaton.of(numeration, true);
        for (Iterator<Formula> rest = parts.iterator(); rest.hasNext() && !all.isEmpty(); ) {
            Formula part = rest.next();
            if (part instanceof Formula.Not not && all.tracks.containsAll(not.variables())) {
                all = Product.of(all, automaton(not.body()), (left, right) -> left && !right, mostStates);
            } else {
                all = all.tracks.isEmpty() ? automaton(part) : and(all, automaton(part));
            }
        }
        return all;
    }

    private Automaton disjunction(List<Formula> parts) {
        Automaton any = Automaton.of(numeration, false);
        for (Formula part : parts) {
            Automaton next = automaton(part);
            Automaton either = any.isEmpty() ? next : Product.of(any, next, Boolean::logicalOr, mostStates);
            any = any.isEmpty() || any.tracks.equals(next.tracks) ? either : onNumbers(either, either.tracks);
        }
        return any;
    }

    private Automaton and(Automaton left, Automaton right) {
        return Product.of(left, right, Boolean::logicalAnd, mostStates);
    }

    /** It then has these tracks too, and accepts only numbers on them. */
    private Automaton onNumbers(Automaton automaton, List<Variable> tracks) {
        return and(automaton, numbers(tracks.stream().sorted().toList()));
    }

    private Automaton numbers(List<Variable> tracks) {
        return shared(
                tracks.size(),
                tracks,
                () -> tracks.stream().map(atoms::number).reduce(Automaton.of(numeration, true), this::and));
    }

    private Automaton shared(Object shape, List<Variable> tracks, Supplier<Automaton> making) {
        if (!shapes.containsKey(shape)) {
            shapes.put(shape, making.get());
        }
        return Renaming.of(shapes.get(shape), tracks);
    }
}
