package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Finding one's way about, and indenting. */
class NavigationScenarios extends Scenario {
    @AfterEach
    void closeTheSearches() {
        Ui.run(() -> {
            Stream.of(NewSearchUI.getQueries()).forEach(NewSearchUI::removeQuery);
            Ui.page().hideView(Ui.page().findView(NewSearchUI.SEARCH_VIEW_ID));
        });
    }

    private static Table found() {
        return Ui.find(
                        Optional.ofNullable(NewSearchUI.getSearchResultView())
                                .orElseThrow()
                                .getActivePage()
                                .getControl(),
                        Table.class)
                .findFirst()
                .orElseThrow();
    }

    static void awaitSelection(String file, String before, String words) {
        Ui.await(() -> {
            assertThat(Ui.page().getActiveEditor()).isNotNull();
            ITextEditor editor = (ITextEditor) Ui.page().getActiveEditor();
            ITextSelection selection =
                    (ITextSelection) editor.getSelectionProvider().getSelection();
            assertThat(editor.getTitle()).isEqualTo(file);
            assertThat(selection.getText()).isEqualTo(words);
            assertThat(editor.getAdapter(ITextViewer.class).getDocument().get(0, selection.getOffset()))
                    .endsWith(before);
        });
    }

    private static void choose(int row) {
        Ui.run(() -> {
            found().setSelection(row);
            Ui.send(found(), SWT.DefaultSelection, event -> event.item = found().getItem(row));
        });
    }

    @Test
    void referencesAreListedAndLeadToTheirPlacesEvenAfterAnEdit() throws CoreException {
        write("user.greedy", "import \"notes.greedy\"\nshow W(1)[0, 0] // W\n");
        write("stranger.greedy", "def W = 1\n");
        Editor editor = open(W + "check W(2) is latin\n");
        editor.caretAt("W(2)");
        editor.press("M1+M2+G");
        Ui.await(() -> assertThat(found().getItems())
                .extracting(TableItem::getText)
                .containsExactly(
                        "notes.greedy:2   algebra W(s) {   declaration",
                        "notes.greedy:7   check W(2) is latin",
                        "user.greedy:2   show W(1)[0, 0] // W"));
        Ui.screenshot("references");
        editor.replace("check", "\n\ncheck");
        choose(1);
        awaitSelection("notes.greedy", "check ", "W");
        choose(2);
        awaitSelection("user.greedy", "show ", "W");
    }

    @Test
    void textIsFoundAcrossFiles() throws CoreException {
        write("other.greedy", "// a needle\n// another needle\n");
        open(W);
        Ui.display().asyncExec(() -> NewSearchUI.openSearchDialog(Ui.page().getWorkbenchWindow(), null));
        Ui.await(() -> Ui.find(Ui.dialog("Search"), Combo.class)
                .findFirst()
                .orElseThrow()
                .setText("needle"));
        Ui.screenshot("search-dialog");
        Ui.press("Search", "Search");
        Ui.await(() -> assertThat(Optional.ofNullable(NewSearchUI.getSearchResultView())
                        .orElseThrow()
                        .getActivePage()
                        .getLabel())
                .contains("needle", "2 matches"));
        Ui.screenshot("search");
    }

    @Test
    void theQuickOutlineNarrowsAndLeadsToAStatement() throws CoreException {
        Editor editor = open(W + "def half(n) = n div 2\ncheck \"half is small\" half(4) < 2\ncheck W(5) is latin\n");
        editor.awaitResults("fails", "holds below");
        editor.pressUntil("M1+O", () -> assertThat(statements().getItemCount()).isEqualTo(4));
        Ui.screenshot("quick-outline");
        editor.pressUntil("M1+O", () -> {
            Text filter =
                    Ui.find(statements().getShell(), Text.class).findFirst().orElseThrow();
            filter.setText("HAL");
            assertThat(statements().getItems())
                    .extracting(TableItem::getText)
                    .containsExactly("half(n)", "half is small");
            Ui.send(filter, SWT.KeyDown, event -> event.keyCode = SWT.ARROW_DOWN);
            filter.notifyListeners(SWT.DefaultSelection, new Event());
        });
        awaitSelection("notes.greedy", "div 2\n", "check");
    }

    private static Table statements() {
        return Ui.popUps()
                .flatMap(shell -> Ui.find(shell, Table.class))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void linesAreIndentedAsTheyAreTyped() throws CoreException {
        Editor editor = open("// Nim\n");
        editor.type("game G {\nheaps 1\nmove k for k in 1..3\nwhere k > 1\n}\ndef f =\n[]");
        Ui.run(() -> {
            editor.part().selectAndReveal(editor.offsetOf("]"), 0);
            "\n1".chars().forEach(key -> Ui.send(editor.widget(), SWT.KeyDown, event -> event.character = (char) key));
        });
        assertThat(editor.text())
                .isEqualTo(
                        "// Nim\ngame G {\n  heaps 1\n  move k for k in 1..3\n    where k > 1\n}\ndef f =\n  [\n    1\n  ]");
    }
}
