package org.greedy.runtime.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.runtime.Magmas.algebraOf;
import static org.greedy.runtime.Magmas.everywhere;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Magmas;
import org.greedy.runtime.Result;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import org.greedy.runtime.code.AlgebraBuilder;
import org.greedy.runtime.code.Library;
import org.greedy.runtime.code.Operators;
import org.junit.jupiter.api.Test;

/** Against trying every subset, partition and map. */
class StructureTest {
    private final Random random = new Random(11);

    private static SetValue setOf(IntStream members) {
        return Operators.setOf(Magmas.listOf(members.toArray()));
    }

    private static SetValue setOf(int mask) {
        return setOf(IntStream.range(0, Integer.SIZE).filter(x -> has(mask, x)));
    }

    private static boolean has(int mask, int x) {
        return x < Integer.SIZE && (mask >> x & 1) == 1;
    }

    /** Under the three operations, any two of a triple bring the third, as far as the triple lies in the table. */
    private static IntStream closedSets(int[][] t) {
        return IntStream.range(0, 1 << t.length)
                .filter(set -> everywhere(
                        t.length,
                        (x, y) -> t[x][y] >= t.length
                                || IntStream.of(x, y, t[x][y])
                                                .filter(each -> has(set, each))
                                                .count()
                                        != 2));
    }

