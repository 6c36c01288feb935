package org.greedy.proof.checker;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.greedy.proof.checker.Machine.State;
import org.greedy.proof.checker.Product.Connective;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;

/** The automata of arithmetic in one numeration (Shallit, "The Logical Approach to Automatic Sequences"). */
final class Atoms {
    private static final State ZERO = new State(0, 0);

    /** A sum that stays negative, whatever follows. */
    private static final State NEGATIVE = new State(-Integer.MAX_VALUE, 0);

    /** Times a digit, this still fits an int. */
    private static final int LARGEST_WEIGHT = 1 << (Integer.SIZE - 1 - Diagrams.BITS);

    /** A comparison without the names of its variables. */
    private record Shape(List<BigInteger> coefficients, BigInteger constant, boolean isEquation) {}

    private final Numeration numeration;
    private final boolean isBase;
    private final List<Automaton> validByTracks = new ArrayList<>();
    private final Map<Shape, Automaton> comparisons = new HashMap<>();

    Atoms(Numeration numeration) {
        Limits.require(numeration.period(), 64, "quotients in a period");
        Limits.require(numeration.largestDigit(), (1 << Diagrams.BITS) - 1, "as a digit");
        this.numeration = numeration;
        isBase = numeration instanceof Numeration.Base;
        validByTracks.add(
                new Machine(new int[0], (state, place, sum) -> state, state -> true).automaton(numeration, List.of()));
    }

    /** All valid words on these tracks. In Ostrowski's numeration each track doubles the states. */
    Automaton valid(List<Variable> tracks) {
        while (validByTracks.size() <= tracks.size()) {
            // A is 1 after a digit that equals its quotient. Then another digit must follow, and it must be 0.
            Machine word = new Machine(
                    new int[] {1},
                    (state, place, digit) ->
                            state.a() == 1 && digit > 0 ? null : new State(digit / numeration.quotient(place), 0),
                    ZERO::equals);
            Automaton fewer = validByTracks.get(validByTracks.size() - 1);
            validByTracks.add(
                    Product.of(fewer, Connective.AND, word.automaton(numeration, List.of(new Variable("word")))));
        }
        return validByTracks.get(tracks.size()).on(tracks);
    }

    /** The valid words among those of the automaton. */
    Automaton restricted(Automaton automaton) {
        return Product.of(automaton, Connective.AND, valid(automaton.tracks()));
    }

    /** In a base, a machine accepts only valid words anyway. */
    private Automaton build(Machine machine, List<Variable> variables) {
        Automaton automaton = machine.automaton(numeration, Variable.several("track", variables.size()));
        return (isBase ? automaton : restricted(automaton)).on(variables);
    }

    /** The letters at the places from j up have the sum A * q(j) + B * q(j - 1). This takes in one more, and ends in A. */
    private State extended(State state, int place, int sum) {
        return new State(numeration.quotient(place) * state.a() + state.b() + sum, isBase ? 0 : state.a());
    }

    Automaton of(Formula.Comparison comparison) {
        List<Variable> tracks = List.copyOf(comparison.variables());
        Shape shape = new Shape(
                tracks.stream().map(comparison.sum().coefficients()::get).toList(),
                comparison.sum().constant(),
                comparison.isEquation());
        return comparisons
                .computeIfAbsent(shape, any -> build(machineOf(shape), tracks))
                .on(tracks);
    }

