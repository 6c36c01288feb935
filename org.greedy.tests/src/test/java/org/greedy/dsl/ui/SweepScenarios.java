package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.greedy.dsl.ui.sweeps.SweepView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A sweep from its dialog to its table. */
class SweepScenarios extends Scenario {
    private static SweepView view() {
        return (SweepView) Ui.page().findView(SweepView.ID);
    }

    private static Table table() {
        return Ui.find(Ui.page().getWorkbenchWindow().getShell(), Table.class)
                .filter(table -> Stream.of(table.getColumns())
                        .anyMatch(column -> column.getText().equals("Seconds")))
                .findFirst()
                .orElseThrow();
    }

    private static <T extends Control> T beside(Class<T> type) {
        return Ui.find(table().getParent().getParent(), type).findFirst().orElseThrow();
    }

    private static void awaitColumn(int column, String... cells) {
        Ui.await(() -> assertThat(table().getItems())
                .extracting(item -> item.getText(column))
                .containsExactly(cells));
    }

    private static void awaitStatus(String words) {
        Ui.await(() -> assertThat(beside(Label.class).getText()).contains(words));
    }

    private static void press(String title) {
        Ui.await(() -> Ui.display().asyncExec(Ui.action(view(), title)::run));
    }

    private static void openDialog() {
        Ui.display().asyncExec(() -> {
            try {
                PlatformUI.getWorkbench()
                        .getService(IHandlerService.class)
                        .executeCommand(GreedyPlugin.ID + ".startSweep", null);
            } catch (CommandException problem) {
                throw new AssertionError(problem);
            }
        });
    }

    private static void setSeconds(int seconds) {
        Ui.await(() -> Ui.find(Ui.dialog("Sweep"), Spinner.class)
                .findFirst()
                .orElseThrow()
                .setSelection(seconds));
    }

    @AfterEach
    void closeView() {
        Ui.run(() -> Ui.page().hideView(view()));
    }

    @Test
    void aSweepFillsStopsGoesOnSortsAndFilters() throws CoreException {
        Editor editor = open("def game6(d) = octal([0, 6 - d])\nshow 1\n");
        editor.type("show [period(game6(d))[1] for d in [5, 3, 7, 0, 4]]");
        editor.awaitResults("1", "");
        editor.caretAt("period");
        openDialog();
        setSeconds(0);
        Ui.screenshot("sweep-dialog");
        Ui.press("Sweep", "Start");
        awaitStatus("2 values, 1 error");
        Ui.await(() -> assertThat(table().getItemCount()).isGreaterThanOrEqualTo(3));
        Ui.screenshot("sweep-running");
        press("Stop");
        awaitStatus("stopped");
        press("Start or Go On...");
        setSeconds(1);
        Ui.press("Sweep", "Start");
        awaitStatus("sweep.jsonl: 3 values, 1 undecided, 1 error (finished)");
        awaitColumn(1, "1", "2", "error", "undecided", "2");
        assertThat(project().getFile("sweep.jsonl").exists()).isTrue();
        Ui.run(() -> table().getColumn(0).notifyListeners(SWT.Selection, new Event()));
        awaitColumn(0, "0", "3", "4", "5", "7");
        Ui.screenshot("sweep-finished");
        Ui.run(() -> beside(Text.class).setText("d > 3, result < 5"));
        awaitColumn(0, "4", "5");
        awaitStatus("the filter leaves 2");
    }

    @Test
    void aMistakeInTheExpressionIsShownInTheView() throws CoreException {
        open(W).caretAt("seed");
        openDialog();
        Ui.fillIn("Sweep", 0, "[W(s)[1, 1] for s in 0..]");
        Ui.press("Sweep", "Start");
        awaitStatus("at '0..': a sweep needs finite domains");
    }
}
