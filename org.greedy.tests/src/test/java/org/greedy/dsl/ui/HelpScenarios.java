package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.dsl.ui.ManualPanel.awaitPage;
import static org.greedy.dsl.ui.ManualPanel.awaitTop;
import static org.greedy.dsl.ui.ManualPanel.click;

import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.greedy.dsl.ui.help.ManualView;
import org.greedy.dsl.ui.help.pages.Address;
import org.greedy.dsl.ui.help.pages.Block;
import org.greedy.dsl.ui.help.pages.Manual;
import org.greedy.dsl.ui.help.pages.Page;
import org.greedy.dsl.ui.table.TableView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The welcome page, the manual and About. */
class HelpScenarios extends Scenario {
    @AfterEach
    void closeTheManual() {
        ManualPanel.close();
    }

    private static String editedName() {
        return Ui.page().getActiveEditor().getEditorInput().getName();
    }

    @Test
    void theTutorialWritesItsFileBesideTheManual() throws CoreException {
        open(W);
        ManualPanel.open(IWorkbenchCommandConstants.HELP_WELCOME, "Welcome to Greedy");
        click("Take the tutorial");
        awaitPage("Tutorial");
        click("Add to tour.greedy");
        Ui.await(() -> assertThat(editedName()).isEqualTo("tour.greedy"));
        Editor tour = Editor.open(project().getFile("tour.greedy"));
        tour.type("// mine");
        click("Add to tour.greedy");
        click("Add to tour.greedy", 1);
        tour.awaitResults("holds below 32", "holds");
        assertThat(tour.text()).containsOnlyOnce("algebra W(s)").contains("// mine\n");
        Ui.run(() -> {
            StyledText page = ManualPanel.widget();
            assertThat(Stream.of("algebra W", "W(s) {", "seed ("))
                    .allSatisfy(code -> assertThat(
                                    page.getStyleRangeAtOffset(page.getText().indexOf(code)).foreground)
                            .isEqualTo(tour.colourAt(code)));
        });
        Ui.screenshot("tutorial");

        click("Copy");
        Ui.await(() -> {
            Clipboard clipboard = new Clipboard(Ui.display());
            Object copied = clipboard.getContents(TextTransfer.getInstance());
            clipboard.dispose();
            assertThat(copied).asString().startsWith("/** Wythoff's table").endsWith("}\n");
        });
    }

    @Test
    void theWelcomePageLeadsToANewFileAndTheExamples() throws CoreException {
        open(W);
        ManualPanel.open(IWorkbenchCommandConstants.HELP_WELCOME, "Welcome to Greedy");
        click("Start a new file");
        Ui.fillIn("New Greedy File", 1, "fresh");
        Ui.press("New Greedy File", "Finish");
        Ui.await(() -> assertThat(Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class))
                .isEqualTo(project().getFile("fresh.greedy")));
        click("Open the examples");
        Ui.await(() -> assertThat(editedName()).isEqualTo("first.greedy"));
        click("Read the manual");
        awaitPage("Contents");
        Ui.screenshot("contents");
    }

    @Test
    void linksLeadToAnchorsAndTheHistoryLeadsBack() {
        ManualPanel.open(IWorkbenchCommandConstants.HELP_HELP_CONTENTS, "Contents");
        click("Glossary");
        awaitPage("Glossary");
        click("growth that");
        awaitPage("Windows and verdicts");
        awaitTop("Growth");
        ManualPanel.press("Back");
        awaitPage("Glossary");
        ManualPanel.press("Back");
        awaitPage("Contents");
        ManualPanel.press("Forward");
        awaitPage("Glossary");
        ManualPanel.press("Forward");
        awaitTop("Growth");

        Ui.run(() -> Ui.page().toggleZoom(Ui.page().findViewReference(ManualView.ID)));
        Ui.screenshot("manual-wide");
        awaitTop("Growth");
        Ui.run(() -> Ui.page().zoomOut());
    }

    @Test
    void theSearchLeadsToTheLineThatMatches() {
        ManualPanel.command(IWorkbenchCommandConstants.HELP_HELP_SEARCH);
        Ui.run(() -> ManualPanel.searchField().setText("misere"));
        awaitPage("Search");
        Ui.screenshot("manual-search");
        Ui.run(() -> Ui.send(ManualPanel.searchField(), SWT.DefaultSelection, event -> {}));
        awaitTop("misere(G");
        ManualPanel.press("Back");
        awaitPage("Search");
    }

    @Test
    void helpExplainsTheWordAtTheCaretAndTheViewInFront() throws Exception {
        Editor editor = open(W + "show isPrime(7)\n");
        editor.caretAt("eed (0");
        editor.press("F1");
        awaitTop("seed (i");
        assertThat(Ui.get(() -> Ui.page().getActivePart())).isSameAs(editor.part());
        editor.caretAt("Prime");
        editor.press("F1");
        awaitTop("isPrime(n)");
        Ui.screenshot("manual-library");

        Ui.run(() -> Ui.page().showView(TableView.ID));
        ManualPanel.command(IWorkbenchCommandConstants.HELP_DYNAMIC_HELP);
        awaitTop("The table view");
    }

    @Test
    void everyPageShowsWithItsPictures() throws Exception {
        ManualPanel.open(IWorkbenchCommandConstants.HELP_HELP_CONTENTS, "Contents");
        ManualView view = Ui.get(() -> (ManualView) Ui.page().findView(ManualView.ID));
        for (Page page : new Manual().pages()) {
            Ui.run(() -> view.go(any -> page.address()));
            awaitPage(page.title());
            Ui.run(() -> assertThat(ManualPanel.widget().getStyleRanges())
                    .filteredOn(range -> range.data instanceof Image)
                    .hasSameSizeAs(page.all(Block.Picture.class).toList()));
        }
        Ui.run(() -> view.go(any -> Address.TUTORIAL.at("a-figure")));
        awaitPage("Tutorial");
        Ui.screenshot("manual-figure");
    }

    @Test
    void aboutHasTheIconAndTheVersion() {
        Ui.display().asyncExec(() -> ManualPanel.command(IWorkbenchCommandConstants.HELP_ABOUT));
        Ui.await(() -> assertThat(Ui.find(Ui.dialog("About"), StyledText.class).map(StyledText::getText))
                .anyMatch(text -> text.startsWith(
                        "Greedy " + GreedyPlugin.get().getBundle().getVersion() + "\n")));
        Ui.run(() -> assertThat(Ui.find(Ui.dialog("About"), Label.class)).anyMatch(label -> label.getImage() != null));
        Ui.screenshot("about");
    }
}