    /**
     * Let the positive coefficients add up to P, and the negative ones to -N. The places below j add at least -N * q(j)
     * and at most P * q(j), and q(j - 1) is at most q(j). So a large A settles the sign. That leaves O(P + N + |c|) states
     * in a base, and the square of that in Ostrowski's numeration.
     */
    private Machine machineOf(Shape shape) {
        BigInteger size =
                shape.coefficients.stream().map(BigInteger::abs).reduce(shape.constant.abs(), BigInteger::add);
        Limits.require(size.doubleValue(), LARGEST_WEIGHT, "as the sum of a comparison's coefficients");
        int[] weights =
                shape.coefficients.stream().mapToInt(BigInteger::intValueExact).toArray();
        int constant = shape.constant.intValueExact();
        int above =
                Math.abs(constant) - Arrays.stream(weights).filter(w -> w < 0).sum();
        int below =
                -Math.abs(constant) - Arrays.stream(weights).filter(w -> w > 0).sum();
        Machine.Step step = (state, place, sum) -> {
            State next = state.a() == NEGATIVE.a() ? state : extended(state, place, sum);
            if (next.a() + Math.max(next.b(), 0) < below) {
                return shape.isEquation ? null : NEGATIVE;
            }
            return next.a() + Math.min(next.b(), 0) > above ? null : next;
        };
        return new Machine(
                weights, step, state -> shape.isEquation ? state.a() + constant == 0 : state.a() + constant <= 0);
    }

    /** A counts the digits that have been matched after the leading zeros. */
    Automaton of(Formula.Constant constant) {
        Objection.unless(constant.value().signum() >= 0, "a constant is negative");
        Limits.require(constant.value().bitLength(), 1 << 14, "bits in a constant");
        int[] word = Arrays.stream(numeration.digits(constant.value()))
                .dropWhile(digit -> digit == 0)
                .toArray();
        Machine.Step step = (state, place, digit) -> {
            if (state.a() < word.length && digit == word[(int) state.a()]) {
                return new State(state.a() + 1, 0);
            }
            return state.a() == 0 && digit == 0 ? state : null;
        };
        return build(new Machine(new int[] {1}, step, state -> state.a() == word.length), List.of(constant.variable()));
    }

    /** Sums and products respect the reduction to the first period, so A and B may be reduced at every step. */
    Automaton of(Formula.Periodic set) {
        int from = leastPreperiod(set);
        LongUnaryOperator reduced = n -> n < from ? n : from + (n - from) % set.period();
        Machine.Step step = (state, place, digit) -> {
            State next = extended(state, place, digit);
            return new State(reduced.applyAsLong(next.a()), next.b());
        };
        return build(
                new Machine(new int[] {1}, step, state -> set.members().get((int) state.a())), List.of(set.variable()));
    }

    /** The places of one value often repeat long before the whole sequence does. */
    private static int leastPreperiod(Formula.Periodic set) {
        int from = set.preperiod();
        while (from > 0 && set.members().get(from - 1) == set.members().get(from - 1 + set.period())) {
            from--;
        }
        return from;
    }

    Automaton of(Formula.Xor xor) {
        Objection.unless(numeration.equals(Numeration.Base.BINARY), "a nim sum has no automaton in " + numeration);
        int[] ones = xor.operands().stream().mapToInt(operand -> 1).toArray();
        return build(
                new Machine(ones, (state, place, sum) -> sum % 2 == 0 ? state : null, state -> true), xor.operands());
    }

    /** A holds the last period of the shifted word, which the original has yet to repeat, with one radix for each place. */
    Automaton of(Formula.Shift shift) {
        Objection.unless(
                numeration.equals(shift.numeration()),
                "a shift in " + shift.numeration() + " has no automaton in " + numeration);
        long[] units = new long[numeration.period() + 1];
        units[0] = 1;
        for (int place = 0; place < numeration.period(); place++) {
            units[place + 1] = units[place] * (numeration.quotient(place) + 1);
            Limits.require(units[place + 1], Integer.MAX_VALUE, "blocks of digits in a shift");
        }
        int radix = numeration.largestDigit() + 1;
        Machine.Step step = (state, place, sum) -> {
            long due = state.a() % units[place + 1] / units[place];
            return sum % radix == due ? new State(state.a() + (sum / radix - due) * units[place], 0) : null;
        };
        return build(new Machine(new int[] {1, radix}, step, ZERO::equals), List.of(shift.original(), shift.shifted()));
    }
}
