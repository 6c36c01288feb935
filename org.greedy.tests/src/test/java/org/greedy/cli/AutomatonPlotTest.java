package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.greedy.WalnutFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code greedy plot} of a claim. */
class AutomatonPlotTest {
    private static final String SLOPE = "forall (a, b) in pPositions(Wythoff): b <= 2 * a";
    private static final String BOTH = "forall a, b in 3..: (misere(Wythoff)[a, b] == 0) == (Wythoff[a, b] == 0)";

    @TempDir
    private Path folder;

    @Test
    void aClaimGivesItsAutomaton() throws IOException {
        Invocation run = Invocation.run("plot", SLOPE, "-o", folder.resolve("a.svg"), "--title", "Pairs");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(Files.readString(folder.resolve("a.svg")))
                .contains(">Pairs<", ">6<", ">[1,0]<", "Zeckendorf")
                .doesNotContain(">7<");
    }

    /** In Fraenkel's game the two heaps may lose amounts that differ by less than t. */
    @ParameterizedTest
    @CsvSource({"1, msd_fib", "2, msd_pell", "3, msd_ost3"})
    void walnutGetsTheBeattyPairs(int t, String numeration) throws IOException {
        Path file = Files.writeString(folder.resolve("a.greedy"), """
                game G extends Wythoff { move (k, k + d), (k + d, k) for k in 1.., d in 0..<%1$d }
                def lower(n) = floor(n * (2 - %1$d + sqrt(%1$d^2 + 4)) / 2)
                def pairs = mirrored({(lower(n), lower(n) + %1$d * n) for n in 0..})
                """.formatted(t));
        Path target = folder.resolve("a.txt");
        Invocation run = Invocation.run("plot", file, "pPositions(G) == pairs", "-o", target);
        assertThat(target).as(run.err()).content().startsWith(numeration + " " + numeration + "\n");
        WalnutFile walnut = new WalnutFile(
                Files.readString(target), run.err().replaceFirst(".*: ", "").strip());
        LongUnaryOperator lower = n -> (long) (n * (2 - t + Math.sqrt(t * t + 4)) / 2);
        for (long x = 0; x < 150; x++) {
            long a = x;
            assertThat(LongStream.range(0, 150).filter(b -> walnut.accepts(1, a, b)))
                    .containsExactlyElementsOf(LongStream.range(0, 150)
                            .filter(b -> (a - b) % t == 0 && lower.applyAsLong(Math.abs(a - b) / t) == Math.min(a, b))
                            .boxed()
                            .toList());
        }
    }

    @Test
    void anAutomatonIsChosenByItsNameOrItsNumber() {
        Invocation first = Invocation.run("plot", BOTH, "--format", "walnut");
        assertThat(first.err()).contains("--automaton chooses another");
        String name = first.err().replaceFirst("(?s).*2 is (.*?) with .*", "$1");
        assertThat(Invocation.run("plot", BOTH, "--format", "walnut", "--automaton", name)
                        .out())
                .startsWith("msd_fib")
                .isNotEqualTo(first.out())
                .isEqualTo(Invocation.run("plot", BOTH, "--format", "walnut", "--automaton", "2")
                        .out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            old.svg | forall n in 0..: n != 1000              | 1 | fails at n = 1000
            old.svg | forall n in {3^k for k in 0..}: n^2 > 0 | 3 | undecided
            old.txt | 1 < 2                                   | 2 | its proof has no automaton
            old.txt | pPositions(Wythoff)                     | 2 | Walnut's format needs a claim
            old.svg | NimSum;--automaton=1                    | 2 | --automaton needs a claim
            old.svg | SLOPE;--automaton=7                     | 2 | the proof has no automaton '7': 1 is
            old.svg | SLOPE;--size=7                          | 2 | has no --size
            old.svg | [1];SLOPE                               | 2 | one claim alone
            """)
    void whatCannotBeDrawnSaysWhyAndLeavesTheOldFile(String name, String words, int status, String why)
            throws IOException {
        Path target = Files.writeString(folder.resolve(name), "old");
        Invocation run = Invocation.run(Stream.concat(
                        Stream.of("plot", "-o", target),
                        Stream.of(words.replace("SLOPE", SLOPE).split(";")))
                .toArray());
        assertThat(run.err()).contains(why);
        assertThat(run.status()).isEqualTo(status);
        assertThat(target).hasContent("old");
    }
}
