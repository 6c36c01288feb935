package org.greedy.runtime.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;

/** Variant games, splits, sums and compounds on random rules, against a search that never uses xor. */
class PlayTest {
    /** A game as the language writes it, and its rule in plain Java. */
    private record Written(String clauses, int heaps, Function<List<Integer>, List<List<List<Integer>>>> rule) {}

    private static Written invariant(Random random) {
        int step = 1 + random.nextInt(3);
        int slope = random.nextInt(3);
        if (random.nextBoolean()) {
            return new Written(
                    "heaps 1  move " + step + ", " + (slope + 2),
                    1,
                    PlainSearch.subtracting(any -> List.of(List.of(step), List.of(slope + 2))));
        }
        boolean isNim = slope == 0 && step == 1;
        return new Written(
                "heaps 2  move (k, %d * k) for k in 1..  move (%d, 0)%s  symmetric"
                        .formatted(slope, step, isNim ? " where false" : ""),
                2,
                PlainSearch.subtracting(any -> Stream.concat(
                                Stream.of(List.of(step, 0)),
                                IntStream.range(1, 20).mapToObj(k -> List.of(k, slope * k)))
                        .flatMap(move -> Stream.of(move, List.of(move.get(1), move.get(0))))
                        .toList()));
    }

    private static Written variant(Random random) {
        int modulus = 2 + random.nextInt(3);
        int gap = random.nextInt(3);
        boolean symmetric = random.nextBoolean();
        Function<List<Integer>, Stream<List<Integer>>> moves = heap -> IntStream.range(0, 20)
                .filter(k -> (heap.get(0) + 2 * heap.get(1) + k) % modulus == 0)
                .mapToObj(k -> List.of(k, k + gap));
        return new Written(
                "heaps 2  move (1, 0)  move (k, k + %d) for k in 0.. where (heap[0] + 2 * heap[1] + k) %% %d == 0 %s"
                        .formatted(gap, modulus, symmetric ? "symmetric" : ""),
                2,
                PlainSearch.subtracting(heap -> Stream.of(false, symmetric)
                        .flatMap(swaps -> Stream.concat(Stream.of(List.of(1, 0)), moves.apply(swapped(heap, swaps)))
                                .map(move -> swapped(move, swaps)))
                        .toList()));
    }

    private static List<Integer> swapped(List<Integer> pair, boolean swaps) {
        return swaps ? List.of(pair.get(1), pair.get(0)) : pair;
    }

    private static Written splitting(Random random) {
        int taken = random.nextInt(3);
        int modulus = 1 + random.nextInt(3);
        int move = 1 + random.nextInt(4);
        return new Written(
                "heaps 1  move %d  split (a, heap - %d - a) for a in 1..<heap - %2$d where %s"
                        .formatted(move, taken, modulus == 1 ? "true" : "a % " + modulus + " == 0"),
                1,
                pile -> Stream.concat(
                                PlainSearch.subtracting(any -> List.of(List.of(move))).apply(pile).stream(),
                                IntStream.range(1, pile.get(0) - taken)
                                        .filter(a -> a % modulus == 0)
                                        .mapToObj(a -> List.of(List.of(a), List.of(pile.get(0) - taken - a))))
                        .toList());
    }

    private static Written any(Random random) {
        return List.<Function<Random, Written>>of(PlayTest::invariant, PlayTest::variant, PlayTest::splitting)
                .get(random.nextInt(3))
                .apply(random);
    }

    private static Function<List<Integer>, List<List<List<Integer>>>> sum(Written first, Written second) {
        return pile -> {
            List<Integer> left = pile.subList(0, first.heaps);
            List<Integer> right = pile.subList(first.heaps, pile.size());
            return Stream.concat(
                            first.rule.apply(left).stream()
                                    .map(option -> beside(option, List.of(right), first, second)),
                            second.rule.apply(right).stream()
                                    .map(option -> beside(List.of(left), option, first, second)))
                    .toList();
        };
    }

