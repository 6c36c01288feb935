package org.greedy.proof.automata;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Meter;

/**
 * The automata of atomic formulas. Each looks only at a weighted sum of the digits of a letter. They are right on the words
 * of numbers, and may say anything of other words.
 */
final class Atoms {
    private static final int LARGEST_COEFFICIENT = 1 << 24;

    private final Numeration numeration;
    private final int mostStates;

    /** An automaton whose states are values. Null is the dead state. */
    private record Machine<S>(S start, Step<S> step, Predicate<S> accepts) {}

    @FunctionalInterface
    private interface Step<S> {
        S after(S state, long sum);
    }

    /** What has been read is worth a * q(j) + b * q(j - 1), where j, up to the period, is the place of its last digit. */
    private record Worth(long a, long b, int place) {}

    /** The place of the last digit, and whether the next must be zero. */
    private record Place(int place, boolean isFull) {}

    /** How many digits of a word have been read, where whole periods of leading zeros do not count. */
    private record Match(int length, boolean isZero) {}

    Atoms(Numeration numeration, int mostStates) {
        this.numeration = numeration;
        this.mostStates = mostStates;
    }

    private int next(int place) {
        return Math.floorMod(place - 1, numeration.period());
    }

    private Worth after(Worth worth, long sum) {
        int place = next(worth.place);
        long a = Math.addExact(Math.multiplyExact(worth.a, numeration.quotient(place)), worth.b + sum);
        return new Worth(a, numeration instanceof Numeration.Base ? 0 : worth.a, place);
    }

    /** Accepts the words of numbers. */
    Automaton number(Variable track) {
        boolean mayBeFull = numeration instanceof Numeration.Ostrowski;
        Step<Place> step = (state, digit) -> {
            int place = next(state.place);
            long room = numeration.quotient(place) - digit;
            return state.isFull && digit > 0 || room < (mayBeFull ? 0 : 1) ? null : new Place(place, room == 0);
        };
        Place start = new Place(0, false);
        return build(List.of(track), new long[] {1}, new Machine<>(start, step, start::equals));
    }

    /**
     * The adder, and every other linear equation or inequality. The digits still to come are worth less than q(j) on each
     * track, so a large worth settles the sign. The states are finitely many, since the conjugate of the worth is bounded.
     */
    Automaton comparison(Formula.Comparison comparison) {
        Linear sum = comparison.sum();
        if (sum.coefficients().values().stream()
                .anyMatch(c -> c.abs().compareTo(BigInteger.valueOf(LARGEST_COEFFICIENT)) > 0)) {
            throw new LimitReached("the size limit was reached: a factor or a divisor is too large for an automaton");
        }
        long[] factors = sum.coefficients().values().stream()
                .mapToLong(BigInteger::longValue)
                .toArray();
        long constant = sum.constant().longValueExact();
        long above = -LongStream.of(factors).filter(c -> c < 0).sum() + Math.max(0, -constant);
        long below = -LongStream.of(factors).filter(c -> c > 0).sum() - Math.max(0, constant);
        Worth negative = new Worth(below - 1, 0, 0);
        Step<Worth> step = (state, digits) -> {
            Worth worth = state.equals(negative) ? state : after(state, digits);
            if (worth.a + Math.max(worth.b, 0) < below) {
                return comparison.isEquation() ? null : negative;
            }
            return worth.a + Math.min(worth.b, 0) > above ? null : worth;
        };
        Predicate<Worth> accepts = worth -> comparison.isEquation() ? worth.a + constant == 0 : worth.a + constant <= 0;
        return build(
                List.copyOf(sum.coefficients().keySet()), factors, new Machine<>(new Worth(0, 0, 0), step, accepts));
    }

    Automaton constant(Formula.Constant constant) {
        int[] word = numeration.digits(constant.value());
        int period = numeration.period();
        Step<Match> step = (state, digit) -> {
            int read = state.length;
            if (state.isZero && digit == 0) {
                return new Match((read + 1) % period, true);
            }
            boolean matches = read < word.length
                    && word[read] == digit
                    && (!state.isZero || IntStream.range(0, read).allMatch(i -> word[i] == 0));
            return matches ? new Match(read + 1, false) : null;
        };
        return build(
                List.of(constant.variable()),
                new long[] {1},
                new Machine<>(new Match(0, true), step, state -> state.length == word.length));
    }

    /** Numbers that agree past the preperiod have sums and multiples that agree. */
    Automaton periodic(Formula.Periodic set) {
        Step<Worth> step = (state, digit) -> {
            Worth worth = after(state, digit);
            long a = worth.a < set.preperiod() ? worth.a : set.preperiod() + (worth.a - set.preperiod()) % set.period();
            return new Worth(a, worth.b, worth.place);
        };
        return build(
                List.of(set.variable()),
                new long[] {1},
                new Machine<>(new Worth(0, 0, 0), step, worth -> set.members().get((int) worth.a)));
    }

