package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.custom.StyledText;
import org.junit.jupiter.api.Test;

/** Java in the dark theme, which {@link ThemeScenarios} has switched on. */
class JavaThemeScenarios extends Scenario {
    @Test
    void theEditorAndTheConsoleStandOutFromADarkBackground() throws CoreException {
        write("tour.greedy", JavaProgramScenarios.TOUR);
        Editor editor = Editor.open(
                write(
                        "Explore.java",
                        JavaProgramScenarios.program(
                                "System.out.println(\"cell \" + Tour.W(5).at(2047, 682)); // remark\n        throw new Error();")));
        Ui.await(() -> assertThat(Palette.behind(editor.widget()).isDark()).isTrue());
        eventually(() -> assertThat(Stream.of("public", "String", "println", "\"cell", "5)", "// remark")
                        .map(editor::colourAt))
                .doesNotContainNull()
                .noneMatch(colour -> Palette.isDark(Palette.toInt(colour))));
        editor.press("CTRL+CR");
        JavaProgramScenarios.awaitConsole(
                "Explore.java: ended with status 1", text -> assertThat(text).contains("cell 1781"));
        Ui.screenshot("java-dark");
        Ui.await(() -> {
            StyledText console = JavaProgramScenarios.consoleText();
            assertThat(Palette.behind(console).isDark()).isTrue();
            assertThat(Palette.isDark(Palette.toInt(console.getForeground()))).isFalse();
        });
    }
}
