package org.greedy.runtime.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.runtime.Magmas.algebraOf;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Int;
import org.greedy.runtime.Magmas;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatesTest {
    private final Random random = new Random(13);

    private static boolean isOrthogonal(int[][] a, int[][] b) {
        int n = a.length;
        return Magmas.isDistinct(
                IntStream.range(0, n * n).map(cell -> a[cell / n][cell % n] * n + b[cell / n][cell % n]));
    }

    /** Chooses a transversal through each cell of the first row in turn. */
    private static boolean covers(List<int[]> transversals, int column, int n) {
        return column == n
                || transversals.stream()
                        .filter(chosen -> chosen[0] == column)
                        .anyMatch(chosen -> covers(
                                transversals.stream()
                                        .filter(other -> IntStream.range(0, n).allMatch(x -> other[x] != chosen[x]))
                                        .toList(),
                                column + 1,
                                n));
    }

    private static void assertHasItsMate(int[][] t) {
        int[][] mate = Magmas.cellsOf(Library.mate(algebraOf(t)));
        assertThat(Magmas.isLatin(mate) && isOrthogonal(t, mate)).isTrue();
        assertThat(Library.orthogonal(algebraOf(mate), algebraOf(t)).test()).isTrue();
        assertThat(Magmas.cellsOf(Library.mate(algebraOf(t)))).isEqualTo(mate);
    }

    @Test
    void aSquareHasAMateIfTransversalsCoverIt() {
        List<List<int[]>> permutations =
                IntStream.rangeClosed(0, 7).mapToObj(Magmas::permutations).toList();
        for (int round = 0; round < 150; round++) {
            int[][] t = Magmas.scrambled(Magmas.latin(1 + random.nextInt(7), random), random);
            int n = t.length;
            List<int[]> transversals = permutations.get(n).stream()
                    .filter(columns -> Magmas.isDistinct(IntStream.range(0, n).map(x -> t[x][columns[x]])))
                    .toList();
            assertThat(Library.hasMate(algebraOf(t)).test()).isEqualTo(covers(transversals, 0, n));
            if (covers(transversals, 0, n)) {
                assertHasItsMate(t);
            }
            int[][] other = Magmas.any(n, random);
            assertThat(Library.orthogonal(algebraOf(t), algebraOf(other)).test())
                    .isEqualTo(isOrthogonal(t, other));
        }
    }

    /** The dihedral group of order 2m has a cyclic Sylow 2-subgroup just if m is odd. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 6, 9, 16, 21, 50})
    void groupsFollowHallAndPaige(int m) {
        int[][] dihedral = Magmas.scrambled(
                Magmas.square(
                        2 * m, (a, b) -> (a + b) % 2 + 2 * Math.floorMod(a / 2 + (a % 2 == 0 ? b / 2 : -(b / 2)), m)),
                random);
        assertThat(Library.hasMate(algebraOf(dihedral)).test()).isEqualTo(m % 2 == 0);
        if (m % 2 == 0) {
            assertHasItsMate(dihedral);
        }
    }

    @Test
    void squaresThatAreNoGroupsGetTheirMatesBySearch() {
        int found = 0;
        for (int round = 0; round < 40; round++) {
            int[][] t = Magmas.latin(8, random);
            if (Library.hasMate(algebraOf(t)).test()) {
                assertHasItsMate(t);
                found += Library.nucleus(Library.loopIsotope(algebraOf(t)))
                                .size()
                                .equals(Int.of(8))
                        ? 0
                        : 1;
            }
        }
        assertThat(found).isPositive();
    }

    /** With little memory the tallies stop early, and backtracking takes over the rows between them. */
    @ParameterizedTest
    @ValueSource(longs = {1_000, 40_000, 1L << 30})
    void theCountOfTransversalsIsTheLengthOfTheirList(long bytes) {
        for (int round = 0; round < 20; round++) {
            Algebra square = algebraOf(Magmas.latin(7 + random.nextInt(4), random));
            assertThat(Budget.UNLIMITED.withMemory(bytes).run(Window.DEFAULT, () -> Library.transversalCount(square)))
                    .isEqualTo(Library.transversals(square).size());
        }
    }

    @Test
    void productsAndIsotopesHaveTheCellsOfTheirDefinitions() {
        for (int round = 0; round < 30; round++) {
            int[][] a = Magmas.any(1 + random.nextInt(5), random);
            int[][] b = Magmas.any(1 + random.nextInt(5), random);
            int n = b.length;
            int[][] maps =
                    Stream.generate(() -> Magmas.shuffled(n, random)).limit(3).toArray(int[][]::new);
            assertThat(Magmas.cellsOf(Library.product(algebraOf(a), algebraOf(b))))
                    .isEqualTo(Magmas.square(a.length * n, (x, y) -> a[x / n][y / n] * n + b[x % n][y % n]));
            assertThat(Magmas.cellsOf(Library.isotope(
                            algebraOf(b), Magmas.listOf(maps[0]), Magmas.listOf(maps[1]), Magmas.listOf(maps[2]))))
                    .isEqualTo(Magmas.isotope(b, maps[0], maps[1], maps[2]));
        }
    }
}
