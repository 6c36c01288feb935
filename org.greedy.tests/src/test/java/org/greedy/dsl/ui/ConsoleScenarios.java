package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.greedy.Eventually;
import org.greedy.dsl.ide.console.ConsoleSession;
import org.greedy.dsl.ui.console.ConsoleView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The console view. */
class ConsoleScenarios extends Scenario {
    private static final String ENDLESS = "forall a in 0..10^9, b in 0..10^9: (a * b) % 7 < 7";

    private IViewPart view;
    private StyledText transcript;
    private StyledText field;

    @BeforeEach
    void openView() {
        Ui.run(() -> view = Ui.page().showView(ConsoleView.ID));
        Ui.await(() -> {
            List<StyledText> texts = Ui.find(Ui.page().getWorkbenchWindow().getShell(), StyledText.class)
                    .filter(text -> text.getText().startsWith("Type an expression"))
                    .flatMap(text -> Ui.find(text.getParent(), StyledText.class))
                    .toList();
            assertThat(texts).hasSize(3);
            transcript = texts.get(0);
            field = texts.get(2);
        });
    }

    @AfterEach
    void closeView() {
        Ui.run(() -> Ui.page().hideView(view));
    }

    private void type(String keys) {
        Ui.run(() -> Ui.page().activate(view));
        keys.chars()
                .forEach(key -> Ui.run(() -> Ui.send(field, SWT.KeyDown, event -> {
                    event.character = key == '\n' ? SWT.CR : (char) key;
                    event.keyCode = event.character;
                    event.doit = true;
                })));
    }

    private String pressArrow(int arrow) {
        return Ui.get(() -> {
            Ui.send(field, SWT.KeyDown, event -> event.keyCode = arrow);
            return field.getText();
        });
    }

    private void press(String keys) {
        Ui.await(() -> {
            Ui.page().activate(view);
            Binding binding =
                    view.getSite().getService(IBindingService.class).getPerfectMatch(KeySequence.getInstance(keys));
            view.getSite().getService(IHandlerService.class).executeCommand(binding.getParameterizedCommand(), null);
        });
    }

    private IAction button(String title) {
        return Stream.of(view.getViewSite().getActionBars().getToolBarManager().getItems())
                .map(item -> ((ActionContributionItem) item).getAction())
                .filter(action -> action.getText().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private void ask(String input, String end) {
        type(input + "\n");
        awaitEnd(end);
    }

    private void awaitEnd(String end) {
        Ui.await(() -> {
            assertThat(button("Stop").isEnabled()).isFalse();
            assertThat(transcript.getText()).endsWith(end);
        });
    }

    private void awaitStatus(String words) {
        Ui.await(() -> assertThat(Ui.find(field.getParent(), Label.class).map(Label::getText))
                .anyMatch(text -> text.contains(words)));
    }

    @Test
    void itSeesTheUnsavedTextOfTheActiveEditor() throws CoreException {
        awaitStatus("sees the library only");
        Editor editor = open(W + "def n = 1\n");
        awaitStatus("sees notes.greedy");
        ask("n", "> n\n1");
        editor.replace("n = 1", "n = 2");
        ask("def twice = 2 * n", "declared twice");
        ask("twice", "\n4");
        Editor.open(write("this&that.greedy", "def n = 50"));
        awaitStatus("sees this&&that.greedy");
        ask("twice", "\n100");
        Ui.run(() -> Ui.page().closeAllEditors(false));
        awaitStatus("sees the library only");
        ask("1 + twice", "def twice = 2 * n");
    }

    @Test
    void itAnswersOverSeveralLinesInColour() throws CoreException {
        open(W);
        ask("game G {\nheaps 1 move 1, 2 }", "declared G");
        ask("W(5) below 3", "(provisional: below 3)");
        ask("W(5) is latin", "≈ holds below 32");
        ask("prove forall n in 0..: G[n] == n % 3", "period");
        ask("W(5)[1, oops]", "  W(5)[1, oops]");
        type("forall n in 0..: W(5)[n, n] < 9\n");
        Ui.await(() -> assertThat(transcript.getText()).contains("✗ fails at n = 8"));
        type("def f(n) =\nif n == 0 then 1");
        Ui.screenshot("console");
        Ui.run(() -> Ui.page().toggleZoom(Ui.page().getReference(view)));
        Ui.screenshot("console-large");
        Ui.run(() -> Ui.page().toggleZoom(Ui.page().getReference(view)));
    }

    @Test
    void stoppingEndsOnlyTheComputation() {
        ask("def kept = 7", "declared kept");
        type(ENDLESS + "\n");
        awaitStatus("checking cases");
        Ui.run(() -> button("Stop").run());
        awaitEnd("stopped");
        type(ENDLESS + "\n");
        Ui.await(() -> assertThat(transcript.getText()).endsWith(ENDLESS));
        type("kept");
        Ui.run(field::selectAll);
        press("M1+C");
        Ui.run(() -> {
            Clipboard clipboard = new Clipboard(Ui.display());
            assertThat(clipboard.getContents(TextTransfer.getInstance())).isEqualTo("kept");
            clipboard.dispose();
            assertThat(button("Stop").isEnabled()).isTrue();
            field.setSelection(field.getCharCount());
        });
        press("M1+C");
        awaitEnd("stopped");
        ask("", "> kept\n7");
    }

    @Test
    void theHistoryOutlivesTheView() {
        ask("6 * 7", "42");
        ask("2 ^ 5", "32");
        closeView();
        openView();
        type("draft");
        assertThat(Stream.of(SWT.ARROW_UP, SWT.ARROW_UP, SWT.ARROW_DOWN, SWT.ARROW_DOWN)
                        .map(this::pressArrow))
                .containsExactly("2 ^ 5", "6 * 7", "2 ^ 5", "draft");
        Path stored = Platform.getLocation()
                .toPath()
                .resolve(".metadata/.plugins/org.eclipse.core.runtime/.settings/" + GreedyPlugin.ID + ".prefs");
        Eventually.eventually(() -> assertThat(stored).content().contains("2 ^ 5"));
    }

    @Test
    void completionKnowsTheConsolesNames() {
        ask("def zebra = 11", "declared zebra");
        type("1 + zeb");
        Eventually.eventually(() -> {
            press("CTRL+SPACE");
            Eventually.within(
                    Duration.ofSeconds(5),
                    () -> Ui.run(() -> {
                        assertThat(Ui.popUps()
                                        .flatMap(shell -> Ui.find(shell, Table.class))
                                        .map(table -> table.getItem(0).getText()))
                                .containsExactly("zebra");
                        type("\n");
                    }));
        });
        ask("", "> 1 + zebra\n12");
    }

    @Test
    void aHugeValueIsCutShortAndClearEmptiesTheTranscript() {
        for (String huge : List.of("[n for n in 0..10^6]", "Cyclic(3000)", "3^220000")) {
            ask(huge, "all of it.");
        }
        Ui.run(() -> {
            assertThat(transcript.getCharCount()).isLessThan(4 * ConsoleSession.ROOM_ON_SCREEN);
            button("Clear").run();
        });
        ask("1", "1");
        Ui.run(() -> assertThat(transcript.getText()).isEqualTo("> 1\n1"));
    }
}
