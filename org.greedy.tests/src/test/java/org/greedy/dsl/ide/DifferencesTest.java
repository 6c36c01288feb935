package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.greedy.dsl.ide.explorer.Address;
import org.greedy.dsl.ide.explorer.Differences;
import org.greedy.dsl.ide.explorer.Shape;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.play.Coordinates;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.tables.Conjugate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the sets of a failing check differ, and how the view finds a cell. */
class DifferencesTest extends ExploringTest {
    private static String textOf(Differences.Side side) {
        return side.label() + ":"
                + side.spots().stream()
                        .map(spot -> " " + spot.row() + "/" + spot.column())
                        .collect(Collectors.joining());
    }

    /** Wythoff's pairs are (0, 0), (1, 2), (3, 5) and (4, 7); in misère play the first two give way to (0, 1), (2, 2). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pPositions(Wythoff) == pPositions(misere(Wythoff)) | 3 members only in pPositions(Wythoff): 0/0 1/2 2/1; 3 members only in pPositions(misere(Wythoff)): 0/1 1/0 2/2 | The first difference is (0, 0). Marked below 32.
            subset(pPositions(Wythoff), pPositions(Nim(2))) below 6 | 4 members in pPositions(Wythoff) but not in pPositions(Nim(2)): 1/2 2/1 3/5 5/3 | The first difference is (1, 2). Marked below 6.
            forall n in 2..5: pPositions(Nim(1)) == {0, n * (n - 2) * 7} | 0 members only in pPositions(Nim(1)):; 1 member only in {0, n * (n - 2) * 7}: 2/1 | The first difference is 21. Marked below 32.
            Wythoff[0, 0] == 0 and {(1, 1), (9000, 1)} == {(2, 0)} | 2 members only in {(1, 1), (9000, 1)}: 1/1; 1 member only in {(2, 0)}: 2/0 | The first difference is (1, 1). Not on this grid: 1.
            {(x, y) for x, y in 0..2 where NimSum[x, y] == 1} == {(0, 1)} | 1 member only in {(x, y) for x, y in 0..2 where NimSum[x, y] == 1}: 1/0; 0 members only in {(0, 1)}: | The first difference is (1, 0).
            """)
    void bothSidesAreMarked(String claim, String sides, String caption) {
        explore("check " + claim, Conjugate.PRODUCT);
        await(now -> assertThat(now.differences()).hasValueSatisfying(found -> {
            assertThat(found.sides()).map(DifferencesTest::textOf).containsExactly(sides.split("; "));
            assertThat(found.caption()).isEqualTo(caption);
        }));
    }

    @Test
    void aDifferenceWithOtherHeapsHasAnAddress() {
        explore("check subset({(2, 3, 1), (2, 3, 4)}, pPositions(Nim(3)))", Conjugate.PRODUCT);
        await(now -> assertThat(now.differences().flatMap(Differences::first))
                .contains(new Address(new Spot(2, 3), List.of(Int.of(4)))));
    }

    @Test
    void setsOfOtherThingsLeaveTheCellsThatWereRead() {
        explore("check {NimSum[1, 2]} == {4}", Conjugate.PRODUCT);
        await(now -> {
            assertThat(now.counterexample()).containsExactly(new Spot(1, 2));
            assertThat(now.differences()).isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 | 4096 | (4095, 7)  | 4095 7 []
            1 | 4096 | 40959      | 4095 9 []
            3 | 4096 | [1 2 3]    | 1 2 [3]
            3 | 4096 | 1;2        | 1 2 []
            0 | 4096 | 7          | Give a row and a column, such as (3, 4).
            1 | 4096 | 3, 4       | T has 1 heap. Give a position such as 3.
            2 | 4096 | ""         | T has 2 heaps. Give a position such as (3, 4).
            0 | 4096 | x, 1       | 'x' is not a natural number in digits.
            0 | 5    | 2, 5       | T has no cell (2, 5): its rows and columns go from 0 to 4.
            1 | 4096 | 40960      | The grid ends at 40959. For a cell further out, write: show T[40960]
            2 | 4096 | 1, 99999999999999999999 | The grid ends at 4095. For a cell further out, write: show T[1, 99999999999999999999]
            """)
    void coordinatesAreReadOrRefused(int heaps, int side, String text, String expected) {
        Shape shape =
                new Shape("T", side, heaps == 1 ? 10 : side, heaps == 1 ? 10 : 1, heaps, side < 4096, false, false);
        String read;
        try {
            Address address = Address.read(text, shape);
            read = address.spot().row() + " " + address.spot().column() + " " + address.otherHeaps();
        } catch (Coordinates.Mistake mistake) {
            read = mistake.getMessage();
        }
        assertThat(read).isEqualTo(expected);
    }
}