    private static List<List<Integer>> beside(
            List<List<Integer>> lefts, List<List<Integer>> rights, Written first, Written second) {
        return Stream.concat(
                        lefts.stream()
                                .map(left -> Stream.concat(left.stream(), Collections.nCopies(second.heaps, 0).stream())
                                        .toList()),
                        rights.stream()
                                .map(right -> Stream.concat(
                                                Collections.nCopies(first.heaps, 0).stream(), right.stream())
                                        .toList()))
                .toList();
    }

    @Test
    void oneGameAgreesWithItsTree() {
        for (int seed = 0; seed < 90; seed++) {
            Random random = new Random(seed * 7919L);
            Written game = any(random);
            int ending = List.of(0, 0, 1, 3).get(random.nextInt(4));
            String text =
                    "game G { " + game.clauses + " }  show " + (ending == 0 ? "G" : "compound(G, " + ending + ")");
            compare(text, new PlainSearch(game.rule, ending), game.heaps == 1 ? 15 : 7, random);
        }
    }

    @Test
    void aSumAgreesWithItsTree() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            Written first = any(random);
            Written second = any(random);
            int ending = seed % 2;
            String text = "game G { " + first.clauses + " }  game H { " + second.clauses + " }  show "
                    + (ending == 0 ? "G + H" : "misere(G + H)");
            compare(text, new PlainSearch(sum(first, second), ending), first.heaps + second.heaps == 2 ? 7 : 3, random);
        }
    }

    private static void compare(String text, PlainSearch tree, int side, Random random) {
        Fixtures.use(text, value -> {
            Game game = value.asGame();
            int[] sides = IntStream.generate(() -> side).limit(game.heaps()).toArray();
            List<List<Integer>> box = PlainSearch.box(sides);
            assertThat(game.pPositions().within(Window.below(side)).items())
                    .as(text)
                    .isEqualTo(tree.pPositions(sides));
            for (int round = 0; round < 20; round++) {
                boolean isSum = round % 4 == 0;
                List<List<Integer>> piles = random.ints(isSum ? 2 : 1, 0, isSum ? box.size() * 2 / 3 : box.size())
                        .mapToObj(box::get)
                        .toList();
                Value position = isSum
                        ? ListValue.of(piles.stream().map(PlainSearch::valueOf).toArray(Value[]::new))
                        : PlainSearch.valueOf(piles.get(0));
                assertThat(Library.nimValue(game, position).toLong())
                        .as("%s at %s", text, position)
                        .isEqualTo(tree.nimValue(piles));
                // The tree keeps the summands of a sum in piles of their own, so options are compared by what they
                // hold.
                assertThat(game.winningMoves(position).items().stream()
                                .map(option -> heapsIn(option, game.heaps()))
                                .collect(Collectors.toSet()))
                        .as("%s from %s", text, position)
                        .isEqualTo(tree.options(piles).stream()
                                .filter(option -> tree.nimValue(option) == 0)
                                .map(option -> byPlace(
                                        option.stream().flatMap(List::stream).toList(), game.heaps()))
                                .collect(Collectors.toSet()));
            }
        });
    }

    private static List<List<Integer>> heapsIn(Value position, int heaps) {
        return byPlace(flat(position).toList(), heaps);
    }

    private static Stream<Integer> flat(Value value) {
        return value instanceof Int n
                ? Stream.of((int) n.toLong())
                : value.asList().items().stream().flatMap(PlayTest::flat);
    }

    /** Each heap that is not empty, with its place in its pile. */
    private static List<List<Integer>> byPlace(List<Integer> sizes, int heaps) {
        return IntStream.range(0, sizes.size())
                .filter(i -> sizes.get(i) > 0)
                .mapToObj(i -> List.of(i % heaps, sizes.get(i)))
                .sorted(PlainSearch.ASCENDING)
                .toList();
    }
}
