package org.greedy.proof.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.internal.budget.Meter;

/** Makes formulas. Constants are folded, and each quantifier moves as far inwards as it can. */
public final class Formulas {
    public static final Formula TRUE = new Formula.And(List.of());
    public static final Formula FALSE = new Formula.Or(List.of());

    /** A larger constant gets a track of its own, since it would cost a state for each number below it. */
    private static final BigInteger SMALL = BigInteger.valueOf(16);

    private Formulas() {}

    public static Formula of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    public static Formula equal(Linear left, Linear right) {
        Linear sum = left.minus(right);
        if (sum.isConstant()) {
            return of(sum.constant().signum() == 0);
        }
        BigInteger factor = sum.commonFactor();
        if (sum.constant().mod(factor).signum() != 0) {
            return FALSE;
        }
        Variable first = sum.coefficients().firstKey();
        sum = sum.over(factor).times(sum.coefficients().get(first).signum());
        if (sum.coefficients().size() == 1) {
            return sum.constant().signum() > 0
                    ? FALSE
                    : new Formula.Constant(first, sum.constant().negate());
        }
        return comparison(sum, true);
    }

    public static Formula equal(List<Linear> left, List<Linear> right) {
        return and(IntStream.range(0, left.size())
                .mapToObj(i -> equal(left.get(i), right.get(i)))
                .toList());
    }

    public static Formula atMost(Linear left, Linear right) {
        Linear room = right.minus(left);
        if (room.constant().signum() >= 0
                && room.coefficients().values().stream().allMatch(c -> c.signum() > 0)) {
            return TRUE;
        }
        if (room.constant().signum() < 0
                && room.coefficients().values().stream().allMatch(c -> c.signum() < 0)) {
            return FALSE;
        }
        return comparison(room.over(room.commonFactor()).times(-1), false);
    }

    public static Formula less(Linear left, Linear right) {
        return atMost(left.plus(1), right);
    }

    private static Formula comparison(Linear sum, boolean isEquation) {
        BigInteger constant = sum.constant();
        if (constant.abs().compareTo(SMALL) <= 0) {
            return new Formula.Comparison(sum, isEquation);
        }
        Variable track = new Variable("c");
        Linear without = sum.minus(Linear.of(constant)).plus(Linear.of(track).times(constant.signum()));
        return new Formula.Exists(
                List.of(track),
                and(new Formula.Constant(track, constant.abs()), new Formula.Comparison(without, isEquation)));
    }

    /** False where an argument is negative. */
    public static Formula apply(Relation relation, List<Linear> arguments) {
        if (relation instanceof Relation.Defined defined && defined.body().equals(FALSE)) {
            return FALSE;
        }
        return atom(arguments, variables -> new Formula.Apply(relation, variables));
    }

    /** An atom of distinct variables, which are made equal to the arguments. */
    public static Formula atom(List<Linear> arguments, Function<List<Variable>, Formula> atom) {
        List<Variable> variables = new ArrayList<>();
        List<Variable> made = new ArrayList<>();
        List<Formula> parts = new ArrayList<>();
        for (Linear argument : arguments) {
            variables.add(argument.asVariable()
                    .filter(plain -> !variables.contains(plain))
                    .orElseGet(() -> {
                        Variable own = new Variable("t");
                        made.add(own);
                        parts.add(equal(Linear.of(own), argument));
                        return own;
                    }));
        }
        parts.add(0, atom.apply(List.copyOf(variables)));
        return exists(made, and(parts));
    }

    public static Formula not(Formula body) {
        if (body.equals(TRUE) || body.equals(FALSE)) {
            return of(body.equals(FALSE));
        }
        return body instanceof Formula.Not not ? not.body() : new Formula.Not(body);
    }

    public static Formula and(Formula... parts) {
        return and(List.of(parts));
    }

    public static Formula and(List<Formula> parts) {
        List<Formula> flat =
                parts.stream().flatMap(part -> conjuncts(part).stream()).toList();
        if (flat.contains(FALSE)) {
            return FALSE;
        }
        return flat.size() == 1 ? flat.get(0) : new Formula.And(flat);
    }

