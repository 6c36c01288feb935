package org.greedy.dsl.ui.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.ide.files.Mention;
import org.greedy.dsl.source.Source;

/**
 * Undoes or redoes the new paths in one file. Eclipse's own undo of a text refuses a file that has moved or been edited
 * since, so this one finds the paths anew.
 */
final class PathSwap extends Change {
    private final Path file;

    /** The path to write, by the one that is written. */
    private final Map<String, String> paths;

    private PathSwap(Path file, Map<String, String> paths) {
        this.file = file;
        this.paths = paths;
    }

    static Change undoing(Path file, List<Edit> edits) {
        return new PathSwap(
                file,
                edits.stream()
                        .collect(
                                Collectors.toMap(Edit::text, edit -> edit.span().text(), (one, other) -> one)));
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        Optional<TextChange> found = Rename.changeFor(file);
        if (found.isEmpty()) {
            return new PathSwap(file, Map.of());
        }
        TextChange change = found.get();
        try {
            List<Edit> edits = Mention.allIn(new Source("", change.getCurrentContent(null)), file).stream()
                    .map(Mention::span)
                    .filter(span -> paths.containsKey(span.text()))
                    .map(span -> new Edit(span, paths.get(span.text())))
                    .toList();
            change.setEdit(Editors.changeOf(edits));
            change.initializeValidationData(null);
            change.perform(monitor);
            return undoing(file, edits);
        } finally {
            change.dispose();
        }
    }

    @Override
    public String getName() {
        return file.getFileName().toString();
    }

    @Override
    public Object getModifiedElement() {
        return file;
    }

    @Override
    public void initializeValidationData(IProgressMonitor monitor) {
        // It fits any text.
    }

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) {
        return new RefactoringStatus();
    }
}
