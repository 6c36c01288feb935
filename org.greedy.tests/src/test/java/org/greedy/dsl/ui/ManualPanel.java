package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.handlers.IHandlerService;
import org.greedy.dsl.ui.help.ManualView;
import org.greedy.dsl.ui.help.pages.Link;

/** The manual's view, as a reader works it. */
final class ManualPanel {
    private ManualPanel() {}

    static void command(String id) {
        Ui.run(() ->
                Ui.page().getWorkbenchWindow().getService(IHandlerService.class).executeCommand(id, null));
    }

    static void open(String command, String title) {
        command(command);
        awaitPage(title);
    }

    static Text searchField() {
        return Ui.get(() -> Ui.find(Ui.page().getWorkbenchWindow().getShell(), Text.class)
                .filter(field -> field.getMessage().equals("Search the manual"))
                .findFirst()
                .orElseThrow());
    }

    static StyledText widget() {
        return Ui.get(() -> Ui.find(searchField().getParent().getParent(), StyledText.class)
                .findFirst()
                .orElseThrow());
    }

    static void awaitPage(String title) {
        Ui.await(() -> assertThat(widget().getLine(0)).isEqualTo(title));
    }

    /** The line is the first in sight, or follows one that the top of the view cuts. Wrapped lines are measured late. */
    static void awaitTop(String start) {
        Ui.await(() -> {
            int top = widget().getLineIndex(widget().getTopMargin());
            assertThat(List.of(widget().getLine(top), widget().getLine(top + 1)))
                    .anyMatch(line -> line.startsWith(start), "starts with " + start);
        });
    }

    /** Scrolls to a link with these words, past some others that have them, and clicks it. */
    static void click(String words, int others) {
        Ui.run(() -> {
            StyledText text = widget();
            StyleRange link = Stream.of(text.getStyleRanges())
                    .filter(range ->
                            range.data instanceof Link && text.getText().startsWith(words, range.start))
                    .skip(others)
                    .findFirst()
                    .orElseThrow();
            text.setSelection(link.start);
            Rectangle letter = text.getTextBounds(link.start + 1, link.start + 1);
            text.getDisplay().asyncExec(() -> Ui.click(text, letter.x + 1, letter.y + letter.height - 8));
        });
    }

    static void click(String words) {
        click(words, 0);
    }

    static void press(String tool) {
        Ui.run(() -> Ui.find(searchField().getParent(), ToolBar.class)
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> item.getToolTipText().startsWith(tool) && item.isEnabled())
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event()));
    }

    static void close() {
        Ui.run(() -> Ui.page().hideView(Ui.page().findViewReference(ManualView.ID)));
    }
}
