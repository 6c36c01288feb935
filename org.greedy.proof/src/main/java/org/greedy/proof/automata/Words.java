package org.greedy.proof.automata;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.internal.budget.Meter;

/** Reads the words of a minimal automaton. */
public final class Words {
    private Words() {}

    /** The transitions letter by letter, with the tracks in this order and without the dead state. */
    public static Guess.StateTable table(Automaton automaton, List<Variable> order) {
        List<Integer> states = new ArrayList<>(List.of(0));
        Map<Integer, Integer> numbers = new HashMap<>(Map.of(0, 0));
        List<Guess.State> rows = new ArrayList<>();
        for (int i = 0; i < states.size(); i++) {
            Map<List<Integer>, Integer> next = new LinkedHashMap<>();
            forEachLetter(
                    automaton,
                    states.get(i),
                    true,
                    (letter, target) -> next.put(
                            order.stream()
                                    .map(track -> letter[automaton.tracks.indexOf(track)])
                                    .toList(),
                            numbers.computeIfAbsent(target, fresh -> {
                                states.add(fresh);
                                return states.size() - 1;
                            })));
            rows.add(new Guess.State(automaton.accepting.get(states.get(i)), next));
        }
        return new Guess.StateTable(order.size(), rows);
    }

    /** The numbers of the first of the shortest words. No other solution is at most as large on every track. */
    public static Optional<Map<Variable, BigInteger>> first(Automaton automaton) {
        record Route(int state, int[] letter, Route before) {}
        Queue<Route> routes = new ArrayDeque<>(List.of(new Route(0, null, null)));
        Set<Integer> seen = new HashSet<>(List.of(0));
        while (!routes.isEmpty() && !automaton.accepting.get(routes.peek().state)) {
            Route route = routes.remove();
            forEachLetter(automaton, route.state, false, (letter, target) -> {
                if (seen.add(target)) {
                    routes.add(new Route(target, letter.clone(), route));
                }
            });
        }
        return Optional.ofNullable(routes.peek()).map(found -> {
            List<int[]> fromLast = Stream.iterate(found, route -> route.before != null, Route::before)
                    .map(Route::letter)
                    .toList();
            List<BigInteger> weights = automaton.numeration.weights(fromLast.size());
            Map<Variable, BigInteger> values = new LinkedHashMap<>();
            for (Variable variable : automaton.tracks) {
                int track = values.size();
                values.put(
                        variable,
                        IntStream.range(0, weights.size())
                                .mapToObj(place ->
                                        weights.get(place).multiply(BigInteger.valueOf(fromLast.get(place)[track])))
                                .reduce(BigInteger.ZERO, BigInteger::add));
            }
            return values;
        });
    }

    /** All solutions in base 2, unless they are more than so many or pass 2^30. */
    static Optional<List<List<Integer>>> all(Guess.StateTable table, int most) {
        record Prefix(int state, List<Integer> values) {}
        List<Integer> zero = Collections.nCopies(table.tracks(), 0);
        List<List<Integer>> solutions = new ArrayList<>();
        List<Prefix> prefixes = List.of(new Prefix(0, zero));
        for (int length = 0; length < 30 && prefixes.size() + solutions.size() <= most; length++) {
            List<Prefix> longer = new ArrayList<>();
            for (Prefix prefix : prefixes) {
                Guess.State state = table.states().get(prefix.state);
                if (state.accepts()) {
                    solutions.add(prefix.values);
                }
                state.next()
                        .forEach((letter, target) -> longer.add(new Prefix(
                                target,
                                IntStream.range(0, zero.size())
                                        .mapToObj(i -> 2 * prefix.values.get(i) + letter.get(i))
                                        .toList())));
            }
            longer.removeIf(prefix -> prefix.values.equals(zero));
            if (longer.isEmpty()) {
                return Optional.of(solutions);
            }
            prefixes = longer;
        }
        return Optional.empty();
    }

    /** Visits letters in ascending order: all that lead to a live state, or at least the first for each such state. */
    private static void forEachLetter(
            Automaton automaton, int state, boolean isEvery, BiConsumer<int[], Integer> visitor) {
        int bits = Automaton.bitsOf(automaton.numeration);
        int[] letter = new int[automaton.tracks.size()];
        Set<Integer> seen = new HashSet<>();
        new Object() {
            void walk(int node, int level) {
                Meter.current().tick();
                boolean isTested = automaton.diagrams.level(node) == level;
                if (node < 0 && automaton.isDead(~node) || isTested && !isEvery && !seen.add(node)) {
                    return;
                }
                if (level == letter.length * bits) {
                    visitor.accept(letter, ~node);
                    return;
                }
                walk(isTested ? automaton.diagrams.child(node, 0) : node, level + 1);
                if (isTested || isEvery) {
                    letter[level / bits] ^= 1 << bits - 1 - level % bits;
                    walk(isTested ? automaton.diagrams.child(node, 1) : node, level + 1);
                    letter[level / bits] ^= 1 << bits - 1 - level % bits;
                }
            }
        }.walk(automaton.roots[state], 0);
    }
}
