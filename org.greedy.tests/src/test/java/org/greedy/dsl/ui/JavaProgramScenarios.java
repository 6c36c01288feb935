package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.console.TextConsolePage;
import org.eclipse.ui.part.PageBookView;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.greedy.dsl.ui.java.JavaConsole;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A user's own class: made, coloured, checked and run inside the window. */
class JavaProgramScenarios extends Scenario {
    static final String TOUR = W + "game Maharaja extends Wythoff { move (1, 2), (2, 1) }\n";

    static String program(String body) {
        return "public class Explore {\n    public static void main(String[] arguments) throws Exception {\n        "
                + body + "\n    }\n}\n";
    }

    private static Stream<TextConsole> consoles() {
        return Stream.of(ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                .filter(JavaConsole.class::isInstance)
                .map(TextConsole.class::cast);
    }

    /** Waits for the one console to have a name and a text that passes. */
    static void awaitConsole(String name, Consumer<String> text) {
        Ui.await(() -> assertThat(consoles()).singleElement().satisfies(console -> {
            assertThat(console.getName()).as(console.getDocument().get()).isEqualTo(name);
            text.accept(console.getDocument().get().replace("\r", ""));
        }));
    }

    @AfterEach
    void closeConsoles() {
        Ui.run(() -> {
            ConsolePlugin.getDefault()
                    .getConsoleManager()
                    .removeConsoles(consoles().toArray(IConsole[]::new));
            Ui.page().hideView(Ui.page().findView(IConsoleConstants.ID_CONSOLE_VIEW));
        });
    }

    /** The entries of a context menu that run Java. */
    static List<MenuItem> runItemsOf(Control control) {
        Menu menu = control.getMenu();
        menu.notifyListeners(SWT.Show, new Event());
        return Stream.of(menu.getItems())
                .filter(item -> item.getText().startsWith("Run Java"))
                .toList();
    }

    static Tree explorerOn(IFile file) throws CoreException {
        Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER);
        BasicNewResourceWizard.selectAndReveal(file, Ui.page().getWorkbenchWindow());
        return ((TreeViewer) Ui.page().getActivePart().getSite().getSelectionProvider()).getTree();
    }

    private static void runFromMenuOf(Callable<Control> control) {
        Ui.await(() -> {
            Control owner = control.call();
            assertThat(runItemsOf(owner))
                    .singleElement()
                    .satisfies(item -> item.notifyListeners(SWT.Selection, new Event()));
            owner.getMenu().notifyListeners(SWT.Hide, new Event());
        });
    }

    static StyledText consoleText() {
        return ((TextConsolePage)
                        ((PageBookView) Ui.page().findView(IConsoleConstants.ID_CONSOLE_VIEW)).getCurrentPage())
                .getViewer()
                .getTextWidget();
    }

    @Test
    void theTutorialsClassIsMadeCompletedAndRun() throws CoreException {
        write("tour.greedy", TOUR);
        EditingScenarios.startWizard("newClass", project());
        Ui.fillIn("New Java Class", 1, "my class");
        Ui.await(() -> assertThat(Ui.find(Ui.dialog("New Java Class"), Text.class))
                .anyMatch(text -> text.getText().contains("A class needs a name")));
        Ui.fillIn("New Java Class", 1, "Explore");
        Ui.press("New Java Class", "Finish");
        Ui.await(() ->
                assertThat(Ui.page().getActiveEditor()).isNotNull().returns("Explore.java", IEditorPart::getTitle));
        Editor editor = Editor.open(project().getFile("Explore.java"));
        editor.replace("\"Hello\");", "Tour.W(5).at(2047, 682));\n        System.out.println(Tour.Maharaja().nimV);");
        editor.caretAt(");\n    }");
        editor.pressUntil("CTRL+SPACE", EditingScenarios.accept("nimValue("));
        eventually(() -> assertThat(editor.text()).contains("nimValue());"));
        Ui.run(() -> editor.widget().insert("31, 49"));
        editor.press("CTRL+CR");
        awaitConsole("Explore.java: finished", text -> assertThat(text).isEqualTo("1781\n0\n"));
        assertThat(Ui.get(editor.part()::isDirty)).isFalse();
        assertThat(GreedyPlugin.get().getStateLocation().toPath()).isDirectoryNotContaining("glob:**/classes*");
        Ui.screenshot("java-run");
    }

