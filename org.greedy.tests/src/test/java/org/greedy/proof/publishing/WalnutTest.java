package org.greedy.proof.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.greedy.WalnutFile;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exported automata are read back, and compared with arithmetic. */
class WalnutTest {
    static Stream<Numeration> numerations() {
        return Stream.concat(
                Stream.of(Numeration.Base.BINARY, new Numeration.Base(3)),
                Stream.of(
                                List.of(1),
                                List.of(2),
                                List.of(3),
                                List.of(1, 1),
                                List.of(1, 2),
                                List.of(2, 1),
                                List.of(1, 1, 2))
                        .map(Numeration.Ostrowski::new));
    }

    private static void assertMeans(Proof.Exhibit automaton, Predicate<long[]> relation) {
        WalnutFile file = new WalnutFile(
                Walnut.text(automaton),
                Walnut.definition(automaton.numeration()).orElse(""));
        for (long x = 0; x < 90; x++) {
            for (long y = 0; y < 90; y++) {
                for (int zeros = 0; zeros < 4; zeros++) {
                    assertThat(file.accepts(zeros, x, y))
                            .as("(%d, %d) after %d zeros", x, y, zeros)
                            .isEqualTo(relation.test(new long[] {x, y}));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("numerations")
    void theSuccessorIsTheSameAtAnyLength(Numeration numeration) {
        Predicate<long[]> successor = pair -> pair[1] == pair[0] + 1;
        assertMeans(Exhibits.of("next", numeration, 2, successor), successor);
    }

    @Test
    void wythoffsPairsLoseTheirLastZero() {
        assertThat(Walnut.text(Exhibits.wythoff())).startsWith("msd_fib msd_fib\n\n0 1\n0 0 -> 0\n");
        assertMeans(Exhibits.wythoff(), Exhibits::isWythoffPair);
    }

    private static Proof.Exhibit oneState(Numeration numeration, boolean accepts) {
        Guess.State state = new Guess.State(accepts, Map.of(List.of(0), 0, List.of(1), 0, List.of(2), 0));
        return new Proof.Exhibit("all", List.of("n"), numeration, new Guess.StateTable(1, List.of(state)));
    }

    @Test
    void aWordThatIsNoNumberIsRejected() {
        assertThat(Walnut.text(oneState(new Numeration.Ostrowski(List.of(1)), true)))
                .isEqualTo("msd_fib\n\n0 1\n0 -> 0\n1 -> 1\n\n1 1\n0 -> 0\n");
        assertThat(Walnut.text(oneState(new Numeration.Ostrowski(List.of(2)), true)))
                .isEqualTo("msd_pell\n\n0 1\n0 -> 0\n1 -> 0\n2 -> 1\n\n1 0\n0 -> 0\n");
    }

    @Test
    void theEmptyRelationKeepsOneState() {
        assertThat(Walnut.text(oneState(new Numeration.Base(3), false))).isEqualTo("msd_3\n\n0 0\n");
    }

    @Test
    void onlyAnUnknownNumerationNeedsACommand() {
        assertThat(numerations().flatMap(numeration -> Walnut.definition(numeration).stream()))
                .containsExactly(
                        "ost ost3 [0] [3];",
                        "ost ost1x1 [0 2] [1 1];",
                        "ost ost1x2 [0 3] [1 2];",
                        "ost ost2x1 [0] [2 1];",
                        "ost ost1x1x2 [0 2] [2 1 1];");
    }
}
