package org.greedy.dsl.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.ide.assist.Renaming;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.files.Resources;

/** Renaming as a refactoring, which gives it a preview, and one undo for all its files. */
final class Rename extends Refactoring {
    private final OpenFile file;

    private final int caret;
    private String name = "";
    private Map<Path, List<Edit>> edits = Map.of();

    Rename(OpenFile file, int caret) {
        this.file = file;

        this.caret = caret;
    }

    void setName(String newName) {
        name = newName;
    }

    @Override
    public String getName() {
        return "Rename";
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        try {
            edits = Renaming.edits(
                    file.model().current().analysis(),
                    caret,
                    name,
                    GreedyPlugin.files().workspace().texts(),
                    Resources.realFolders(),
                    monitor::isCanceled);
        } catch (Renaming.Objection objection) {
            return RefactoringStatus.createFatalErrorStatus(objection.getMessage());
        } catch (CancellationException cancelled) {
            throw new OperationCanceledException();
        }
        return edits.keySet().stream()
                .filter(path -> changeFor(path).isEmpty())
                .map(path -> RefactoringStatus.createFatalErrorStatus(
                        path + " uses the name too, and is outside the workspace. Open it first."))
                .findFirst()
                .orElseGet(RefactoringStatus::new);
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        CompositeChange all = new CompositeChange("Rename to " + name);
        edits.forEach((path, own) -> {
            TextChange change = changeFor(path).orElseThrow();
            change.setEdit(Editors.changeOf(own));
            all.add(change);
        });
        return all;
    }

    /** Empty for a file outside the workspace that is not open. */
    static Optional<TextChange> changeFor(Path path) {
        String title = path.getFileName().toString();
        return Editors.resourceAt(path)
                .<TextChange>map(resource -> new TextFileChange(title, resource))
                .or(() -> GreedyPlugin.files().of(path).map(open -> new DocumentChange(title, open.text())));
    }
}
