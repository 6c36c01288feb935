package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.Eventually;
import org.greedy.dsl.ui.editor.VerdictPainter;

/** A Greedy editor in the workbench, as a user works it. */
record Editor(IFile file, ITextEditor part) {
    static Editor open(IFile file) {
        return new Editor(file, Ui.get(() -> (ITextEditor) IDE.openEditor(Ui.page(), file)));
    }

    ITextViewer viewer() {
        return part.getAdapter(ITextViewer.class);
    }

    StyledText widget() {
        return viewer().getTextWidget();
    }

    String text() {
        return Ui.get(() -> viewer().getDocument().get());
    }

    int offsetOf(String words) {
        assertThat(text()).contains(words);
        return text().indexOf(words);
    }

    void caretAt(String words) {
        Ui.run(() -> {
            Ui.page().activate(part);
            part.selectAndReveal(offsetOf(words), 0);
        });
    }

    void replace(String words, String others) {
        Ui.run(() -> viewer().getDocument().replace(offsetOf(words), words.length(), others));
    }

    /** At the end, one key after another. */
    void type(String keys) {
        Ui.run(() -> part.selectAndReveal(text().length(), 0));
        keys.chars()
                .forEach(key -> Ui.run(() -> Ui.send(widget(), SWT.KeyDown, event -> event.character = (char) key)));
    }

    /** Runs the command that some keys are bound to in this editor. */
    void press(String keys) {
        Ui.await(() -> {
            Ui.page().activate(part);
            Binding binding =
                    part.getSite().getService(IBindingService.class).getPerfectMatch(KeySequence.getInstance(keys));
            assertThat(binding).as("the binding of " + keys).isNotNull();
            part.getSite().getService(IHandlerService.class).executeCommand(binding.getParameterizedCommand(), null);
        });
    }

    /** A pop-up closes when the focus moves, which it does at random without a window manager. So this tries again. */
    void pressUntil(String keys, Ui.Work shown) {
        Eventually.eventually(() -> {
            press(keys);
            Eventually.within(Duration.ofSeconds(5), () -> Ui.run(shown));
        });
    }

    void save() {
        Ui.run(() -> part.doSave(new NullProgressMonitor()));
    }

    List<VerdictPainter.Drawn> drawn() {
        return Ui.get(() -> {
            widget().redraw();
            widget().update();
            return VerdictPainter.drawnIn(widget());
        });
    }

    /** The results on the screen. */
    void awaitResults(String... starts) {
        Eventually.eventually(() -> assertThat(
                        drawn().stream().map(result -> result.outcome().text()))
                .hasSize(starts.length)
                .zipSatisfy(List.of(starts), (text, start) -> assertThat(text).startsWith(start)));
    }

    List<String> problems() {
        return Scenario.problemsOf(file);
    }

    Color colourAt(String words) {
        return Ui.get(() -> Optional.ofNullable(widget().getStyleRangeAtOffset(offsetOf(words)))
                .map(range -> range.foreground)
                .orElse(null));
    }
}
