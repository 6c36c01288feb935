package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.greedy.dsl.ide.explorer.Spot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Playing, going to a cell, and the differences of sets, in the table view. */
class PlayScenarios extends Scenario {
    static final String TOUR = """
            game Maharaja extends Wythoff {
              move (1, 2), (2, 1)
            }
            game Starred = star(star(Maharaja))

            check pPositions(Starred) == pPositions(Maharaja) below 100
            """;

    private final TablePanel view = new TablePanel();

    @AfterEach
    void stopPlaying() {
        if (Ui.get(() -> view.view().grid().scene().turn().isPresent())) {
            view.tick("Play", false);
            view.await(scene -> assertThat(scene.turn()).isEmpty());
        }
    }

    private void awaitWords(String widget, String words) {
        Ui.await(() ->
                assertThat(view.widget(widget, StyledText.class).getText()).contains(words));
    }

    private void awaitHistory(String... rows) {
        Ui.await(() -> assertThat(view.widget("History", Table.class).getItems())
                .extracting(item -> item.getText())
                .containsExactly(rows));
        view.await(scene -> assertThat(scene.turn()).isPresent());
    }

    private void chooseMove(String words) {
        Ui.await(() -> {
            Table list = view.widget("Choices", Table.class);
            list.setSelection(Stream.of(list.getItems())
                    .filter(item -> item.getText().contains(words))
                    .findFirst()
                    .orElseThrow());
            list.notifyListeners(SWT.DefaultSelection, new Event());
        });
    }

    private void pressKeys(String keys) {
        Ui.await(() -> {
            Ui.page().activate(view.view());
            IWorkbenchPartSite site = view.view().getSite();
            site.getService(IHandlerService.class)
                    .executeCommand(
                            site.getService(IBindingService.class)
                                    .getPerfectMatch(KeySequence.getInstance(keys))
                                    .getParameterizedCommand(),
                            null);
        });
    }

    @Test
    void aSelectedPositionIsPlayedByClicks() throws CoreException {
        Editor editor = open("game G extends Wythoff { }\nshow NimSum[1, 1]\n");
        view.awaitTitle("G");
        view.select(4, 6);
        view.tick("Play", true);
        awaitWords("Turn", "Your move, from (4, 6).");
        view.click(3, 4);
        awaitWords("Turn", "no move of G takes (1, 2) from (4, 6)");
        view.click(4, 5);
        awaitHistory("Start  (4, 6)", "You  (4, 5)", "Greedy  (1, 2)");
        Ui.screenshot("play");

        pressKeys("M1+Z");
        awaitHistory("Start  (4, 6)");
        view.tick("Hint", true);
        awaitWords("Turn", "To win from (4, 6), move to (3, 5).");
        editor.caretAt("NimSum");
        Ui.screenshot("hint");
        chooseMove("★ (3, 5)");
        awaitHistory("Start  (4, 6)", "You  (3, 5)", "Greedy  (3, 4)");
        view.click(1, 2);
        awaitWords("Turn", "from (1, 1)");
        view.click(0, 0);
        awaitWords("Turn", "You win: Greedy has no move from (0, 0).");
        Ui.screenshot("won");

        editor.replace("{ }", "{ move (1, 2) }");
        awaitWords("Turn", "The rule has changed, so the game has started again.");
        awaitHistory("Start  (4, 6)");
        editor.replace("(1, 2)", "(1, ");
        awaitWords("Turn", "The game waits");
        editor.replace("(1, ", "(1, 2)");
        awaitWords("Turn", "Your move, from (4, 6).");
    }

    @Test
    void splitsAndFurtherHeapsArePlayedFromTheList() throws CoreException {
        Editor editor = open("game K = Kayles\ngame N = Nim(3)\n");
        view.awaitTitle("K");
        view.tick("Play", true);
        awaitWords("Turn", "Click the cell to start from");
        view.enter("Start", "3 8");
        awaitWords("Turn", "The game has 1 heap.");
        view.enter("Start", "3000");
        Ui.await(() -> {
            Table list = view.widget("Choices", Table.class);
            assertThat(list.getItem(list.getItemCount() - 1).getText()).startsWith("[1, 2997]");
        });
        view.enter("Start", "[3, 18]");
        chooseMove("replace 18 by 5 and 12");
        view.await(scene -> assertThat(scene.turn().orElseThrow().history()).hasSize(3));
        Ui.screenshot("splits");

        stopPlaying();
        editor.caretAt("N =");
        view.awaitTitle("N");
        view.enter("Go to", "1, 2, 7");
        view.await(scene -> assertThat(scene.cells().at(1, 2)).isEqualTo(1 ^ 2 ^ 7));
        view.press(SWT.CR, SWT.NONE, 1);
        awaitHistory("Start  (1, 2, 7)");
        view.choose("First", 1);
        awaitHistory("Start  (1, 2, 7)", "Greedy  (1, 2, 3)");
        view.await(
                scene -> assertThat(scene.turn().orElseThrow().marks().here()).containsExactly(new Spot(1, 2)));
        assertThat(Ui.get(() -> view.widget("Other heaps", Text.class).getText()))
                .isEqualTo("3");
        Ui.screenshot("three-heaps");
        view.choose("First", 0);
    }

    @Test
    void aCellIsFoundByItsCoordinates() throws CoreException {
        open("algebra Far { mex row, column }\n");
        view.awaitTitle("Far");
        view.enter("Go to", "5000, 3");
        awaitWords("Complaint", "The grid ends at 4095.");
        Ui.screenshot("go-to-refused");
        for (String keys : List.of("M1+L", "M1+G")) {
            view.fillIn("Go to", keys);
            pressKeys(keys);
            assertThat(Ui.get(() -> view.widget("Go to", Text.class).getSelectionText()))
                    .isEqualTo(keys);
        }
        view.enter("Go to", "(900, 682)");
        awaitWords("Summary", "900 * 682 = " + (900 ^ 682));
        assertThat(Ui.get(() -> view.view().grid().visible().contains(new Spot(900, 682))))
                .isTrue();
    }

    @Test
    void theFirstDifferenceOfTwoSetsComesIntoView() throws CoreException {
        open(TOUR).caretAt("check");
        view.awaitTitle("Starred");
        awaitWords("Properties", "only in pPositions(Maharaja)");
        Ui.await(() -> assertThat(view.view().grid().visible().contains(new Spot(31, 49)))
                .isTrue());
        Ui.screenshot("differences");
        view.choose("Game", 1);
        view.await(scene -> assertThat(
                        scene.shape().isScatter() && scene.differences().isPresent())
                .isTrue());
        Ui.screenshot("differences-scatter");
        view.choose("Game", 0);
        view.await(scene -> assertThat(scene.shape().isScatter()).isFalse());
        Ui.run(() -> Ui.send(view.widget("Status", Link.class), SWT.Selection, event -> event.text = "Next"));
        awaitWords("Summary", "(31, 49) has the nim value");
    }
}
