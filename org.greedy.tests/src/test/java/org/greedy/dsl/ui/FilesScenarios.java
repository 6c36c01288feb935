package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.greedy.Eventually.eventually;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.actions.RenameResourceAction;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.ui.editor.Editors;
import org.junit.jupiter.api.Test;

/** Files that move, lie outside the workspace, or are changed by other programs. */
class FilesScenarios extends Scenario {
    private Path outside(String name, String text) throws IOException {
        return Files.writeString(project().getLocation().toPath().resolveSibling(name), text);
    }

    private static Editor openOutside(Path file) {
        return new Editor(
                null, Ui.get(() -> (ITextEditor) IDE.openEditor(Ui.page(), file.toUri(), Editors.GENERIC, true)));
    }

    private static Tree problems() throws CoreException {
        return ((TreeViewer) Ui.page()
                        .showView(IPageLayout.ID_PROBLEM_VIEW)
                        .getSite()
                        .getSelectionProvider())
                .getTree();
    }

    private static List<TreeItem> problemsOf(String file) throws CoreException {
        return Stream.of(problems().getItems())
                .flatMap(group -> Stream.of(group.getItems()))
                .filter(row -> row.getText(1).equals(file))
                .toList();
    }

    @Test
    void aFileOutsideFollowsTheDiskAndItsFailuresAreProblems() throws IOException {
        outside("lib.greedy", "def n = 1\n");
        outside("t.csv", "0,1\n1,0\n");
        Editor editor =
                openOutside(outside("far.greedy", "import \"lib.greedy\"\ncheck n == 1\nshow load(\"t.csv\")[0, 0]\n"));
        editor.awaitResults("holds", "0");
        outside("lib.greedy", "def n = 2\n");
        outside("t.csv", "1,0\n0,1\n");
        editor.awaitResults("fails", "1");
        Ui.await(() -> assertThat(problemsOf("far.greedy")).hasSize(1));
        Ui.screenshot("outside");
        Ui.run(() -> {
            TreeItem row = problemsOf("far.greedy").get(0);
            problems().setSelection(row);
            Ui.send(problems(), SWT.DefaultSelection, event -> event.item = row);
        });
        Ui.await(() -> assertThat(editor.widget().getSelectionText()).isEqualTo("check"));
        Ui.run(() -> Ui.page().closeEditor(editor.part(), false));
        Ui.await(() -> assertThat(problemsOf("far.greedy")).isEmpty());
    }

    @Test
    void anOpenImportFollowsTheDiskUnlessItHasUnsavedText() throws IOException, CoreException {
        Editor far = openOutside(outside("far.greedy", "def a = 1\n"));
        Editor near = Editor.open(write("near.greedy", "def b = 1\n"));
        Editor unsaved = openOutside(outside("unsaved.greedy", "def c = 1\n"));
        unsaved.replace("1", "5");
        Editor editor = open(
                "import \"../far.greedy\"\nimport \"near.greedy\"\nimport \"../unsaved.greedy\"\nshow [a, b, c]\n");
        editor.awaitResults("[1, 1, 5]");
        outside("unsaved.greedy", "def c = 4\n");
        outside("far.greedy", "def a = 2\n");
        Files.writeString(near.file().getLocation().toPath(), "def b = 3\n");
        editor.awaitResults("[2, 3, 5]");
        assertThat(Ui.get(far.part()::isDirty)).isFalse();
        Ui.run(() -> Ui.page().closeEditor(unsaved.part(), false));
    }

    /** Eclipse restores tabs in the same way: only the first gets an editor. */
    @Test
    void aTabThatWasNeverShownReportsItsFailures() throws CoreException {
        IFile hidden = write("hidden.greedy", "check 1 == 2\n");
        IEditorInput[] tabs = {new FileEditorInput(write("front.greedy", W)), new FileEditorInput(hidden)};
        Ui.run(() -> {
            IEditorReference[] opened = Ui.page()
                    .openEditors(tabs, new String[] {Editors.GENERIC, Editors.GENERIC}, IWorkbenchPage.MATCH_INPUT);
            assertThat(opened[1].getEditor(false)).isNull();
        });
        eventually(
                () -> assertThat(problemsOf(hidden)).singleElement().asString().startsWith("1 error"));
        assertThat(Ui.get(() -> Ui.page().getActiveEditor().getTitle())).isEqualTo("front.greedy");
    }

