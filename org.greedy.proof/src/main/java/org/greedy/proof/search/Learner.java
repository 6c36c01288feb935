package org.greedy.proof.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Learns the automaton of a relation from an oracle and from counterexamples (Angluin, "Learning regular sets from queries
 * and counterexamples"). Two prefixes share a state if they agree on all suffixes so far. Each counterexample adds one
 * suffix, the shortest that it offers (Rivest and Schapire, "Inference of finite automata using homing sequences").
 * A function's suffixes have only its arguments, and the outcome is the rest of its value.
 */
final class Learner {
    /** So many of the shortest suffixes are there from the start. */
    private static final int FIRST_SUFFIXES = 48;

    private static final long FARTHEST = 1L << 40;

    private final Numeration numeration;
    private final Oracle oracle;
    private final int tracks;
    private final int arguments;
    /** Item i is q(i - 1). */
    private final long[] weights;

    private final List<List<Integer>> letters;
    private final List<Suffix> suffixes = new ArrayList<>();
    private final Prefix empty;
    private final Meter meter = Meter.current();
    private List<Prefix> states = List.of();

    /** The last digits of each track, as the numbers that they are worth. */
    private record Suffix(int length, long[] values) {}

    /** The first digits of each track, with a digest of their outcomes. */
    private final class Prefix {
        /** A track is worth a * q(j) + b * q(j - 1) before j more digits. */
        private final long[] a = new long[tracks];

        private final long[] b = new long[tracks];
        /** The tracks whose next digit must be zero. */
        private final BitSet full = new BitSet();

        private int place;
        private int tried;
        /** Zero as long as no suffix completes it. */
        private long digest;

        private Prefix[] children;
        /** The state after each letter, or null where nothing is accepted any more. */
        private Prefix[] next;

        private int number;

        Prefix child(List<Integer> letter) {
            Prefix child = new Prefix();
            child.place = Math.floorMod(place - 1, numeration.period());
            int quotient = numeration.quotient(child.place);
            for (int track = 0; track < tracks; track++) {
                int digit = letter.get(track);
                if (digit > (full.get(track) ? 0 : quotient)) {
                    return null;
                }
                child.a[track] = quotient * a[track] + b[track] + digit;
                child.b[track] = numeration instanceof Numeration.Base ? 0 : a[track];
                child.full.set(track, digit == quotient);
            }
            return child;
        }

        /** The rest of the value after this prefix, or 0 for a member of a set; otherwise none. */
        long outcome(Suffix suffix) {
            meter.tick(8);
            long[] point = new long[arguments];
            for (int track = 0; track < arguments; track++) {
                if (suffix.values[track] >= room(track, suffix)) {
                    return Oracle.NONE;
                }
                point[track] = worth(track, suffix) + suffix.values[track];
            }
            long value = oracle.at(point);
            if (arguments == tracks || value == Oracle.NONE) {
                return value;
            }
            long rest = value - worth(arguments, suffix);
            return rest >= 0 && rest < room(arguments, suffix) ? rest : Oracle.NONE;
        }

        boolean accepts(Suffix suffix) {
            return outcome(suffix) == (arguments == tracks ? 0 : suffix.values[arguments]);
        }

        private long room(int track, Suffix suffix) {
            return weights[full.get(track) ? suffix.length : suffix.length + 1];
        }

        private long worth(int track, Suffix suffix) {
            if ((double) a[track] * weights[suffix.length + 1] > FARTHEST) {
                throw tooFar();
            }
            return a[track] * weights[suffix.length + 1] + b[track] * weights[suffix.length];
        }

        long digest() {
            for (; tried < suffixes.size(); tried++) {
                Suffix suffix = suffixes.get(tried);
                long outcome = suffix.length % numeration.period() == place ? outcome(suffix) : Oracle.NONE;
                if (outcome != Oracle.NONE) {
                    digest += new SplittableRandom(outcome << 20 | tried).nextLong();
                }
            }
            return digest;
        }
    }

    Learner(Relation.Unknown unknown, Numeration numeration, Oracle oracle) {
        this.numeration = numeration;
        this.oracle = oracle;
        tracks = unknown.variables().size();
        arguments = unknown.isFunction() ? tracks - 1 : tracks;
        weights = LongStream.concat(
                        LongStream.of(0),
                        numeration.weights(64).stream()
                                .filter(q -> q.doubleValue() <= FARTHEST)
                                .mapToLong(BigInteger::longValue))
                .toArray();
        if (Math.pow(numeration.largestDigit() + 1, tracks) > 1 << 12) {
            throw new LimitReached("the size limit was reached: it has too many tracks");
        }
        letters = Points.below(numeration.largestDigit() + 1, tracks)
                .map(point ->
                        LongStream.of(point).mapToObj(digit -> (int) digit).toList())
                .toList();
        for (int length = 0; length == 0 || Math.pow(weights[length + 1], arguments) <= FIRST_SUFFIXES; length++) {
            int same = length;
            Points.below(weights[length + 1], arguments).forEach(values -> suffixes.add(new Suffix(same, values)));
        }
        empty = new Prefix();
    }

    private static LimitReached tooFar() {
        return new LimitReached("the size limit was reached: its automaton would need values too far out");
    }

    /** Builds the smallest automaton that the suffixes so far allow. */
    void conjecture(int mostStates) {
        states = new ArrayList<>(List.of(empty));
        Map<Long, Prefix> byDigest = new HashMap<>(Map.of(empty.digest(), empty));
        for (int number = 0; number < states.size(); number++) {
            if (states.size() > mostStates) {
                throw new LimitReached("no automaton of up to " + mostStates + " states fits it");
            }
            Prefix state = states.get(number);
            state.number = number;
            if (state.children == null) {
                state.children = letters.stream().map(state::child).toArray(Prefix[]::new);
            }
            state.next = new Prefix[letters.size()];
            for (int letter = 0; letter < letters.size(); letter++) {
                Prefix child = state.children[letter];
                boolean isZero = child != null && LongStream.of(child.a).allMatch(worth -> worth == 0);
                if (isZero || child != null && child.digest() != 0) {
                    state.next[letter] = byDigest.computeIfAbsent(child.digest() + child.place, any -> {
                        states.add(child);
                        return child;
                    });
                }
            }
        }
    }

    Guess.StateTable table() {
        Suffix nothing = new Suffix(0, new long[tracks]);
        return new Guess.StateTable(
                tracks,
                states.stream()
                        .map(state -> {
                            Map<List<Integer>, Integer> next = new HashMap<>();
                            IntStream.range(0, letters.size())
                                    .filter(letter -> state.next[letter] != null)
                                    .forEach(letter -> next.put(letters.get(letter), state.next[letter].number));
                            return new Guess.State(state.place == 0 && state.accepts(nothing), next);
                        })
                        .toList());
    }

    /** If the conjecture is wrong about one value for each track, this adds a suffix that shows why. */
    boolean learnsFrom(long[] point) {
        long largest = LongStream.of(point).max().orElseThrow();
        int length = 0;
        while (weights[length + 1] <= largest) {
            length += numeration.period();
            if (length + 1 >= weights.length) {
                throw tooFar();
            }
        }
        Prefix[] visited = new Prefix[length + 1];
        Suffix[] rests = new Suffix[length + 1];
        visited[0] = empty;
        rests[0] = new Suffix(length, point);
        for (int read = 0; read < length; read++) {
            long weight = weights[length - read];
            long[] values = rests[read].values.clone();
            int letter = 0;
            for (int track = 0; track < tracks; track++) {
                letter = letter * (numeration.largestDigit() + 1) + (int) (values[track] / weight);
                values[track] %= weight;
            }
            visited[read + 1] = visited[read] == null ? null : visited[read].next[letter];
            rests[read + 1] = new Suffix(length - read - 1, values);
        }
        IntPredicate accepts = read -> visited[read] != null && visited[read].accepts(rests[read]);
        boolean claimed = accepts.test(length);
        if (accepts.test(0) == claimed) {
            return false;
        }
        int read = length;
        while (accepts.test(read - 1) == claimed) {
            read--;
        }
        suffixes.add(rests[read]);
        return true;
    }
}
