package org.greedy.runtime.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Result;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.GameBuilder;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;

/** The sieve against the definition of a P-position, in boxes whose rows take several words. */
class SieveTest {
    private static final int[][] BOXES = {{700}, {30, 200}, {150, 70}, {4, 5, 140}, {3, 4, 3, 66}};

    private static List<Value> plainPPositions(int[] sides, Collection<List<Integer>> moves, boolean isMisere) {
        List<List<Integer>> lost = new ArrayList<>();
        for (List<Integer> position : PlainSearch.box(sides)) {
            boolean wins = lost.stream().anyMatch(earlier -> moves.contains(minus(position, earlier)));
            if (!wins && (!isMisere || moves.stream().anyMatch(move -> Collections.min(minus(position, move)) >= 0))) {
                lost.add(position);
            }
        }
        return lost.stream().map(PlainSearch::valueOf).toList();
    }

    private static List<Integer> minus(List<Integer> a, List<Integer> b) {
        Integer[] difference = new Integer[a.size()];
        Arrays.setAll(difference, i -> a.get(i) - b.get(i));
        return List.of(difference);
    }

    private static Window windowOf(int[] sides) {
        return new Window(IntStream.of(sides).mapToObj(Int::of).toList());
    }

    private static Game randomGame(Random random, int[] sides, Set<List<Integer>> moves) {
        return GameBuilder.build(game -> {
            game.heaps(Int.of(sides.length));
            // One ray along the rows keeps the P-positions few enough for the plain method.
            for (int clause = 2 + random.nextInt(5); clause > 0; clause--) {
                List<Integer> vector = new ArrayList<>(random.ints(sides.length, 0, clause == 1 ? 1 : 3)
                        .boxed()
                        .toList());
                vector.set(
                        clause == 1 ? sides.length - 1 : random.nextInt(sides.length),
                        1 + random.nextInt(clause > 1 && random.nextInt(4) == 0 ? 70 : 3));
                boolean isRay = clause == 1 || random.nextInt(3) > 0;
                IntStream.rangeClosed(1, isRay ? 700 : 1)
                        .forEach(k -> moves.add(vector.stream().map(n -> k * n).toList()));
                game = isRay ? game.ray(PlainSearch.valueOf(vector)) : game.move(PlainSearch.valueOf(vector));
            }
            double density = List.of(0.0, 0.0, 0.002, 0.3).get(random.nextInt(4));
            List<List<Integer>> scattered = PlainSearch.box(sides).stream()
                    .skip(1)
                    .filter(any -> random.nextDouble() < density)
                    .toList();
            moves.addAll(scattered);
            return game.move(
                    SetValue.of(scattered.stream().map(PlainSearch::valueOf).toArray(Value[]::new)));
        });
    }

    @Test
    void itAgreesWithTheDefinitionOnRandomMoves() {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed * 7919L);
            int[] sides = BOXES[seed % BOXES.length];
            Set<List<Integer>> moves = new LinkedHashSet<>();
            boolean isMisere = seed % 3 == 0;
            Game normal = randomGame(random, sides, moves);
            Game game = isMisere ? Library.compound(normal, Int.ONE) : normal;
            List<Value> expected = plainPPositions(sides, moves, isMisere);
            List<List<Integer>> box = PlainSearch.box(sides);
            for (int probe = 0; probe < 8; probe++) {
                Value position = probe % 2 == 0 && !expected.isEmpty()
                        ? expected.get(random.nextInt(expected.size()))
                        : PlainSearch.valueOf(box.get(random.nextInt(box.size())));
                assertThat(game.pPositions().contains(position))
                        .as("game %d at %s", seed, position)
                        .isEqualTo(expected.contains(position));
            }
            assertThat(game.pPositions().within(windowOf(sides)).items())
                    .as("game %d", seed)
                    .isEqualTo(expected);
        }
    }

    @Test
    void eachStarHasThePPositionsOfTheGameBeforeForItsMoves() {
        int[] sides = {12, 90};
        for (int seed = 0; seed < 15; seed++) {
            Set<List<Integer>> moves = new HashSet<>();
            Game game = randomGame(new Random(seed * 7919L), sides, moves);
            for (int stars = 0; stars < 3; stars++) {
                Set<Value> lost = Set.copyOf(plainPPositions(sides, moves, false));
                moves = PlainSearch.box(sides).stream()
                        .skip(1)
                        .filter(move -> lost.contains(PlainSearch.valueOf(move)))
                        .collect(Collectors.toSet());
                game = Library.star(game);
            }
            assertThat(game.pPositions().within(windowOf(sides)).items())
                    .as("game %d", seed)
                    .isEqualTo(plainPPositions(sides, moves, false));
        }
    }

    @Test
    void realizeForbidsJustTheDifferences() {
        List<List<Integer>> box = PlainSearch.box(9, 9);
        for (int seed = 0; seed < 30; seed++) {
            List<List<Integer>> members =
                    new Random(seed).ints(6, 0, box.size()).mapToObj(box::get).toList();
            Game game = Library.realize(
                    SetValue.of(members.stream().map(PlainSearch::valueOf).toArray(Value[]::new)));
            assertThat(game.moves().within(Window.below(9)).items())
                    .isEqualTo(box.stream()
                            .filter(move -> members.stream().noneMatch(member -> members.contains(minus(member, move))))
                            .map(PlainSearch::valueOf)
                            .toList());
        }
    }

    /** Its box has 10^10 positions, and would take 1,250 MB at one bit each. */
    @Test
    void raysNeedNoBox() {
        Result result = Budget.UNLIMITED
                .withMemory(20_000_000)
                .show(
                        Window.below(100_000),
                        () -> GameBuilder.build(game -> game.heaps(Int.of(2))
                                        .ray(ListValue.ofIntegers(0, 1))
                                        .ray(ListValue.ofIntegers(1, 1))
                                        .symmetric())
                                .pPositions());
        List<Value> pairs = LongStream.range(0, 38197)
                .boxed()
                .<Value>flatMap(n -> {
                    long lower = (n + BigInteger.valueOf(5 * n * n).sqrt().longValue()) / 2;
                    return Stream.of(ListValue.ofIntegers(lower, lower + n), ListValue.ofIntegers(lower + n, lower));
                })
                .toList();
        assertThat(result.value()).contains(SetValue.of(pairs.toArray(Value[]::new)));
    }
}
