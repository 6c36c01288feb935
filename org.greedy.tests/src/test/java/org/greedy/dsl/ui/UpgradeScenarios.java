package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IViewReference;
import org.greedy.dsl.ui.console.ConsoleView;
import org.greedy.dsl.ui.result.ResultView;
import org.greedy.dsl.ui.table.TableView;
import org.junit.jupiter.api.Test;

/** The first start of a workspace whose window was stored by a release. */
class UpgradeScenarios {
    @Test
    void itsFileIsStillOpenAndEveryViewHasAPlace() {
        ManualPanel.awaitPage("Welcome to Greedy");
        Ui.await(() -> assertThat(Ui.page().getViewReferences())
                .extracting(IViewReference::getId)
                .contains(TableView.ID, ResultView.ID, ConsoleView.ID));
        Ui.run(() -> assertThat(Ui.page().getEditorReferences())
                .extracting(IEditorReference::getName)
                .containsExactly("first.greedy"));
        new TablePanel().awaitTitle("W(5)");
    }
}