    Automaton xor(Formula.Xor xor) {
        require(Numeration.Base.BINARY);
        return build(
                xor.operands(),
                new long[] {1, 1, 1},
                new Machine<>(true, (state, sum) -> sum % 2 == 0 ? state : null, any -> true));
    }

    /** A state is the digits of the shifted word that the other has yet to repeat. */
    Automaton shift(Formula.Shift shift) {
        require(shift.numeration());
        long radix = 1L << Automaton.bitsOf(numeration);
        List<Long> zeros = Collections.nCopies(numeration.period(), 0L);
        Step<List<Long>> step = (state, sum) -> sum % radix != state.get(0)
                ? null
                : Stream.concat(state.stream().skip(1), Stream.of(sum / radix)).toList();
        return build(
                List.of(shift.original(), shift.shifted()),
                new long[] {1, radix},
                new Machine<>(zeros, step, zeros::equals));
    }

    Automaton table(Guess.StateTable table, List<Variable> tracks) {
        int bits = Automaton.bitsOf(numeration);
        Room.require(1L << Math.min(bits * tracks.size() + 4, 62));
        Map<Long, List<Integer>> letters = new HashMap<>();
        Step<Integer> step = (state, sum) -> table.states()
                .get(state)
                .next()
                .get(letters.computeIfAbsent(
                        sum,
                        any -> IntStream.range(0, tracks.size())
                                .mapToObj(track -> (int) (sum >> bits * track) & (1 << bits) - 1)
                                .toList()));
        return build(
                tracks,
                IntStream.range(0, tracks.size())
                        .mapToLong(track -> 1L << bits * track)
                        .toArray(),
                new Machine<>(0, step, state -> table.states().get(state).accepts()));
    }

    private void require(Numeration needed) {
        if (!numeration.equals(needed)) {
            throw new LimitReached("it needs both " + numeration + " and " + needed);
        }
    }

    private <S> Automaton build(List<Variable> names, long[] factors, Machine<S> machine) {
        List<Variable> tracks = names.stream().sorted().toList();
        Sums sums = new Sums(tracks.stream()
                .mapToLong(track -> factors[names.indexOf(track)])
                .toArray());
        List<S> states = new ArrayList<>(List.of(machine.start));
        Map<S, Integer> numbers = new HashMap<>(Map.of(machine.start, 0));
        Diagrams diagrams = new Diagrams();
        IntStream.Builder roots = IntStream.builder();
        BitSet accepting = new BitSet();
        for (int number = 0; number < states.size(); number++) {
            Room.requireStates(states.size(), mostStates);
            Meter.current().tick(4L * sums.values.size());
            S state = states.get(number);
            int[] targets = new int[sums.values.size()];
            for (int i = 0; i < targets.length; i++) {
                Long sum = sums.values.get(i);
                targets[i] = numbers.computeIfAbsent(
                        state == null || sum == null ? null : machine.step.after(state, sum), fresh -> {
                            states.add(fresh);
                            return states.size() - 1;
                        });
            }
            roots.add(Diagrams.image(sums.root, diagrams.copy(sums.diagram, sum -> targets[sum]), sum -> targets[sum]));
            accepting.set(number, state != null && machine.accepts.test(state));
        }
        return new Automaton(numeration, tracks, diagrams, roots.build().toArray(), accepting).minimized();
    }

    /** One diagram whose leaves number the weighted sums. Null is the sum of a letter with too large a digit. */
    private final class Sums {
        private final Diagrams diagram = new Diagrams();
        private final List<Long> values = new ArrayList<>();
        private final Map<List<Long>, Integer> known = new HashMap<>();
        private final int bits = Automaton.bitsOf(numeration);
        private final long[] factors;
        private final int root;

        Sums(long[] factors) {
            this.factors = factors;
            root = from(0, 0L);
        }

        private int from(int track, Long sum) {
            List<Long> key = Arrays.asList(sum == null ? null : (long) track, sum);
            if (!known.containsKey(key)) {
                Room.require(50L * known.size());
                if (sum == null || track == factors.length) {
                    known.put(key, ~values.size());
                    values.add(sum);
                } else {
                    known.put(key, digit(track, sum, 0, 0));
                }
            }
            return known.get(key);
        }

        private int digit(int track, long sum, int bit, int digit) {
            Meter.current().tick();
            if (bit == bits) {
                return from(track + 1, digit > numeration.largestDigit() ? null : sum + factors[track] * digit);
            }
            return diagram.node(
                    track * bits + bit,
                    digit(track, sum, bit + 1, 2 * digit),
                    digit(track, sum, bit + 1, 2 * digit + 1));
        }
    }
}
