package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ide.IDE;
import org.greedy.Eventually;
import org.greedy.dsl.ui.pictures.PictureEditor;
import org.junit.jupiter.api.Test;

/** The viewer for pictures. */
class PictureScenarios extends Scenario {
    private static final String DRAWING = """
            <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="30"><circle cx="15" cy="15" r="9"/></svg>
            """;

    private static Label awaitCaption(String pattern) {
        Callable<Label> caption = () -> Ui.find(Ui.page().getWorkbenchWindow().getShell(), Label.class)
                .filter(label -> label.getText().matches(pattern))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no caption matches " + pattern));
        Ui.await(caption::call);
        return Ui.get(caption);
    }

    private static void show(IFile file) {
        assertThat(Ui.get(() -> IDE.openEditor(Ui.page(), file))).isInstanceOf(PictureEditor.class);
    }

    @Test
    void anExportedFigureOpensAsAPicture() throws CoreException {
        TablePanel view = new TablePanel();
        open(W + "show W(5)\n").caretAt("W(5)");
        view.awaitTitle("W(5)");
        for (String name : List.of("w.png", "w.svg")) {
            IFile file = project().getFile(name);
            Ui.run(() -> view.view().exporter().export(file.getLocation().toPath()));
            Eventually.eventually(() -> assertThat(file.getLocation().toPath()).exists());
            file.refreshLocal(IResource.DEPTH_ZERO, null);
            show(file);
            awaitCaption("\\d+ × \\d+, at \\d+%");
            Ui.screenshot("picture-" + file.getFileExtension());
        }
    }

    @Test
    void itZoomsAndFollowsItsFile() throws CoreException {
        show(write("dot.svg", DRAWING.formatted(40)));
        Label caption = awaitCaption("40 × 30, .*");
        String fitted = Ui.get(caption::getText);
        Canvas canvas = Ui.get(() -> Ui.find(caption.getParent().getParent(), Canvas.class)
                .findFirst()
                .orElseThrow());
        Ui.run(() -> Ui.send(canvas, SWT.KeyDown, event -> event.character = '+'));
        assertThat(Ui.get(caption::getText)).isNotEqualTo(fitted);
        Ui.run(() -> Ui.send(canvas, SWT.KeyDown, event -> event.character = '0'));
        assertThat(Ui.get(caption::getText)).isEqualTo(fitted);

        write("dot.svg", DRAWING.formatted(100));
        awaitCaption("100 × 30, .*");
        write("dot.svg", "<svg");
        awaitCaption("The picture cannot be shown: it is damaged.*");
        project().getFile("dot.svg").delete(true, null);
        awaitCaption("The picture cannot be shown: no such file.*");
    }

    @Test
    void drawingsOpenAsOtherProgramsSaveThem() throws IOException {
        Path folder = project().getLocation().toPath().getParent();
        List<String> starts = List.of("", "\uFEFF", "\r\n", "<!-- by a plotter -->\n", "<?xml version=\"1.0\"?>\r\n");
        for (int i = 0; i < starts.size(); i++) {
            Path file = Files.writeString(
                    folder.resolve("a #" + i + " 100%.SVG"), starts.get(i) + DRAWING.formatted(50 + i));
            Ui.run(() -> IDE.openEditorOnFileStore(Ui.page(), EFS.getStore(file.toUri())));
            awaitCaption(50 + i + " × 30, .*");
        }
    }

    @Test
    void aFileThatIsNoPictureSaysSo() throws CoreException {
        for (String text : List.of("", "no picture")) {
            show(write(text.length() + ".png", text));
            awaitCaption("The picture cannot be shown: it is damaged.*");
        }
    }
}
