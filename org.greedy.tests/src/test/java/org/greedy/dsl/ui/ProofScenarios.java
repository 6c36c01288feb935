package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;

/** Proofs in the editor. */
class ProofScenarios extends Scenario {
    @Test
    void aProofLooksUnlikeACheckAndShowsItsLemmas() throws CoreException {
        Editor editor = open("""
                def twice(prove) = 2 *
                  prove
                prove "growth" forall n in 0..: twice(n) >= n
                check "in the window" forall n in 0..: twice(n) >= n
                check "one case" twice(2) == 4
                prove "too bold" forall n in 0..: twice(n) < 5000
                algebra Q(s) { seed (0, 0) = s  mex row, column }
                prove "a column" forall n in 4..: Q(2)[n, 0] == n
                """);
        editor.awaitResults(
                "proved by deciding arithmetic", "holds below 32", "holds", "fails at n = 2500", "proved from");
        eventually(() -> assertThat(editor.colourAt("prove \"growth"))
                .isEqualTo(editor.colourAt("check"))
                .isNotEqualTo(editor.colourAt("prove\n")));
        assertThat(editor.colourAt("prove\n")).isEqualTo(editor.colourAt("prove)"));
        Ui.screenshot("proved");
        editor.caretAt("rove \"a column");
        editor.pressUntil("F2", EditingScenarios.note("proved from", "1. ", "2. "));
        Ui.screenshot("lemmas");
    }

    private static void proveIt(Editor editor) {
        editor.awaitResults("holds below");
        editor.caretAt("check");
        editor.pressUntil("M1+1", EditingScenarios.accept("Prove it"));
    }

    @Test
    void proveItRewritesTheCheckInOneStepToUndo() throws CoreException {
        String text = "check forall n in 0..: n + 1 > n below 8\n";
        Editor editor = open(text);
        proveIt(editor);
        editor.awaitResults("proved by deciding arithmetic");
        assertThat(editor.text()).isEqualTo("prove forall n in 0..: n + 1 > n\n");
        editor.press("M1+Z");
        eventually(() -> assertThat(editor.text()).isEqualTo(text));
    }

    @Test
    void proveItTellsOfACounterexampleAndChangesNothing() throws CoreException {
        String text = "check forall n in 0..: n < 1000\n";
        Editor editor = open(text);
        proveIt(editor);
        Ui.await(() -> assertThat(Ui.find(Ui.dialog("Prove it"), Label.class).map(Label::getText))
                .anyMatch(label -> label.contains("fails at n = 1000")));
        Ui.screenshot("refuted");
        Ui.press("Prove it", "OK");
        assertThat(editor.text()).isEqualTo(text);
    }

    @Test
    void proveItCanBeStopped() throws CoreException {
        Editor editor =
                open("check forall a, b, c, d, e, f, g, h in 0..:\n  a * b * c * d * e * f * g * h >= 0 below 2\n");
        proveIt(editor);
        editor.awaitResults("proving…");
        Rectangle link = editor.drawn().get(0).link();
        Ui.run(() -> Ui.click(editor.widget(), link.x + 2, link.y + 2));
        editor.awaitResults("holds below 2");
    }
}
