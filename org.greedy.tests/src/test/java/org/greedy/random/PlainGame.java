package org.greedy.random;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.greedy.runtime.games.PlainSearch;

/** A game that is searched by the definition. A pile is a vector of heaps. */
final class PlainGame {
    /** The lists of piles that may replace one. */
    @FunctionalInterface
    interface Rule extends Function<List<Integer>, List<List<List<Integer>>>> {
        default Rule or(Rule other) {
            return pile -> Lists.concat(apply(pile), other.apply(pile));
        }
    }

    /** Roughly what the search pays for an option, in steps. */
    private static final int COST = 6;

    final Rule rule;

    private final PlainSearch search;
    private final Map<List<Integer>, Integer> values = new HashMap<>();

    /** The ending is the value of a position without a move. */
    PlainGame(Run run, Rule rule, int ending) {
        this.rule = rule;
        search = new PlainSearch(
                rule.andThen(options -> {
                    run.spend(COST * (1L + options.size()));
                    return options;
                }),
                ending);
    }

    /** In normal play the parts of a split are combined by xor, which reaches heaps that the whole tree does not. */
    int nimValue(List<Integer> pile) {
        if (search.ending() != 0) {
            return nimValueOfSum(List.of(pile));
        }
        if (!values.containsKey(pile)) {
            BitSet reached = new BitSet();
            search.rule()
                    .apply(pile)
                    .forEach(parts ->
                            reached.set(parts.stream().mapToInt(this::nimValue).reduce(0, (a, b) -> a ^ b)));
            values.put(pile, reached.nextClearBit(0));
        }
        return values.get(pile);
    }

    int nimValueOfSum(List<List<Integer>> piles) {
        return search.nimValue(piles);
    }

    boolean isLost(List<BigInteger> position) {
        return nimValue(pile(position)) == 0;
    }

    /** Of a game that does not split. */
    List<List<Integer>> winningMoves(List<Integer> pile) {
        return rule.apply(pile).stream()
                .map(option -> option.get(0))
                .filter(left -> nimValue(left) == 0)
                .distinct()
                .sorted(PlainSearch.ASCENDING)
                .toList();
    }

    static List<Integer> pile(List<BigInteger> position) {
        return position.stream().map(Run::index).toList();
    }
}
