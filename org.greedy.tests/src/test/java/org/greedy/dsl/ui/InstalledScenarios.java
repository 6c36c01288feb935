package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

/** The plug-in in an Eclipse that was not made for it. */
class InstalledScenarios extends Scenario {
    @Test
    void itChecksExploresAndGenerates() throws CoreException {
        assertThat(Platform.getProduct().getId()).isEqualTo("org.eclipse.platform.ide");
        assertThat(Platform.getBundle("org.greedy.workbench")).isNull();
        Ui.run(() -> {
            Optional.ofNullable(PlatformUI.getWorkbench().getIntroManager().getIntro())
                    .ifPresent(PlatformUI.getWorkbench().getIntroManager()::closeIntro);
            Ui.page().getWorkbenchWindow().getShell().setBounds(Ui.display().getBounds());
            PlatformUI.getWorkbench()
                    .showPerspective(GreedyPlugin.ID + ".perspective", Ui.page().getWorkbenchWindow());
        });
        open(W + "check W(5) is associative\nprove forall n in 0..: n + 1 > n\n")
                .awaitResults("fails at x = 0, y = 0, z = 2", "proved by");
        new TablePanel().await(scene -> assertThat(scene.cells().at(0, 0)).isEqualTo(5));
        eventually(() ->
                assertThat(project().getFile("src-gen/Notes.java").exists()).isTrue());
        Ui.screenshot("installed");
    }
}
