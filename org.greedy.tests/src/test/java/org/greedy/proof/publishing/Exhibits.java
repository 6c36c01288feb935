package org.greedy.proof.publishing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;

/** Automata made without the prover: two prefixes share a state if the same short suffixes complete them. */
final class Exhibits {
    private static final int MOST_SUFFIXES = 60_000;

    private final Numeration numeration;
    private final int tracks;
    private final Predicate<long[]> relation;
    private final List<List<Integer>> letters;
    private final long[] weights;

    private Exhibits(Numeration numeration, int tracks, Predicate<long[]> relation) {
        this.numeration = numeration;
        this.tracks = tracks;
        this.relation = relation;
        letters = words(
                IntStream.rangeClosed(0, numeration.largestDigit()).boxed().toList(), tracks);
        weights =
                numeration.weights(40).stream().mapToLong(BigInteger::longValue).toArray();
    }

    static Proof.Exhibit of(String name, Numeration numeration, int tracks, Predicate<long[]> relation) {
        return new Proof.Exhibit(
                name,
                List.of("x", "y", "z").subList(0, tracks),
                numeration,
                new Guess.StateTable(tracks, new Exhibits(numeration, tracks, relation).states()));
    }

    static Proof.Exhibit wythoff() {
        return of("pPositions(Wythoff)", new Numeration.Ostrowski(List.of(1)), 2, Exhibits::isWythoffPair);
    }

    static boolean isWythoffPair(long[] heaps) {
        return Math.min(heaps[0], heaps[1]) == (long) (Math.abs(heaps[0] - heaps[1]) * (1 + Math.sqrt(5)) / 2);
    }

    static Proof.Exhibit mouse() {
        return of("pPositions(Mouse)", Numeration.Base.BINARY, 2, heaps -> {
            long high = Math.max(heaps[0], heaps[1]);
            return high == 0 || high % 3 == 2 && Math.min(heaps[0], heaps[1]) == (high + 1) / 2;
        });
    }

    static Proof.Exhibit mark() {
        return of("Mark[x]", Numeration.Base.BINARY, 2, pair -> markValue(pair[0]) == pair[1]);
    }

    /** The nim value is 0 after an odd number of final zeros, and else follows the parity of the ones. */
    private static int markValue(long heap) {
        return heap == 0 || Long.numberOfTrailingZeros(heap) % 2 == 1 ? 0 : 2 - Long.bitCount(heap) % 2;
    }

    static <T> List<List<T>> words(List<T> letters, int length) {
        return length == 0
                ? List.of(List.of())
                : words(letters, length - 1).stream()
                        .flatMap(word -> letters.stream().map(letter -> joined(word, List.of(letter))))
                        .toList();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private List<Guess.State> states() {
        List<List<List<Integer>>> suffixes = new ArrayList<>();
        for (int length = 0; Math.pow(letters.size(), length) < MOST_SUFFIXES; length++) {
            suffixes.addAll(words(letters, length));
        }
        List<List<List<Integer>>> prefixes = new ArrayList<>(List.of(List.of()));
        List<List<Boolean>> futures = new ArrayList<>(List.of(futureOf(List.of(), suffixes)));
        List<Guess.State> states = new ArrayList<>();
        while (states.size() < prefixes.size()) {
            List<List<Integer>> prefix = prefixes.get(states.size());
            Map<List<Integer>, Integer> next = new HashMap<>();
            for (List<Integer> letter : letters) {
                List<Boolean> future = futureOf(joined(prefix, List.of(letter)), suffixes);
                if (future.contains(true)) {
                    if (!futures.contains(future)) {
                        futures.add(future);
                        prefixes.add(joined(prefix, List.of(letter)));
                    }
                    next.put(letter, futures.indexOf(future));
                }
            }
            states.add(new Guess.State(accepts(prefix), next));
        }
        return states;
    }

    private List<Boolean> futureOf(List<List<Integer>> prefix, List<List<List<Integer>>> suffixes) {
        return suffixes.stream().map(suffix -> accepts(joined(prefix, suffix))).toList();
    }

    private boolean accepts(List<List<Integer>> word) {
        long[] numbers = new long[tracks];
        for (int track = 0; track < tracks; track++) {
            for (int place = 0; place < word.size(); place++) {
                numbers[track] += word.get(word.size() - 1 - place).get(track) * weights[place];
                if (numbers[track] >= weights[place + 1]) {
                    return false;
                }
            }
        }
        return word.size() % numeration.period() == 0 && relation.test(numbers);
    }
}
