package org.greedy.runtime.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.Each;
import org.greedy.runtime.code.GameBuilder;
import org.greedy.runtime.code.Library;
import org.greedy.runtime.code.Operators;
import org.junit.jupiter.api.Test;

class InvariantGameTest {
    private static List<Integer> sorted(List<Integer> vector) {
        return vector.stream().sorted().toList();
    }

    @Test
    void everyMethodAgreesWithTheGameTreeOnRandomMoves() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            int heaps = 1 + random.nextInt(3);
            int side = List.of(60, 14, 6).get(heaps - 1);
            boolean symmetric = random.nextBoolean();
            Set<List<Integer>> written = new HashSet<>();
            Game normal = GameBuilder.build(builder -> {
                builder.heaps(Int.of(heaps));
                for (int clause = random.nextInt(5); clause > 0; clause--) {
                    addClause(builder, random, heaps, side, written);
                }
                return symmetric ? builder.symmetric() : builder;
            });
            Set<List<Integer>> shapes =
                    written.stream().map(InvariantGameTest::sorted).collect(Collectors.toSet());
            int[] sides = IntStream.generate(() -> side).limit(heaps).toArray();
            List<List<Integer>> moves = PlainSearch.box(sides).stream()
                    .filter(move -> symmetric ? shapes.contains(sorted(move)) : written.contains(move))
                    .toList();
            int ending = List.of(0, 0, 1, 5).get(seed % 4);
            Game game = ending == 0 ? normal : Library.compound(normal, Int.of(ending));
            PlainSearch tree = new PlainSearch(PlainSearch.subtracting(any -> moves), ending);
            List<List<Integer>> positions = new ArrayList<>(PlainSearch.box(sides));
            assertThat(game.moves().within(Window.below(side)).items())
                    .as("game %d", seed)
                    .isEqualTo(moves.stream().map(PlainSearch::valueOf).toList());
            assertThat(game.pPositions().within(Window.below(side)).items())
                    .as("game %d", seed)
                    .isEqualTo(tree.pPositions(sides));
            Collections.shuffle(positions, random);
            assertThat(positions.stream()
                            .map(position -> (int) game.nimValue(
                                    position.stream().mapToLong(n -> n).toArray()))
                            .toList())
                    .as("game %d", seed)
                    .isEqualTo(
                            positions.stream().map(List::of).map(tree::nimValue).toList());
        }
    }

    /** A single move, a ray, or the same ray as a family that the runtime does not recognise. */
    private static void addClause(GameBuilder builder, Random random, int heaps, int side, Set<List<Integer>> written) {
        List<Integer> vector = new ArrayList<>(
                random.ints(heaps, 0, random.nextBoolean() ? 1 : 3).boxed().toList());
        vector.set(random.nextInt(heaps), 1 + random.nextInt(2));
        Value move = PlainSearch.valueOf(vector);
        int form = random.nextInt(5);
        if (form < 2) {
            builder.move(move);
        } else if (form < 4) {
            builder.ray(move);
        } else {
            builder.moves(Each.integerIn(Operators.rangeFrom(Int.ZERO)).map(k -> Operators.times(k, move)));
        }
        IntStream.rangeClosed(1, form < 2 ? 1 : side)
                .forEach(k -> written.add(vector.stream().map(n -> k * n).toList()));
    }

    @Test
    void wythoffsPairsAreTheBeattySequencesOfTheGoldenRatio() {
        Game wythoff = GameBuilder.build(game -> game.heaps(Int.of(2))
                .ray(ListValue.ofIntegers(0, 1))
                .ray(ListValue.ofIntegers(1, 1))
                .symmetric());
        for (long n = 0; n < 300; n++) {
            long lower = (n + BigInteger.valueOf(5 * n * n).sqrt().longValue()) / 2;
            assertThat(wythoff.nimValue(lower, lower + n)).isZero();
        }
    }
}
