package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.sweeps.Launch;
import org.greedy.dsl.ide.sweeps.Listing;
import org.greedy.dsl.parsing.Specifications;
import org.greedy.dsl.sweeps.Sweep;
import org.greedy.runtime.Progress;
import org.greedy.runtime.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A sweep as an editor starts and lists it. */
class ListingTest {
    private static final String CASES = "[(12 div (a - 1), b) for a in [0, 1, 2, 13], b in [\"x\", \"=y\"]]";

    @TempDir
    private Path folder;

    private Optional<String> sweep(String expression, Path results) {
        Path file = folder.resolve("unsaved.greedy");
        return new Launch(
                        Optional.of(file),
                        expression,
                        results,
                        new Sweep.Settings(Window.DEFAULT, Duration.ZERO, false),
                        1,
                        false)
                .run(Map.of(Specifications.identityOf(file), "def twice(n) = 2 * n"), Progress.SILENT, () -> false);
    }

    private Listing list(String name, String filter, int column, boolean isReversed) {
        assertThat(sweep(CASES, folder.resolve(name))).isEmpty();
        return Listing.of(new Listing.Query(folder.resolve(name), filter, column, isReversed), () -> false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.jsonl", "r.csv"})
    void bothFormatsListAlikeAndSortByNumbers(String name) {
        Listing listing = list(name, "b = =y", 2, false);
        assertThat(listing.columns()).containsExactly("a", "b", "Result", "Details", "Seconds");
        assertThat(listing.lines())
                .map(line -> line.cells().get(2))
                .containsExactly("[-12, \"=y\"]", "[1, \"=y\"]", "[12, \"=y\"]", "error");
        assertThat(listing.lines().get(3).cells().get(3)).endsWith("division by zero [division-by-zero]");
        assertThat(listing.summary()).isEqualTo("6 values, 2 errors; the filter leaves 4");
        assertThat(list(name, "x\"", 0, true).lines())
                .map(line -> line.cells().get(0))
                .containsExactly("13", "2", "0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a = 1                  | 2 3
            a>=2, b=x              | 4 6
            a != 0 a < 13 b != x   | 3 5
            ERROR                  | 2 3
            result = [12, "x"]     | 4
            seconds < 0            |
            b > 5                  |
            """)
    void aFilterHasWordsAndComparisons(String filter, String indices) {
        assertThat(list("r.jsonl", filter, -1, false).lines().stream()
                        .map(line -> Integer.toString(line.index()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(Objects.requireNonNullElse(indices, ""));
    }

    @Test
    void aLongFileIsSortedWholeAndListedInPart() {
        Path results = folder.resolve("r.csv");
        sweep("[twice(n) for n in 0..<10005]", results);
        Listing listing = Listing.of(new Listing.Query(results, "", 1, true), () -> false);
        assertThat(listing.lines()).hasSize(Listing.MOST_LINES);
        assertThat(listing.lines().get(0).cells()).startsWith("10004", "20008");
        assertThat(listing.summary()).isEqualTo("10,005 values; the first 10,000 are listed");
    }

    @Test
    void whatStopsASweepIsSaidInWords() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.csv"), "notes\n");
        assertThat(sweep("[thrice(n) for n in 0..1]", notes).orElseThrow()).startsWith("at 'thrice': ");
        assertThat(sweep(CASES, notes).orElseThrow()).contains("line 1 is not the header");
        assertThat(Listing.of(new Listing.Query(notes, "", -1, false), () -> false)
                        .summary())
                .contains("line 1 is not the header");
    }

    @Test
    void theStatementAtTheCaretIsOffered() throws IOException {
        String text = "def all = [n for n in 0..9]\ndef one = 1\ncheck forall a in 0..3: a >= 0 below 5\nshow one\n";
        Analysis analysis = Analysis.of(Files.writeString(folder.resolve("a.greedy"), text), Map.of());
        assertThat(Stream.of("all", "one", "a >=", "show")
                        .map(word -> Launch.expressionAt(analysis, text.indexOf(word))
                                .orElse("")))
                .containsExactly("all", "", "forall a in 0..3: a >= 0", "");
    }
}