    @Test
    void renamingAFileUpdatesItsImporters() throws CoreException {
        IFile tables = write("tables.greedy", W);
        IFile closed = write("closed.greedy", "\uFEFF// α\r\nimport \"tables.greedy\"\r\n");
        Editor editor = open("import \"tables.greedy\"\n");
        editor.type("show W(3)[0, 0]");
        Ui.display().asyncExec(() -> {
            RenameResourceAction rename = new RenameResourceAction(Ui.page().getWorkbenchWindow());
            rename.selectionChanged(new StructuredSelection(tables));
            rename.run();
        });
        Ui.fillIn("Rename", 0, "wythoff.greedy");
        Ui.press("Rename", "OK");
        eventually(
                () -> assertThat(project().getFile("wythoff.greedy").exists()).isTrue());
        assertThat(editor.text()).isEqualTo("import \"wythoff.greedy\"\nshow W(3)[0, 0]");
        assertThat(closed.getLocation().toPath())
                .content(StandardCharsets.UTF_8)
                .isEqualTo("\uFEFF// α\r\nimport \"wythoff.greedy\"\r\n");
        editor.awaitResults("3");
    }

    @Test
    void movingFilesUpdatesThemTooAndIsOneStepToUndo() throws CoreException {
        String text = "import \"tables.greedy\"\nshow load(\"t.csv\")[0, 0]\n";
        write("tables.greedy", W);
        IFile table = write("t.csv", "1,0\n0,1\n");
        IFile user = write("user.greedy", "import \"notes.greedy\"\n");
        Editor editor = open(text);
        IFolder folder = project().getFolder("old");
        folder.create(true, true, null);
        MoveResourcesDescriptor move =
                (MoveResourcesDescriptor) RefactoringCore.getRefactoringContribution(MoveResourcesDescriptor.ID)
                        .createDescriptor();
        move.setResourcesToMove(new IResource[] {editor.file(), table});
        move.setDestination(folder);
        project()
                .getWorkspace()
                .run(
                        new PerformRefactoringOperation(
                                move.createRefactoring(new RefactoringStatus()),
                                CheckConditionsOperation.ALL_CONDITIONS),
                        null);
        assertThat(user.getLocation().toPath()).hasContent("import \"old/notes.greedy\"\n");
        assertThat(folder.getFile("notes.greedy").getLocation().toPath())
                .hasContent(text.replace("tables", "../tables"));
        Ui.await(() -> assertThat(editor.part().getEditorInput().getAdapter(IFile.class))
                .isEqualTo(folder.getFile("notes.greedy")));
        editor.awaitResults("1");
        assertThat(problemsOf(folder.getFile("notes.greedy"))).isEmpty();

        RefactoringCore.getUndoManager().performUndo(null, null);
        assertThat(user.getLocation().toPath()).hasContent("import \"notes.greedy\"\n");
        assertThat(editor.file().getLocation().toPath()).hasContent(text);
        eventually(() -> assertThat(editor.text()).isEqualTo(text));
        RefactoringCore.getUndoManager().performRedo(null, null);
        assertThat(user.getLocation().toPath()).hasContent("import \"old/notes.greedy\"\n");
        eventually(() -> assertThat(editor.text()).contains("../tables"));
    }

    /** The request is as a second greedy ide leaves it, which AreaTest shows. */
    @Test
    void aFileIsOpenedAtTheRequestOfAnotherGreedyIde() throws IOException, CoreException {
        Path made = Files.writeString(Path.of(System.getProperty("greedy.open"), "papers", "a new.greedy"), W);
        Path requests = Files.createDirectories(
                project().getParent().getLocation().toPath().resolve(".requests"));
        Properties fields = new Properties();
        fields.putAll(Map.of("version", "1", "open", made.toString()));
        AtomicFiles.replace(requests.resolve("a.properties"), out -> fields.store(out, null));
        NavigationScenarios.awaitSelection("a new.greedy", "", "");
        assertThat(requests).isEmptyDirectory();
        IFile shown = Ui.get(() -> Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class));
        Ui.run(() -> Ui.page().closeAllEditors(false));
        shown.delete(true, null);
    }
}
