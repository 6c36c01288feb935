package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.greedy.Eventually.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.greedy.cli.Invocation;
import org.greedy.dsl.ide.explorer.Cells;
import org.greedy.dsl.ide.explorer.Explanation;
import org.greedy.dsl.ide.explorer.Property;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.explorer.ViewOptions;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.formats.FileFormat;
import org.greedy.runtime.internal.formats.TableFormat;
import org.greedy.runtime.internal.plots.PictureFormat;
import org.greedy.runtime.internal.tables.Conjugate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The table view's model. */
class ExplorerTest extends ExploringTest {
    private void select(int row, int column) {
        explorer.setOptions(new ViewOptions(
                0,
                0,
                Optional.of(new Spot(row, column)),
                OptionalInt.empty(),
                OptionalInt.empty(),
                OptionalInt.empty(),
                false));
    }

    private void overlay(OptionalInt subquasigroup, boolean mate) {
        explorer.setOptions(
                new ViewOptions(0, 0, Optional.empty(), OptionalInt.empty(), OptionalInt.empty(), subquasigroup, mate));
    }

    @Test
    void aSquareGetsItsMateAndItsSubquasigroups() {
        explore("show Cyclic(3)", Conjugate.PRODUCT);
        overlay(OptionalInt.empty(), true);
        await(now -> assertThat(now.overlay().mate().map(mate -> mate.at(1, 0))).contains(2));
        explore("show Cyclic(6)", Conjugate.PRODUCT);
        await(now -> assertThat(now.note()).isEqualTo("This square has no orthogonal mate."));
        overlay(OptionalInt.of(2), false);
        await(now -> assertThat(now.note()).isEqualTo("Subquasigroup 3 of 4, of order 3: {0, 2, 4}."));
    }

    @Test
    void aSearchedCellIsExplainedByItsNeighboursAndItsDeadEnds() {
        explore("algebra L { order 3  mex row, line(-1, 0) }", Conjugate.PRODUCT);
        select(1, 1);
        await(now -> assertThat(now.explanation().stream().flatMap(found -> found.steps().stream()))
                .extracting(Explanation.Step::reason)
                .containsExactly("the clauses: no table goes on with it", "the neighbour (1, 0), in its row"));
    }