    @Test
    void aGeneratedClassHasJavasColours() throws CoreException {
        write("tour.greedy", TOUR);
        IFile generated = project().getFile("src-gen/Tour.java");
        eventually(() -> assertThat(generated.exists()).isTrue());
        Editor editor = Editor.open(generated);
        eventually(() -> assertThat(Stream.of("// Gen", "import", "Algebra;", "/**", "\"W\"", "call(", "0)")
                        .map(editor::colourAt))
                .doesNotContainNull()
                .doesNotHaveDuplicates());
        Ui.screenshot("java-generated");
        Editor own =
                Editor.open(write("Own.java", "class Own { /**/ char c = '\"'; int n; String s = \"\\\"\"; long m; }"));
        eventually(() ->
                assertThat(Stream.of("char", "int", "long").map(own::colourAt)).containsOnly(own.colourAt("class")));
    }

    @Test
    void bracesIndent() throws CoreException {
        Editor editor = Editor.open(write("Own.java", ""));
        editor.type("class Own {\rvoid f() {\rf();\r}\r}");
        assertThat(editor.text()).isEqualToNormalizingNewlines("class Own {\n    void f() {\n        f();\n    }\n}");
    }

    @Test
    void errorsFollowTheTextAndTheSpecification() throws CoreException {
        write("tour.greedy", TOUR);
        IFile file = write("Explore.java", "\uFEFF" + program("Tour.W(5);"));
        Editor editor = Editor.open(file);
        editor.replace("Tour.W(5)", "int n = Tour.W(5)");
        eventually(() -> assertThat(editor.problems())
                .containsExactly("3 error: incompatible types: org.greedy.runtime.Algebra cannot be converted to int"));
        Ui.screenshot("java-error");
        Ui.run(() -> Ui.page().closeAllEditors(false));
        eventually(() -> assertThat(problemsOf(file)).isEmpty());
        write("tour.greedy", TOUR.replace("W(s)", "V(s)"));
        eventually(() -> assertThat(problemsOf(file)).singleElement().asString().startsWith("3 error: cannot find"));
        runFromMenuOf(() -> explorerOn(file));
        awaitConsole("Explore.java: not run", text -> assertThat(text).startsWith("Explore.java:3: cannot find"));
    }

    @Test
    void aClassThatIsOutOfDateIsNotRun() throws CoreException {
        write("tour.greedy", TOUR);
        eventually(() ->
                assertThat(project().getFile("src-gen/Tour.java").exists()).isTrue());
        write("tour.greedy", TOUR.replace("row", "roe"));
        Editor.open(write("Explore.java", program("Tour.W(5);"))).press("CTRL+CR");
        awaitConsole(
                "Explore.java: not run",
                text -> assertThat(text).startsWith("tour.greedy:4: ").contains("Tour.java is out of date"));
    }

    @Test
    void aProgramReadsItsConsoleAndItsTraceLeadsToTheLine() throws CoreException {
        Editor editor = Editor.open(
                write(
                        "Explore.java",
                        program(
                                "System.out.println(\"n?\");\nInteger.parseInt(new java.util.Scanner(System.in).nextLine());")));
        runFromMenuOf(editor::widget);
        awaitConsole("Explore.java: running", text -> assertThat(text).isEqualTo("n?\n"));
        Ui.run(() -> consoleText().append("many\n"));
        awaitConsole(
                "Explore.java: ended with status 1", text -> assertThat(text).contains("\"many\""));
        Ui.await(() -> assertThat(consoles().findFirst().orElseThrow().getHyperlinks())
                .singleElement()
                .satisfies(IHyperlink::linkActivated));
        assertThat(Ui.get(() -> editor.widget().getCaretOffset())).isEqualTo(editor.offsetOf("Integer"));
        Ui.screenshot("java-trace");
    }

    @Test
    void anEndlessProgramLeavesTheWindowFreeAndCanBeStopped() throws CoreException {
        Editor editor =
                Editor.open(write("Explore.java", program("for (long n = 0; ; n++) { System.out.println(n); }")));
        editor.press("CTRL+CR");
        awaitConsole("Explore.java: running", text -> assertThat(text).isNotEmpty());
        editor.replace("println(n)", "print(\"again \".repeat(50))");
        editor.press("CTRL+CR");
        awaitConsole(
                "Explore.java: running",
                text -> assertThat(text).contains("again").hasSizeGreaterThan(700_000));
        Ui.screenshot("java-endless");
        Ui.await(() -> Ui.find(Ui.page().getWorkbenchWindow().getShell(), ToolBar.class)
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(item -> "Stop".equals(item.getToolTipText()) && item.isEnabled())
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event()));
        awaitConsole("Explore.java: stopped", text -> assertThat(text).hasSizeLessThan(2_000_000));
        eventually(() -> assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").endsWith(" Explore")));
    }
}
