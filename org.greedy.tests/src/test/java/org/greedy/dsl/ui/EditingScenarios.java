package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IInformationControl;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.PageBookView;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ui.editor.Hovers;
import org.junit.jupiter.api.Test;

/** The editor's services, by the keys that a user presses. */
class EditingScenarios extends Scenario {
    @Test
    void wordsAreColouredByWhatTheyMean() throws CoreException {
        Editor editor = open(W + "check \"label\" W(5) is latin // remark\n");
        eventually(() -> assertThat(
                        Stream.of("/**", "algebra", "W(5)", "5)", "\"label", "latin", "// remark", "row", "s) {")
                                .map(editor::colourAt))
                .doesNotContainNull()
                .doesNotHaveDuplicates());
        editor.replace("check", "/* check");
        eventually(() -> assertThat(editor.colourAt("latin")).isEqualTo(editor.colourAt("// remark")));
    }

    @Test
    void errorsAndWarningsComeAndGoWithoutSaving() throws CoreException {
        Editor editor = open(W);
        editor.type("def f(n) = 1\nshow (1 +\nshow V");
        eventually(() -> assertThat(editor.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).isEqualTo("7 warning: the parameter n is never used"),
                        problem -> assertThat(problem).startsWith("8 error: expected an expression after '+'"),
                        problem -> assertThat(problem).startsWith("9 error: unknown name 'V'")));
        assertThat(Ui.get(editor.part()::isDirty)).isTrue();
        Ui.run(() -> Ui.page().closeEditor(editor.part(), false));
        eventually(() -> assertThat(editor.problems()).isEmpty());
    }

    private static Table proposals() {
        return Ui.popUps()
                .flatMap(shell -> Ui.find(shell, Table.class))
                .findFirst()
                .orElseThrow();
    }

    static Ui.Work accept(String proposal) {
        return () -> {
            assertThat(Stream.of(proposals().getItems())
                            .findFirst()
                            .orElseThrow()
                            .getText())
                    .startsWith(proposal);
            proposals().setSelection(0);
            proposals().notifyListeners(SWT.DefaultSelection, new Event());
        };
    }

    static Ui.Work note(String... parts) {
        return () -> assertThat(Ui.popUps()
                        .flatMap(shell -> Ui.find(shell, StyledText.class))
                        .map(StyledText::getText))
                .anySatisfy(text -> assertThat(text).contains(parts));
    }

    @Test
    void completionShowsDocumentationAndFillsInTemplates() throws CoreException {
        Editor editor = open(W);
        editor.type("check W(5) is asso");
        editor.pressUntil("CTRL+SPACE", note("(x * y) * z == x * (y * z)", "Brackets do not matter."));
        Ui.screenshot("completion");
        editor.pressUntil("CTRL+SPACE", accept("associative"));
        editor.type("\ngam");
        editor.pressUntil("CTRL+SPACE", accept("game Name {"));
        eventually(() -> assertThat(editor.text()).contains("is associative\ngame Name {\n  heaps 2\n"));
        assertThat(Ui.get(() -> editor.widget().getSelectionText())).isEqualTo("Name");
    }

    @Test
    void aHoverHasTheCommentAsItIsWrittenAndTheCorner() throws Exception {
        Editor editor = open(W + "show W(7)[0, 0]\n");
        editor.awaitResults("7");
        editor.caretAt("W(7)");
        // Without a window manager the pop-up of F2 closes at once, so its text is caught as it is written.
        Set<String> written = ConcurrentHashMap.newKeySet();
        Listener spy = event -> written.add(event.widget instanceof StyledText text ? text.getText() : "");
        Ui.run(() -> Ui.display().addFilter(SWT.Modify, spy));
        editor.pressUntil("F2", () -> assertThat(written).anyMatch(text -> text.startsWith("algebra W(s)")));
        Ui.run(() -> Ui.display().removeFilter(SWT.Modify, spy));

        Hovers hovers = new Hovers();
        IRegion name = new Region(editor.offsetOf("W(7)"), 1);
        Callable<Object> ask = () -> hovers.getHoverInfo2(editor.viewer(), name);
        for (Object hover : List.of(ask.call(), Ui.get(ask))) {
            IInformationControl control = Ui.get(() -> hovers.getHoverControlCreator()
                    .createInformationControl(editor.widget().getShell()));
            Ui.run(() -> {
                ((IInformationControlExtension2) control).setInput(hover);
                control.setVisible(true);
            });
            Ui.await(note("algebra W(s)", "with <b>s</b> & no markup", "W(7):", "0 |  7  0  1  2"));
            Ui.run(control::dispose);
        }
    }

    @Test
    void declarationsAreFoundInImportsAndInThePrelude() throws CoreException {
        write("tables.greedy", W);
        Editor editor = open("import \"tables.greedy\"\ncheck W(5) is latin\n");
        for (List<String> jump : List.of(List.of("W", "tables.greedy"), List.of("latin", "prelude.greedy"))) {
            editor.caretAt(jump.get(0));
            editor.press("F3");
            Ui.await(() -> {
                ITextEditor target = (ITextEditor) Ui.page().getActiveEditor();
                assertThat(target.getTitle()).isEqualTo(jump.get(1));
                assertThat(((ITextSelection) target.getSelectionProvider().getSelection()).getText())
                        .isEqualTo(jump.get(0));
            });
        }
        Ui.await(() -> assertThat(GreedyPlugin.files()
                        .of(Ui.page().getActiveEditor())
                        .orElseThrow()
                        .findings()
                        .orElseThrow()
                        .problems())
                .isEmpty());
    }

    @Test
    void theOutlineListsTheStatementsAndLeadsToThem() throws CoreException {
        Editor editor = open(W + "def broken(n) = (\ncheck \"small\" 1 < 2\n");
        Supplier<Tree> tree = () -> Ui.find(
                        ((PageBookView) Ui.page().findView(IPageLayout.ID_OUTLINE))
                                .getCurrentPage()
                                .getControl(),
                        Tree.class)
                .findFirst()
                .orElseThrow();
        Ui.await(() -> assertThat(tree.get().getItems())
                .extracting(TreeItem::getText)
                .containsExactly("W(s)", "broken", "small"));
        Ui.run(() -> Ui.send(
                tree.get(), SWT.Selection, event -> event.item = tree.get().getItem(1)));
        assertThat(Ui.get(() -> editor.widget().getSelectionText())).isEqualTo("broken");
    }

    @Test
    void renamingReachesFilesThatAreNotOpen() throws CoreException {
        IFile user = write("user.greedy", "import \"notes.greedy\"\nshow W(1)[0, 0] // W\n");
        Editor editor = open(W + "show W(2)[0, 0]\n");
        editor.caretAt("W(2)");
        editor.press("M2+M3+R");
        Ui.fillIn("Rename", 0, "Corner");
        Ui.screenshot("rename");
        Ui.press("Rename", "OK");
        eventually(() -> assertThat(editor.text()).contains("algebra Corner(s)", "show Corner(2)"));
        eventually(() -> assertThat(user.getLocation().toPath()).content().endsWith("show Corner(1)[0, 0] // W\n"));
    }

    @Test
    void formattingAndCommentingAreOneStepEach() throws CoreException {
        Editor editor = open("def f( n )=n+1 // one more\nshow f(1)\n");
        editor.press("M1+M2+F");
        eventually(() -> assertThat(editor.text()).isEqualTo("def f(n) = n + 1 // one more\nshow f(1)\n"));
        editor.caretAt("f(1)");
        editor.press("M1+/");
        assertThat(editor.text()).endsWith("\n// show f(1)\n");
        editor.press("M1+/");
        assertThat(editor.text()).endsWith("\nshow f(1)\n");
        for (int i = 0; i < 3; i++) {
            editor.press("M1+Z");
        }
        assertThat(editor.text()).startsWith("def f( n )=n+1");
    }

    @Test
    void aBracketFindsItsMatchPastComments() throws CoreException {
        Editor editor = open("show (1 + /* ) */ 2) * 3\n");
        editor.caretAt("1 +");
        editor.press("M1+M2+P");
        assertThat(Ui.get(() -> editor.widget().getCaretOffset()))
                .isBetween(editor.offsetOf(") * 3"), editor.offsetOf(" * 3"));
    }

    @Test
    void aMisspeltNameHasAQuickFix() throws CoreException {
        Editor editor = open(W + "check W(5) is comutative\n");
        eventually(() -> assertThat(editor.problems()).hasSize(1));
        editor.caretAt("comutative");
        editor.pressUntil("M1+1", accept("Change to 'commutative'"));
        editor.awaitResults("holds below 32");
    }

    static void startWizard(String id, Object selected) {
        Ui.run(() -> {
            IWorkbenchWizard wizard = PlatformUI.getWorkbench()
                    .getNewWizardRegistry()
                    .findWizard(GreedyPlugin.ID + "." + id)
                    .createWizard();
            wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(selected));
            WizardDialog dialog =
                    new WizardDialog(Ui.page().getWorkbenchWindow().getShell(), wizard);
            dialog.setBlockOnOpen(false);
            dialog.open();
        });
    }

    @Test
    void theWizardsMakeAProjectAndAFileThatWorkAtOnce() throws CoreException {
        startWizard("newProject", project());
        Ui.fillIn("New Greedy Project", 0, project().getName());
        Ui.await(() -> assertThat(
                        Ui.find(Ui.dialog("New Greedy Project"), Text.class).map(Text::getText))
                .anyMatch(text -> text.contains("open already")));
        Ui.fillIn("New Greedy Project", 0, "fresh");
        Ui.screenshot("wizard");
        Ui.press("New Greedy Project", "Finish");
        IProject fresh = project().getWorkspace().getRoot().getProject("fresh");
        eventually(() -> assertThat(fresh.getFile("src-gen/Main.java").exists()).isTrue());

        String place = System.getProperty(
                "greedy.projects", fresh.getParent().getLocation().toOSString());
        assertThat(fresh.getLocation().toPath()).isEqualTo(Path.of(place, "fresh"));
        startWizard("newFile", fresh);
        Ui.fillIn("New Greedy File", 1, "second");
        Ui.press("New Greedy File", "Finish");
        Ui.await(() -> assertThat(Ui.page().getActiveEditor().getTitle()).isEqualTo("second.greedy"));
        Editor.open(fresh.getFile("second.greedy")).awaitResults("holds below 32");
        Ui.run(() -> Ui.page().closeAllEditors(false));
        settle();
        fresh.delete(true, true, null);
    }
}
