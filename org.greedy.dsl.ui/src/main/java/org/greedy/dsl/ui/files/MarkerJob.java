package org.greedy.dsl.ui.files;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;
import org.greedy.dsl.ide.files.SavedFile;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.ui.GreedyPlugin;

/** Keeps the markers of an open file up to date, off the UI thread, which must not wait for the workspace. */
final class MarkerJob extends Job {
    private final IFile file;
    /** Empty for those of the saved file. */
    private volatile Optional<List<Diagnostic>> wanted = Optional.empty();

    MarkerJob(IFile file) {
        super("Marking " + file.getName());
        this.file = file;
        setSystem(true);
        setPriority(INTERACTIVE);
    }

    void show(List<Diagnostic> diagnostics) {
        wanted = Optional.of(diagnostics);
        schedule();
    }

    /** An editor may be closed without saving. */
    void showSaved() {
        wanted = Optional.empty();
        if (!PlatformUI.getWorkbench().isClosing()) {
            schedule();
        }
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        try {
            Optional<List<Diagnostic>> live = wanted;
            List<Diagnostic> diagnostics = live.orElseGet(() -> Resources.pathOf(file)
                    .map(path -> SavedFile.of(path).diagnostics())
                    .orElse(List.of()));
            if (live.isPresent() || !GreedyPlugin.files().isOpen(file)) {
                Markers.replace(file, diagnostics);
            }
            return Status.OK_STATUS;
        } catch (CoreException problem) {
            return problem.getStatus();
        }
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == GreedyPlugin.get();
    }
}
