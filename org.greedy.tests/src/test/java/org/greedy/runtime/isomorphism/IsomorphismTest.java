package org.greedy.runtime.isomorphism;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.runtime.Magmas.algebraOf;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Magmas;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;

/** Against trying every permutation. */
class IsomorphismTest {
    private static final List<List<int[]>> PERMUTATIONS =
            IntStream.rangeClosed(0, 6).mapToObj(Magmas::permutations).toList();

    private final Random random = new Random(7);

    private static List<ListValue> isomorphisms(int[][] from, int[][] to) {
        return PERMUTATIONS.get(from.length).stream()
                .filter(f -> Magmas.isHomomorphism(f, from, to))
                .map(Magmas::listOf)
                .toList();
    }

    @Test
    void isomorphismsAreThePermutationsThatKeepTheProduct() {
        for (int round = 0; round < 400; round++) {
            int[][] a = Magmas.any(1 + random.nextInt(6), random);
            int[][] b = random.nextBoolean() ? Magmas.relabelled(a, random) : Magmas.any(a.length, random);
            for (List<int[][]> pair : List.of(List.of(a, b), List.of(b, a))) {
                List<ListValue> expected = isomorphisms(pair.get(0), pair.get(1));
                assertThat(Library.isomorphisms(algebraOf(pair.get(0)), algebraOf(pair.get(1)))
                                .items())
                        .isEqualTo(expected);
                assertThat(Library.isomorphic(algebraOf(pair.get(0)), algebraOf(pair.get(1)))
                                .test())
                        .isEqualTo(!expected.isEmpty());
            }
            assertThat(Library.automorphismCount(algebraOf(a)))
                    .isEqualTo(Int.of(isomorphisms(a, a).size()));
        }
    }

    /** The image of row 0 and those of the columns settle the symbols, and so every other row. */
    private static boolean isIsotopic(int[][] a, int[][] b) {
        int n = a.length;
        Set<String> rows = Stream.of(b).map(Arrays::toString).collect(Collectors.toSet());
        return Stream.of(b)
                .anyMatch(first -> PERMUTATIONS.get(n).stream().anyMatch(columns -> {
                    int[] symbols = new int[n];
                    IntStream.range(0, n).forEach(y -> symbols[a[0][y]] = first[columns[y]]);
                    return Stream.of(Magmas.isotope(a, PERMUTATIONS.get(n).get(0), columns, symbols))
                            .map(Arrays::toString)
                            .allMatch(rows::contains);
                }));
    }

    @Test
    void isotopyIsSomeThreePermutations() {
        for (int round = 0; round < 200; round++) {
            int[][] a = Magmas.latin(3 + random.nextInt(4), random);
            int[][] b = Magmas.scrambled(random.nextInt(3) == 0 ? a : Magmas.latin(a.length, random), random);
            assertThat(List.of(
                            Library.isotopic(algebraOf(a), algebraOf(b)).test(),
                            Library.isotopic(algebraOf(b), algebraOf(a)).test()))
                    .containsOnly(isIsotopic(a, b));
        }
    }

    @Test
    void largerSquaresAreRecognisedInAnyDisguise() {
        for (int round = 0; round < 20; round++) {
            Algebra square = Library.product(
                    algebraOf(Magmas.latin(4 + random.nextInt(5), random)),
                    algebraOf(Magmas.latin(2 + random.nextInt(7), random)));
            Algebra copy = algebraOf(Magmas.relabelled(Magmas.cellsOf(square), random));
            Algebra isotope = algebraOf(Magmas.scrambled(Magmas.cellsOf(square), random));
            assertThat(List.of(
                            Library.isomorphic(square, copy),
                            Library.isomorphic(copy, square),
                            Library.isotopic(square, isotope),
                            Library.isotopic(isotope, square)))
                    .allMatch(Truth::test);
            assertThat(Library.automorphismCount(copy)).isEqualTo(Library.automorphismCount(square));
        }
    }

    @Test
    void upToIsomorphismKeepsTheFirstOfEachClass() {
        List<int[][]> all = Stream.generate(() -> Magmas.any(2 + random.nextInt(4), random))
                .limit(200)
                .toList();
        List<Algebra> algebras = all.stream().map(Magmas::algebraOf).toList();
        List<Algebra> expected = IntStream.range(0, all.size())
                .filter(i -> all.subList(0, i).stream()
                        .noneMatch(earlier -> earlier.length == all.get(i).length
                                && !isomorphisms(earlier, all.get(i)).isEmpty()))
                .mapToObj(algebras::get)
                .toList();
        assertThat(Library.upToIsomorphism(ListValue.of(algebras.toArray(Value[]::new)))
                        .items())
                .isEqualTo(expected);
    }
}