    /** The formulas that together say the same. */
    public static List<Formula> conjuncts(Formula formula) {
        if (formula instanceof Formula.Not not && not.body() instanceof Formula.Or or) {
            return or.parts().stream()
                    .flatMap(part -> conjuncts(not(part)).stream())
                    .toList();
        }
        return formula instanceof Formula.And ? formula.parts() : List.of(formula);
    }

    public static Formula or(Formula... parts) {
        return or(List.of(parts));
    }

    public static Formula or(List<Formula> parts) {
        List<Formula> flat = parts.stream()
                .flatMap(part -> part instanceof Formula.Or ? part.parts().stream() : Stream.of(part))
                .toList();
        if (flat.contains(TRUE)) {
            return TRUE;
        }
        return flat.size() == 1 ? flat.get(0) : new Formula.Or(flat);
    }

    public static Formula implies(Formula premise, Formula conclusion) {
        return not(and(premise, not(conclusion)));
    }

    /** Just one of the two holds. */
    public static Formula differ(Formula left, Formula right) {
        Formula first = shared(left);
        Formula second = shared(right);
        return or(and(first, not(second)), and(second, not(first)));
    }

    /** The same formula, whose automaton is built once however often it is used. */
    public static Formula shared(Formula formula) {
        if (formula instanceof Formula.Not not) {
            return not(shared(not.body()));
        }
        List<Variable> free = List.copyOf(formula.variables());
        return formula.parts().isEmpty() ? formula : new Formula.Apply(new Relation.Defined("", free, formula), free);
    }

    /** The sum, if there is one, of two natural numbers without carries. */
    public static Formula xor(Linear left, Linear right, Linear sum) {
        return atom(List.of(left, right, sum), Formula.Xor::new);
    }

    public static Formula forall(Collection<Variable> bound, Formula body) {
        return not(exists(bound, not(body)));
    }

    /** Takes the variables out one by one, each from the conjuncts that have it, and always where they have fewest tracks. */
    public static Formula exists(Collection<Variable> bound, Formula body) {
        if (body instanceof Formula.Or) {
            return or(body.parts().stream().map(part -> exists(bound, part)).toList());
        }
        List<Conjunct> parts =
                new ArrayList<>(conjuncts(body).stream().map(Conjunct::new).toList());
        Set<Variable> left = new TreeSet<>(bound);
        left.retainAll(tracksOf(parts));
        while (!left.isEmpty()) {
            Meter.current().tick(left.size() * (long) parts.size());
            List<Conjunct> bucket = left.stream()
                    .map(variable -> parts.stream()
                            .filter(part -> part.tracks.contains(variable))
                            .toList())
                    .min(Comparator.comparing(having -> tracksOf(having).size()))
                    .orElseThrow();
            // With every track in one place, the last step needs no subset construction.
            bucket = left.equals(tracksOf(parts)) && left.equals(tracksOf(bucket)) ? List.copyOf(parts) : bucket;
            int place = parts.indexOf(bucket.get(0));
            bucket.forEach(parts::remove);
            Set<Variable> going = tracksOf(bucket);
            going.retainAll(left);
            going.removeAll(tracksOf(parts));
            left.removeAll(going);
            parts.add(place, new Conjunct(new Formula.Exists(List.copyOf(going), joined(bucket))));
        }
        return joined(parts);
    }

    /** A negation is cheapest once its tracks are there, so negations come last. */
    private static Formula joined(List<Conjunct> parts) {
        return and(parts.stream()
                .map(part -> part.formula)
                .sorted(Comparator.comparing(Formula.Not.class::isInstance))
                .toList());
    }

    private static Set<Variable> tracksOf(List<Conjunct> parts) {
        Set<Variable> tracks = new TreeSet<>();
        parts.forEach(part -> tracks.addAll(part.tracks));
        return tracks;
    }

    static SortedSet<Variable> variablesOf(List<Formula> parts) {
        SortedSet<Variable> variables = new TreeSet<>();
        parts.forEach(part -> variables.addAll(part.variables()));
        return variables;
    }

    /** Keeps its free variables, and equals only itself. */
    private static final class Conjunct {
        private final Formula formula;
        private final Set<Variable> tracks;

        Conjunct(Formula formula) {
            this.formula = formula;
            tracks = formula.variables();
        }
    }
}
