package org.greedy.runtime.algebras;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.code.AlgebraBuilder;
import org.greedy.runtime.code.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables past omega, against the definition of a mex. */
class TransfiniteTest {
    /** So far into each block a row has shown every small value that it ever will. */
    private static final int REACH = 48;

    private final Random random = new Random(17);

    private Int ordinal() {
        return Int.ordinal(Int.of(random.nextInt(3)), Int.of(random.nextInt(4)));
    }

    private static Stream<Int> below(Int end, int reach) {
        return IntStream.range(0, 4 * reach)
                .mapToObj(k -> Int.ordinal(Int.of(k / reach), Int.of(k % reach)))
                .filter(each -> each.compareTo(end) < 0);
    }

    @Test
    void eachCellIsTheLeastOrdinalThatNothingExcludes() {
        for (int round = 0; round < 150; round++) {
            boolean isIdempotent = random.nextInt(4) == 0;
            List<List<Int>> seeds = new ArrayList<>();
            for (int tries = 0; tries < 3; tries++) {
                List<Int> seed = List.of(ordinal(), ordinal(), ordinal());
                boolean clashes = seeds.stream()
                        .anyMatch(other -> IntStream.range(0, 3)
                                        .filter(i -> other.get(i).equals(seed.get(i)))
                                        .count()
                                > 1);
                if (!clashes && (!isIdempotent || Set.copyOf(seed).size() == 3)) {
                    seeds.add(seed);
                }
            }
            Algebra table = AlgebraBuilder.build(algebra -> {
                seeds.forEach(seed -> algebra.seed(seed.get(0), seed.get(1), seed.get(2)));
                return (isIdempotent ? algebra.requireIdempotent() : algebra).mex(Library.row(), Library.column());
            });
            below(Int.OMEGA.times(4), 4).filter(any -> isIdempotent).forEach(k -> seeds.add(List.of(k, k, k)));
            for (int cell = 0; cell < 20; cell++) {
                assertIsMex(table, seeds, ordinal(), ordinal());
            }
        }
    }

    private static void assertIsMex(Algebra table, List<List<Int>> seeds, Int x, Int y) {
        Int value = table.at(x, y);
        Set<Int> excluded = new HashSet<>();
        below(x, REACH).forEach(row -> excluded.add(table.at(row, y)));
        below(y, REACH).forEach(column -> excluded.add(table.at(x, column)));
        seeds.stream()
                .filter(seed -> seed.get(0).equals(x) || seed.get(1).equals(y))
                .forEach(seed -> excluded.add(seed.get(2)));
        Int expected = seeds.stream()
                .filter(seed -> seed.subList(0, 2).equals(List.of(x, y)))
                .map(seed -> seed.get(2))
                .findFirst()
                .orElseGet(() -> below(Int.OMEGA.times(4), REACH / 3)
                        .filter(each -> !excluded.contains(each))
                        .findFirst()
                        .orElseThrow());
        assertThat(value).as("cell %s, %s under %s", x, y, seeds).isEqualTo(expected);
        assertThat(List.of(
                        Library.leftDivision(table).at(x, value),
                        Library.rightDivision(table).at(value, y)))
                .containsExactly(y, x);
    }

    /** The periods of Digital Deletions that Rice's thesis leads to, as observed by a separate program. */
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "2, 0, 3", "3, 3, 9", "4, 12, 36", "5, 22, 144", "6, 22, 720", "7, 21, 5040"})
    void rowsRepeatAlsoUnderASeedPastOmega(int row, int preperiod, int period) {
        Algebra deletions = AlgebraBuilder.build(
                algebra -> algebra.seed(Int.ZERO, Int.OMEGA, Int.ZERO).mex(Library.row(), Library.column()));
        assertThat(Library.rowPeriod(deletions, Int.of(row)))
                .isEqualTo(ListValue.ofIntegers(preperiod, period, period));
    }
}