    @Test
    void anOrdinalShowsInItsCell() {
        explore("algebra Q { seed (0, 0) = omega * 2 + 3, (0, omega) = 0  mex row, column }", Conjugate.PRODUCT);
        select(0, 1);
        await(now -> assertThat(Cells.textOf(now.cells().at(0, 0))).isEqualTo("ω2+3"));
        await(now -> assertThat(
                        now.explanation().map(found -> found.steps().get(0).reason()))
                .contains("the seed at (0, omega), in its row"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            check W(5) is associative                                ; 0 0, 5 2, 0 2, 0 1
            check table([[0, 1], [0, 0]]) is latin                   ; 1 0, 1 1
            check W(0) == NimSum                                     ; 1 1
            check W(0)[1, W(0)[1, 1]] > W(0)[2, W(0)[2, 1]]          ; 1 1, 1 2, 2 1, 2 0
            law l: 1 \\ 0 == 0  check W(0) is l                      ; 1 2
            def d(k) = W(0)[k, k]  check W(0)[0, 0] + d(2) == 0      ; 0 0, 2 2
            check forall a in 1..9: Wythoff[a, 5] > 0                ; 3 5
            game G { heaps 1  move 2 }  check G[23] == 0             ; 2 3
            """)
    void aCounterexampleHasItsCells(String statements, String cells) {
        explore(W + statements.replace("  check", "\ncheck"), Conjugate.PRODUCT);
        await(now -> assertThat(now.counterexample().stream().map(spot -> spot.row() + " " + spot.column()))
                .containsExactly(cells.split(", ")));
    }

    @Test
    void aConjugateCarriesSeedsAndReasonsOver() {
        explore("algebra Q { seed (0, 1) = 2  mex row, column }", Conjugate.LEFT_DIVISION);
        select(0, 1);
        await(now -> {
            assertThat(now.seeds()).containsExactly(new Spot(0, 2));
            assertThat(now.explanation().orElseThrow().summary()).startsWith("Cell (0, 1) is 2, since 0 * 2 = 1");
            assertThat(now.explanation().orElseThrow().steps())
                    .extracting(step -> step.spot().orElseThrow())
                    .containsExactly(new Spot(0, 0));
        });
    }

    @Test
    void anUndefinedCellHidesNoOther() {
        explore("show table([[0, 0], [0, 1]])", Conjugate.LEFT_DIVISION);
        await(now -> {
            assertThat(List.of(now.cells().at(0, 0), now.cells().at(1, 1))).containsExactly(Cells.UNKNOWN, 1);
            assertThat(now.note()).contains("the division is not defined");
        });
    }

    @Test
    void aGameOnThreeHeapsIsShownInSlices() {
        explore("show Nim(3)[0, 0, 0]", Conjugate.PRODUCT, Int.of(6));
        select(1, 4);
        await(now -> {
            assertThat(now.cells().at(3, 9)).isEqualTo(3 ^ 9 ^ 6);
            assertThat(now.explanation().orElseThrow().steps())
                    .extracting(Explanation.Step::reason)
                    .containsExactly(
                            "take (0, 0, 1), to reach (1, 4, 5)",
                            "take (0, 0, 2), to reach (1, 4, 4)",
                            "take (1, 0, 0), to reach (0, 4, 6)");
        });
    }

    @Test
    void aGameThatSplitsHasItsPeriodAndItsReasons() {
        explore("show Kayles[0]", Conjugate.PRODUCT);
        select(0, 3);
        await(now -> {
            assertThat(now.cells().at(7, 0)).isEqualTo(6);
            assertThat(now.properties()).extracting(Property::label).containsExactly("period 12 from heap 71");
            assertThat(now.explanation().orElseThrow().steps())
                    .extracting(Explanation.Step::reason)
                    .containsExactly(
                            "replace 3 by 1 and 1, to reach [1, 1]", "take 2, to reach [1]", "take 1, to reach [2]");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            game G = misere(Wythoff)                                                  ; 0 ; 0 ; 1
            game G = Kayles + Nim(1)                                                  ; 5 ; 3 ; 7
            game G = star(Wythoff)                                                    ; 1 ; 2 ; 1
            game G { heaps 2  move (0, k * heap[0]) for k in 1..heap[1]  symmetric }  ; 1 ; 9 ; 9
            game G { heaps 1  split (a, heap - a) for a in 1..<heap where 2 * a < heap } ; 1 ; 8 ; 4
            """)
    void everyKindOfGameHasATable(String declaration, int row, int column, int value) {
        explore(declaration, Conjugate.PRODUCT);
        select(row, column);
        await(now -> {
            assertThat(now.cells().at(row, column)).isEqualTo(value);
            assertThat(now.explanation().orElseThrow().summary()).contains("nim value " + value);
        });
    }

    @Test
    void itCanBeStoppedAndGoesOn() {
        explore("show Cyclic(31)[0, 0]", Conjugate.PRODUCT);
        await(now -> assertThat(now.properties())
                .last()
                .extracting(Property::label, Property::canRunFully)
                .containsExactly("transversals?", true));
        explorer.goOn();
        eventually(() -> assertThat(scene.state()).isEqualTo(Scene.State.WORKING));
        explorer.stop();
        await(now -> assertThat(now.note()).contains("you stopped it"));
    }

    @Test
    void aTableThatRestsOnTheWindowSaysSo() {
        explore("show Cyclic(size(pPositions(Wythoff)) - 20)", Conjugate.PRODUCT);
        await(now -> assertThat(now.note()).startsWith("Provisional"));
    }

    @Test
    void thePropertiesAreTheLibrarysWhateverTheFileDeclares() {
        explore("law commutative: x == y\nshow NimSum", Conjugate.PRODUCT);
        await(now -> assertThat(now.properties())
                .extracting(Property::label)
                .containsExactly("latin below 32", "commutative below 32", "associative below 32", "not idempotent"));
    }

    @Test
    void anExportThatFailsLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("table.csv"), "old");
        explore("algebra A { value 40 - x }", Conjugate.PRODUCT);
        await(now -> assertThat(now.cells().at(0, 0)).isEqualTo(40));
        assertThatThrownBy(() -> explorer.export(50, 2, TableFormat.CSV, file, Budget.UNLIMITED))
                .isInstanceOf(EvaluationError.class);
        assertThat(file).hasContent("old");
    }

    @Test
    void anExportReplacesNeitherASpecificationNorALoadedTable() throws IOException {
        Path table = Files.writeString(folder.resolve("table.csv"), "1 0\n0 1");
        Path specification = Files.writeString(folder.resolve("other.greedy"), "def n = 1");
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), specification);
        explore("def T = load(\"table.csv\")", Conjugate.PRODUCT);
        await(now -> assertThat(now.cells().at(0, 0)).isEqualTo(1));
        assertThatThrownBy(() -> explorer.export(2, 2, TableFormat.CSV, link, Budget.UNLIMITED))
                .hasMessage("it is a specification");
        assertThatThrownBy(() -> explorer.export(2, 2, TableFormat.CSV, table, Budget.UNLIMITED))
                .hasMessage("it is an input");
        assertThat(specification).hasContent("def n = 1");
        assertThat(table).hasContent("1 0\n0 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "png", "tex", "md", "g", "mace4"})
    void anExportIsWhatTheCommandWrites(String extension) throws IOException {
        explore("show NimProduct", Conjugate.PRODUCT);
        await(now -> assertThat(now.cells().at(2, 2)).isEqualTo(3));
        Path written = folder.resolve("written." + extension);
        Invocation.run(extension.matches("svg|png") ? "plot" : "table", "NimProduct", "--size", 4, "-o", written);
        FileFormat[] formats = Stream.concat(Stream.of(TableFormat.values()), Stream.of(PictureFormat.values()))
                .toArray(FileFormat[]::new);
        explorer.export(
                4,
                4,
                FileFormat.of(written.toString(), formats).orElseThrow(),
                folder.resolve("exported"),
                Budget.UNLIMITED);
        assertThat(folder.resolve("exported")).hasSameBinaryContentAs(written);
    }
}
