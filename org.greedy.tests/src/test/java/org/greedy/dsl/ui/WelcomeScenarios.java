package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorPart;
import org.greedy.Eventually;
import org.greedy.dsl.ui.table.TableView;
import org.junit.jupiter.api.Test;

/** The first start of a workspace, so it comes before all other scenarios. */
class WelcomeScenarios {
    @Test
    void theWelcomePageHidesNeitherTheFileNorTheTable() {
        ManualPanel.awaitPage("Welcome to Greedy");
        Ui.await(() -> assertThat(Ui.page().getActivePart()).isInstanceOf(IEditorPart.class));
        Ui.run(() -> assertThat(List.of(Ui.page().getActiveEditor(), Ui.page().findView(TableView.ID)))
                .allMatch(Ui.page()::isPartVisible));
        new TablePanel().awaitTitle("W(5)");
        // Without this note, every start would greet and reset the layout.
        Eventually.eventually(() -> assertThat(Platform.getLocation()
                        .append(".metadata/.plugins/org.eclipse.core.runtime/.settings/org.greedy.workbench.prefs")
                        .toFile())
                .content()
                .contains("layout="));
        Ui.screenshot("welcome");
        ManualPanel.close();
    }
}
