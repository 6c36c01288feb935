package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.junit.jupiter.api.Test;

/** What greedy ide shows when it is given no folder. */
class StartingScenarios {
    @Test
    void aCopyOfTheExamplesIsOpenInTheGreedyPerspective() {
        Ui.await(() -> assertThat(Ui.page().getActiveEditor()).isNotNull());
        IFile first = Ui.get(() -> Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class));
        assertThat(first.getLocation().toPath()).endsWith(Path.of("a home/examples/first.greedy"));
        assertThat(Ui.get(() -> Ui.page().getPerspective().getLabel())).isEqualTo("Greedy");
        Editor editor = Editor.open(first);
        editor.awaitResults("holds below 64", "holds", "holds, with x = 0", "provisional, below 7: {(0, 0), (1, 3)");
        eventually(() -> assertThat(
                        first.getProject().getFile("src-gen/First.java").exists())
                .isTrue());

        editor.replace("is not associative", "is associative");
        editor.caretAt("associative");
        editor.awaitResults("holds below 64", "holds", "fails at x = 0, y = 0, z = 2", "provisional");
        TablePanel view = new TablePanel();
        view.await(scene -> assertThat(scene.counterexample()).isNotEmpty());
        Ui.screenshot("workbench");
        Ui.run(() -> Ui.page().closeAllEditors(false));
    }
}
