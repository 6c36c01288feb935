package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.greedy.dsl.ide.results.FullAnswers;
import org.greedy.dsl.ui.preferences.Settings;
import org.greedy.dsl.ui.runs.RunView;
import org.junit.jupiter.api.Test;

/** Run All with its view, Ctrl+Enter, and the preferences. */
class RunsScenarios extends Scenario {
    private static final String ENDLESS = "check NimSum is medial below 5000\n";
    private static final String LARGE = "algebra N { mex row, column }\ncheck N[3000, 5000] == 3000 xor 5000\n";

    private static RunView view() {
        return (RunView) Ui.page().findView(RunView.ID);
    }

    private static Table table() {
        return Ui.find(Ui.page().getWorkbenchWindow().getShell(), Table.class)
                .filter(table -> table.getColumnCount() > 0
                        && table.getColumn(0).getText().equals("Statement"))
                .findFirst()
                .orElseThrow();
    }

    private static StyledText tally() {
        return Ui.find(table().getParent().getParent(), StyledText.class)
                .findFirst()
                .orElseThrow();
    }

    private static void awaitColumn(int column, String... starts) {
        Ui.await(() -> assertThat(Stream.of(table().getItems()).map(item -> item.getText(column)))
                .hasSize(starts.length)
                .zipSatisfy(List.of(starts), (text, start) -> assertThat(text).startsWith(start)));
    }

    private static void awaitSummary(String pattern) {
        Ui.await(() -> assertThat(tally().getText().replace('\u00A0', ' ')).containsPattern(pattern));
    }

    private static void press(String title) {
        Ui.await(() -> Ui.action(view(), title).run());
    }

    private static void choose(Menu menu, String title) {
        menu.notifyListeners(SWT.Show, new Event());
        MenuItem item = Stream.of(menu.getItems())
                .filter(each -> each.getText().split("\t")[0].equals(title))
                .findFirst()
                .orElseThrow();
        menu.notifyListeners(SWT.Hide, new Event());
        item.notifyListeners(SWT.Selection, new Event());
    }

    private static void openPreferences() {
        Ui.display()
                .asyncExec(() -> PreferencesUtil.createPreferenceDialogOn(
                                null, GreedyPlugin.ID + ".preferences", null, null)
                        .open());
    }

    private static void setLimit(int field, int value) {
        Ui.await(() -> Ui.find(Ui.dialog("Preferences"), Spinner.class)
                .toList()
                .get(field)
                .setSelection(value));
    }

    @Test
    void aProjectIsTalliedSortedAndClickedThrough() throws CoreException {
        write("broken.greedy", "def n = (\nshow n\n");
        write("closed.greedy", "show 6 * 7\nprove \"R&D\" forall x in 0..: x + 1 > x\n");
        Editor editor = open(W + "check W(5) is latin\n");
        editor.type("check W(5) is associative");
        editor.press("M1+M3+CR");
        awaitSummary("notes: 4 statements in ");
        awaitColumn(1, "error", "not run: n has an error", "42", "proved", "holds below 32", "fails at");
        awaitSummary("1 error +✗ 1 fails +1 not run +≈ 1 holds below +∎ 1 proved +1 shown$");
        Ui.run(() -> table().getColumn(1).notifyListeners(SWT.Selection, new Event()));
        awaitColumn(1, "error", "fails", "not run", "holds below", "proved", "42");
        Ui.screenshot("runs");

        editor.replace("check W(5) is latin", "\ncheck W(4) is latin");
        awaitColumn(1, "error", "fails", "not run", "before an edit: holds below", "proved", "42");
        Ui.run(() -> {
            Point count = tally().getLocationAtOffset(tally().getText().indexOf("fails"));
            Ui.click(tally(), count.x + 2, count.y + 2);
            table().select(0);
            table().notifyListeners(SWT.DefaultSelection, new Event());
        });
        awaitColumn(2, "notes:8");
        Ui.await(() -> {
            Rectangle row = table().getItem(0).getBounds();
            Ui.send(table(), SWT.MouseMove, event -> event.setBounds(new Rectangle(row.x + 2, row.y + 2, 0, 0)));
            assertThat(table().getToolTipText()).contains("but 0 * (0 * 2) is 0");
        });
        Ui.await(() -> assertThat(
                        ((ITextSelection) editor.part().getSelectionProvider().getSelection()).getText())
                .isEqualTo("check W(5) is associative"));
        Ui.run(() -> table().getColumn(2).notifyListeners(SWT.Selection, new Event()));
        press("Run Again");
        awaitSummary(", 3 kept from earlier runs");
        Ui.run(() -> {
            table().select(2);
            table().showSelection();
        });
        Ui.await(() -> {
            Rectangle row = table().getItem(2).getBounds();
            Ui.click(table(), row.x + 2, row.y + 2);
            assertThat(Ui.page().getActiveEditor().getTitle()).isEqualTo("closed.greedy");
        });
    }

