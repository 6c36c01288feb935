package org.greedy.runtime.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;

/**
 * A game tree, searched by the definition: a position is a whole list of piles, and nothing is ever combined by xor.
 * It shares no code with the runtime.
 *
 * @param rule the lists of piles that may replace one pile, which is a vector of heaps
 */
public record PlainSearch(
        Function<List<Integer>, List<List<List<Integer>>>> rule, int ending, Map<List<List<Integer>>, Integer> known) {
    public static final Comparator<List<Integer>> ASCENDING =
            (a, b) -> Arrays.compare(a.toArray(Integer[]::new), b.toArray(Integer[]::new));

    public PlainSearch(Function<List<Integer>, List<List<List<Integer>>>> rule, int ending) {
        this(rule, ending, new HashMap<>());
    }

    /** The rule that subtracts vectors, which may depend on the pile. */
    public static Function<List<Integer>, List<List<List<Integer>>>> subtracting(
            Function<List<Integer>, Collection<List<Integer>>> moves) {
        return pile -> moves.apply(pile).stream()
                .map(move -> IntStream.range(0, move.size())
                        .mapToObj(i -> pile.get(i) - move.get(i))
                        .toList())
                .filter(left -> Collections.min(left) >= 0 && !left.equals(pile))
                .map(List::of)
                .toList();
    }

    public static List<List<Integer>> box(int... sides) {
        List<List<Integer>> points = List.of(List.of());
        for (int side : sides) {
            points = points.stream()
                    .flatMap(start -> IntStream.range(0, side)
                            .mapToObj(last -> Stream.concat(start.stream(), Stream.of(last))
                                    .toList()))
                    .toList();
        }
        return points;
    }

    static Value valueOf(List<Integer> pile) {
        return pile.size() == 1
                ? Int.of(pile.get(0))
                : ListValue.ofIntegers(pile.stream().mapToLong(n -> n).toArray());
    }

    static List<List<Integer>> tidy(List<List<Integer>> piles) {
        return piles.stream()
                .filter(pile -> Collections.max(pile) > 0)
                .sorted(ASCENDING)
                .toList();
    }

    public Set<List<List<Integer>>> options(List<List<Integer>> piles) {
        Set<List<List<Integer>>> options = new HashSet<>();
        for (int i = 0; i < piles.size(); i++) {
            for (List<List<Integer>> parts : rule.apply(piles.get(i))) {
                List<List<Integer>> option = new ArrayList<>(piles);
                option.remove(i);
                option.addAll(parts);
                options.add(tidy(option));
            }
        }
        return options;
    }

    public int nimValue(List<List<Integer>> piles) {
        List<List<Integer>> position = tidy(piles);
        if (!known.containsKey(position)) {
            BitSet values = new BitSet();
            options(position).forEach(option -> values.set(nimValue(option)));
            known.put(position, values.isEmpty() ? ending : values.nextClearBit(0));
        }
        return known.get(position);
    }

    List<Value> pPositions(int... sides) {
        return box(sides).stream()
                .filter(pile -> nimValue(List.of(pile)) == 0)
                .map(PlainSearch::valueOf)
                .toList();
    }
}