    private static int closureOf(int[][] t, int generators) {
        return closedSets(t)
                .filter(set -> (set & generators) == generators)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void subquasigroupsAreTheClosedSets() {
        for (int round = 0; round < 120; round++) {
            int[][] t = Magmas.latin(1 + random.nextInt(8), random);
            int generators = random.nextInt(1 << t.length) & random.nextInt(1 << t.length);
            assertThat(Library.subquasigroups(algebraOf(t)))
                    .isEqualTo(SetValue.of(
                            closedSets(t).skip(1).mapToObj(StructureTest::setOf).toArray(Value[]::new)));
            assertThat(Library.generated(algebraOf(t), setOf(generators))).isEqualTo(setOf(closureOf(t, generators)));
            assertThat(Library.monogenic(algebraOf(t)).test())
                    .isEqualTo(IntStream.range(0, t.length).anyMatch(x -> closureOf(t, 1 << x) == (1 << t.length) - 1));
        }
    }

    @Test
    void aSimpleAlgebraHasNoProperCongruence() {
        for (int round = 0; round < 150; round++) {
            int[][] t = Magmas.any(1 + random.nextInt(6), random);
            int n = t.length;
            boolean hasProper = Magmas.words(n, n)
                    .filter(f -> IntStream.range(0, n).allMatch(x -> f[x] <= x && f[f[x]] == f[x]))
                    .filter(f -> IntStream.of(f).sum() > 0 && !Magmas.isDistinct(IntStream.of(f)))
                    .anyMatch(f -> everywhere(n, (x, y) -> f[t[x][y]] == f[t[f[x]][f[y]]]));
            assertThat(Library.simple(algebraOf(t)).test()).isEqualTo(!hasProper);
        }
    }

    @Test
    void theNucleusAssociatesAndTheCentreCommutes() {
        for (int round = 0; round < 150; round++) {
            int[][] any = Magmas.any(1 + random.nextInt(8), random);
            int[][] t = Magmas.isLatin(any) && random.nextBoolean()
                    ? Magmas.cellsOf(Library.loopIsotope(algebraOf(any)))
                    : any;
            int n = t.length;
            IntPredicate associates = a -> everywhere(
                    n,
                    (x, y) -> t[t[a][x]][y] == t[a][t[x][y]]
                            && t[t[x][a]][y] == t[x][t[a][y]]
                            && t[t[x][y]][a] == t[x][t[y][a]]);
            assertThat(Library.nucleus(algebraOf(t)))
                    .isEqualTo(setOf(IntStream.range(0, n).filter(associates)));
            assertThat(Library.centre(algebraOf(t)))
                    .isEqualTo(setOf(IntStream.range(0, n)
                            .filter(associates)
                            .filter(a -> everywhere(n, (x, y) -> t[a][x] == t[x][a]))));
        }
    }

    @Test
    void theMultiplicationGroupHasAllProductsOfMultiplications() {
        for (int round = 0; round < 60; round++) {
            int[][] t = Magmas.latin(Math.min(8, 1 + random.nextInt(10)), random);
            int n = t.length;
            List<int[]> generators = Stream.concat(Stream.of(t), Stream.of(Magmas.square(n, (x, y) -> t[y][x])))
                    .toList();
            List<int[]> group = new ArrayList<>(List.of(t[0]));
            Set<String> seen = new HashSet<>(Set.of(new String(t[0], 0, n)));
            for (int i = 0; i < group.size(); i++) {
                for (int[] generator : generators) {
                    int[] product = group.get(i).clone();
                    Arrays.setAll(product, x -> generator[product[x]]);
                    if (seen.add(new String(product, 0, n))) {
                        group.add(product);
                    }
                }
            }
            assertThat(Library.multiplicationGroupOrder(algebraOf(t))).isEqualTo(Int.of(group.size()));
        }
    }

    private static List<ListValue> homomorphisms(int[][] from, int[][] to) {
        return Magmas.words(from.length, to.length)
                .filter(f -> Magmas.isHomomorphism(f, from, to))
                .map(Magmas::listOf)
                .toList();
    }

    @Test
    void homomorphismsAreTheMapsThatKeepTheProduct() {
        for (int round = 0; round < 200; round++) {
            int[][] a = Magmas.any(1 + random.nextInt(5), random);
            int[][] b =
                    random.nextInt(3) == 0 ? Magmas.relabelled(a, random) : Magmas.any(1 + random.nextInt(6), random);
            assertThat(Library.homomorphisms(algebraOf(a), algebraOf(b)).items())
                    .isEqualTo(homomorphisms(a, b));
            assertThat(Library.homomorphisms(algebraOf(b), algebraOf(a)).items())
                    .isEqualTo(homomorphisms(b, a));
        }
    }

    private Algebra greedy() {
        int[] seed = random.ints(3, 0, 3).toArray();
        Value third = random.nextBoolean() ? Library.diagonal() : Library.row();
        return AlgebraBuilder.build(algebra -> algebra.seed(Int.of(seed[0] / 2), Int.of(seed[1] / 2), Int.of(seed[2]))
                .mex(Library.row(), Library.column(), third));
    }

    @Test
    void onInfiniteTablesTheWindowBoundsThemAndTheySaySo() {
        for (int round = 0; round < 60; round++) {
            int n = 2 + random.nextInt(5);
            Algebra a = greedy();
            Algebra b = greedy();
            int[][] from = Magmas.square(n, (x, y) -> (int) a.at(x, y));
            int generator = random.nextInt(n);
            Result maps = Budget.UNLIMITED.show(Window.below(n), () -> Library.homomorphisms(a, b));
            Result part = Budget.UNLIMITED.show(Window.below(n), () -> Library.generated(a, setOf(1 << generator)));
            assertThat(maps.value().orElseThrow().asList().items())
                    .isEqualTo(homomorphisms(from, Magmas.square(n, (x, y) -> (int) b.at(x, y))));
            assertThat(part.value()).contains(setOf(closureOf(from, 1 << generator)));
            assertThat(List.of(maps.verdict(), part.verdict())).containsOnly(Verdict.HOLDS_BELOW);
        }
    }

    @Test
    void cyclesCellsAndTriplesAreReadOffTheTable() {
        for (int round = 0; round < 100; round++) {
            int[][] t = Magmas.any(1 + random.nextInt(8), random);
            int n = t.length;
            int k = random.nextInt(n);
            List<ListValue> cycles = IntStream.range(0, n)
                    .mapToObj(x -> IntStream.iterate(x, each -> t[each][k])
                            .limit(n)
                            .distinct()
                            .toArray())
                    .filter(walk -> t[walk[walk.length - 1]][k] == walk[0]
                            && IntStream.of(walk).allMatch(x -> x >= walk[0]))
                    .map(Magmas::listOf)
                    .toList();
            assertThat(Library.cycles(algebraOf(t), Int.of(k)).items()).isEqualTo(cycles);
            assertThat(Library.cells(algebraOf(t), Int.of(k)).items())
                    .isEqualTo(Magmas.words(2, n)
                            .filter(at -> t[at[0]][at[1]] == k)
                            .map(Magmas::listOf)
                            .toList());
            assertThat(Set.copyOf(Library.triples(algebraOf(t)).items()))
                    .isEqualTo(Magmas.words(2, n)
                            .filter(at -> at[0] != at[1])
                            .map(at -> setOf(IntStream.of(at[0], at[1], t[at[0]][at[1]])))
                            .collect(Collectors.toSet()));
        }
    }
}
