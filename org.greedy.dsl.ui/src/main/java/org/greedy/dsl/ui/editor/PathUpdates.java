package org.greedy.dsl.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameArguments;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;
import org.greedy.dsl.ide.assist.FileMoves;
import org.greedy.dsl.ide.assist.Renaming;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.Resources;

/** Takes part when Eclipse renames or moves resources, so that one undo takes back the paths of imports and tables too. */
public final class PathUpdates {
    private static final String NAME = "Update the paths of imports and tables";

    /** Eclipse wants a class for each refactoring. */
    public static final class OnRename extends RenameParticipant {
        private final PathUpdates updates = new PathUpdates();

        @Override
        protected boolean initialize(Object element) {
            updates.add(element, getArguments());
            return true;
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return updates.plan(monitor);
        }

        @Override
        public Change createPreChange(IProgressMonitor monitor) {
            return updates.change();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return null;
        }
    }

    /** One serves all the resources that move together, since they may import each other. */
    public static final class OnMove extends MoveParticipant implements ISharableParticipant {
        private final PathUpdates updates = new PathUpdates();

        @Override
        protected boolean initialize(Object element) {
            updates.add(element, getArguments());
            return true;
        }

        @Override
        public void addElement(Object element, RefactoringArguments arguments) {
            updates.add(element, arguments);
        }

        @Override
        public String getName() {
            return NAME;
        }

        @Override
        public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
            return updates.plan(monitor);
        }

        @Override
        public Change createPreChange(IProgressMonitor monitor) {
            return updates.change();
        }

        @Override
        public Change createChange(IProgressMonitor monitor) {
            return null;
        }
    }

    private final Map<Path, Path> moves = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<Change> undos = new ArrayList<>();

    private PathUpdates() {}

    private void add(Object element, RefactoringArguments arguments) {
        if (element instanceof IResource resource && movesOnDisk(resource)) {
            Path from = resource.getLocation().toPath();
            if (arguments instanceof RenameArguments rename) {
                moves.put(from, from.resolveSibling(rename.getNewName()));
            } else if (((MoveArguments) arguments).getDestination() instanceof IContainer folder
                    && folder.getLocation() != null) {
                moves.put(from, folder.getLocation().toPath().resolve(resource.getName()));
            }
        }
    }

    /** A linked resource, or a project with a location of its own, changes only its name in the workspace. */
    private static boolean movesOnDisk(IResource resource) {
        return resource.getLocation() != null
                && !resource.isLinked()
                && (resource.getType() != IResource.PROJECT
                        || resource.getLocation()
                                .removeLastSegments(1)
                                .equals(resource.getParent().getLocation()));
    }

    private RefactoringStatus plan(IProgressMonitor monitor) {
        RefactoringStatus status = new RefactoringStatus();
        changes.clear();
        undos.clear();
        try {
            FileMoves.edits(
                            moves,
                            GreedyPlugin.files().workspace().texts(),
                            Resources.realFolders(),
                            monitor::isCanceled)
                    .forEach((file, edits) -> Rename.changeFor(file)
                            .filter(change -> isSafe(change, edits.get(0).span().source()))
                            .ifPresentOrElse(
                                    change -> {
                                        change.setEdit(Editors.changeOf(edits));
                                        changes.add(change);
                                        undos.add(PathSwap.undoing(file, edits));
                                    },
                                    () -> edits.forEach(edit -> status.addWarning(
                                            edit.span().briefPlace() + " cannot be written. Change its path to \""
                                                    + edit.text() + "\" yourself."))));
        } catch (Renaming.Objection objection) {
            status.addError(objection.getMessage());
        } catch (CancellationException cancelled) {
            throw new OperationCanceledException();
        }
        return status;
    }

    /** Saving a file that Eclipse decodes otherwise, or only in part, would spoil it. */
    private static boolean isSafe(TextChange change, Source source) {
        try {
            return !(change instanceof TextFileChange saved && saved.getFile().isReadOnly())
                    && source.text().indexOf('\uFFFD') < 0
                    && change.getCurrentContent(null).equals(source.text());
        } catch (CoreException unreadable) {
            return false;
        }
    }

    /** Null if there is nothing to do, as Eclipse wants it. */
    private Change change() {
        if (changes.isEmpty()) {
            return null;
        }
        return new CompositeChange(NAME, changes.toArray(Change[]::new)) {
            @Override
            protected Change createUndoChange(Change[] ofTexts) {
                return new CompositeChange(NAME, undos.toArray(Change[]::new));
            }
        };
    }
}
