package org.greedy.runtime.laws;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.greedy.Fixtures;
import org.greedy.runtime.Magmas;
import org.junit.jupiter.api.Test;

/** Tables large enough for a law to run over arrays, against a plain search for the first counterexample. */
class IdentityTest {
    private static String first(int n, Predicate<int[]> law, String otherwise) {
        Optional<int[]> found = Magmas.words(3, n).filter(law.negate()).findFirst();
        return found.map(v -> "fails at x = %d, y = %d, z = %d".formatted(v[0], v[1], v[2]))
                .orElse(otherwise);
    }

    private static Predicate<int[]> associative(IntBinaryOperator times) {
        return v -> times.applyAsInt(times.applyAsInt(v[0], v[1]), v[2])
                == times.applyAsInt(v[0], times.applyAsInt(v[1], v[2]));
    }

    @Test
    void oneWrongCellIsFoundWhereAPlainSearchFindsIt() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            int n = 16 + random.nextInt(8);
            int[][] t = Magmas.square(n, (x, y) -> Math.max(x, y));
            int row = random.nextInt(n);
            int column = random.nextInt(n);
            t[row][column] = random.nextInt(n);
            String expected = first(n, associative((x, y) -> t[x][y]), "holds");
            String formula = "if x == %d and y == %d then %d else max(x, y)".formatted(row, column, t[row][column]);
            for (String table : new String[] {
                "= table(" + Magmas.rowsOf(t).items() + ")", "{ order " + n + "  value " + formula + " }"
            }) {
                assertThat(Fixtures.result("algebra A " + table + "  check A is associative")
                                .toString())
                        .startsWith(expected);
            }
        }
    }

    @Test
    void aSideThatLacksTheLastVariableIsComparedWithEveryCase() {
        String text =
                "algebra A { order 20  value if x == 7 and y == 19 then 0 else x }  law left: %s  check A is left";
        assertThat(Fixtures.result(text.formatted("x * y == x")).toString()).startsWith("fails at x = 7, y = 19");
        assertThat(Fixtures.result(text.formatted("x == x * y")).toString()).startsWith("fails at x = 7, y = 19");
    }

    @Test
    void divisionsAndInfiniteTablesRunOverArraysToo() {
        int n = 24;
        int[][] t = Magmas.square(n, (x, y) -> (x + y + (x % 12 == 9 && y % 12 == 10 ? 12 : 0)) % n);
        IntBinaryOperator under = (x, z) ->
                IntStream.range(0, n).filter(y -> t[x][y] == z).findFirst().orElseThrow();
        String expected =
                first(n, v -> under.applyAsInt(v[0], t[v[1]][v[2]]) == t[under.applyAsInt(v[0], v[1])][v[2]], "holds");
        String text = "algebra A = table(" + Magmas.rowsOf(t).items() + ")  law l: x \\ (y * z) == (x \\ y) * z";
        assertThat(Fixtures.result(text + "  check A is l").toString())
                .startsWith(expected)
                .startsWith("fails");
        assertThat(Fixtures.result("algebra N { mex row, column }  check N is associative below 40"))
                .hasToString("holds below 40");
    }
}
