package org.greedy.runtime.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.runtime.Magmas.algebraOf;
import static org.greedy.runtime.Magmas.listOf;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Magmas;
import org.greedy.runtime.Result;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.AlgebraBuilder;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;

class SquaresTest {
    private final Random random = new Random(3);

    private int[][] randomSquare() {
        return Magmas.scrambled(Magmas.latin(1 + random.nextInt(6), random), random);
    }

    @Test
    void transversalsAreThePermutationsWithDistinctSymbols() {
        for (int round = 0; round < 30; round++) {
            int[][] cells = randomSquare();
            int n = cells.length;
            List<ListValue> expected = Magmas.permutations(n).stream()
                    .filter(columns -> IntStream.range(0, n)
                                    .map(x -> cells[x][columns[x]])
                                    .distinct()
                                    .count()
                            == n)
                    .map(Magmas::listOf)
                    .toList();
            assertThat(Library.transversals(algebraOf(cells)).items()).isEqualTo(expected);
            assertThat(Library.transversalCount(algebraOf(cells))).isEqualTo(Int.of(expected.size()));
        }
    }

    @Test
    void theFirstTransversalNeedsNoneOfTheOthers() {
        int[][] cells = IntStream.range(0, 41)
                .mapToObj(x -> IntStream.range(0, 41).map(y -> (x + y) % 41).toArray())
                .toArray(int[][]::new);
        Value first = Budget.UNLIMITED
                .withFuel(100_000)
                .run(
                        Window.DEFAULT,
                        () -> Library.transversals(algebraOf(cells)).get(0));
        assertThat(first).isEqualTo(listOf(IntStream.range(0, 41).toArray()));
    }

    @Test
    void conjugatesUndoTheProduct() {
        for (int round = 0; round < 30; round++) {
            int[][] cells = randomSquare();
            Algebra square = algebraOf(cells);
            for (int x = 0; x < cells.length; x++) {
                for (int y = 0; y < cells.length; y++) {
                    assertThat(Library.leftDivision(square).at(x, cells[x][y])).isEqualTo(y);
                    assertThat(Library.rightDivision(square).at(cells[x][y], y)).isEqualTo(x);
                    assertThat(Library.loopIsotope(square).at(cells[x][0], cells[0][y]))
                            .isEqualTo(cells[x][y]);
                }
            }
            assertThat(Library.loop(Library.loopIsotope(square)).verdict()).isEqualTo(Verdict.HOLDS);
        }
    }

    @Test
    void oneChangedCellMakesASquareNotLatin() {
        for (int round = 0; round < 30; round++) {
            int[][] cells = randomSquare();
            int n = cells.length;
            int x = random.nextInt(n);
            int y = random.nextInt(n);
            cells[x][y] = (cells[x][y] + 1) % n;
            assertThat(Library.latin(algebraOf(cells)).verdict()).isEqualTo(n == 1 ? Verdict.HOLDS : Verdict.FAILS);
        }
    }

    @Test
    void checkingLatinTakesAFewStepsACell() {
        Algebra table =
                AlgebraBuilder.build(algebra -> algebra.mex(Library.row(), Library.column(), Library.diagonal()));
        Result result =
                Budget.UNLIMITED.withFuel(4 * 1000 * 1000).check(Window.below(1000), () -> Library.latin(table));
        assertThat(result.verdict()).isEqualTo(Verdict.HOLDS_BELOW);
    }
}