    @Test
    void aStatementCanBeSkippedAndTheRunStopped() throws CoreException {
        Editor editor = open(ENDLESS + "show 1\n" + ENDLESS.replace("5000", "5001") + ENDLESS.replace("5000", "5002"));
        editor.press("M1+M2+CR");
        awaitColumn(1, "running", "…", "…", "…");
        press("Skip the Running Statement");
        awaitColumn(1, "not run: skipped", "1", "running", "…");
        awaitSummary("notes.greedy: 2 of 4 statements");
        editor.awaitResults("", "1", "running fully", "");
        Ui.screenshot("runs-running");
        Rectangle link = editor.drawn().get(2).link();
        Ui.run(() -> Ui.click(editor.widget(), link.x + 2, link.y + 2));
        awaitColumn(1, "not run: skipped", "1", "not run: skipped", "running");
        press("Stop");
        awaitColumn(1, "not run: skipped", "1", "not run: skipped", "not run: stopped");
    }

    @Test
    void theMenusRunWhatTheyBelongTo() throws CoreException {
        IFile closed = write("closed.greedy", "show 2\n");
        Editor editor = open("show 1\n");
        editor.caretAt("show");
        Ui.await(() -> choose(editor.widget().getMenu(), "Run All"));
        awaitColumn(1, "1");
        Ui.await(() -> choose(
                Stream.of(editor.widget().getShell().getMenuBar().getItems())
                        .filter(item -> item.getText().equals("&Project"))
                        .findFirst()
                        .orElseThrow()
                        .getMenu(),
                "Run All in Project"));
        awaitColumn(1, "2", "1");
        Ui.await(() -> {
            IViewPart explorer = Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER);
            ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(closed));
            Tree tree = Ui.find(editor.widget().getShell(), Tree.class)
                    .filter(each -> each.getSelectionCount() == 1 && closed.equals(each.getSelection()[0].getData()))
                    .findFirst()
                    .orElseThrow();
            choose(tree.getMenu(), "Run All");
        });
        awaitColumn(1, "2");
    }

    @Test
    void ctrlEnterRunsAStatementThatIsNotYetAnalysed() throws CoreException {
        Editor editor = open("show 1\n");
        editor.caretAt("show");
        Ui.run(() -> {
            editor.replace("show 1\n", ENDLESS);
            editor.caretAt("medial");
            editor.press("M1+CR");
            editor.replace("check", "show 2\ncheck");
        });
        editor.awaitResults("2", "running fully");
        Job.getJobManager().cancel(BudgetedJob.class);
        editor.awaitResults("2", "undecided: the time limit");
    }

    @Test
    void newLimitsTakeEffectAtOnceAndAnswersCanBeForgotten() throws CoreException {
        Editor editor = open(ENDLESS);
        editor.awaitResults("undecided: the time limit of 2 s");
        openPreferences();
        setLimit(0, 3);
        setLimit(2, 16);
        Ui.press("Preferences", "Apply and Close");
        editor.awaitResults("undecided: the time limit of 0.3 s");
        editor.replace(ENDLESS, LARGE + ENDLESS);
        editor.awaitResults("undecided: the memory limit", "undecided");
        editor.caretAt("check");
        editor.press("M1+CR");
        editor.awaitResults("holds", "undecided");
        settle();

        FullAnswers afterRestart = new FullAnswers();
        afterRestart.keepIn(Settings.answerFile());
        assertThat(afterRestart.keptFor(
                        Ui.get(() -> GreedyPlugin.files().of(editor.part()))
                                .orElseThrow()
                                .model()
                                .current()
                                .analysis(),
                        0))
                .isPresent();

        openPreferences();
        Ui.await(() -> assertThat(Ui.find(Ui.dialog("Preferences"), Label.class).map(Label::getText))
                .anyMatch(text -> text.matches("\\d+ answer.* kept.")));
        Ui.screenshot("preferences");
        Ui.press("Preferences", "Forget");
        Ui.press("Forget Answers", "OK");
        editor.awaitResults("undecided: the memory limit", "undecided");
        Ui.press("Preferences", "Restore Defaults");
        Ui.press("Preferences", "Apply and Close");
        editor.awaitResults("holds", "undecided: the time limit of 2 s");
    }
}
