package org.greedy.dsl.ui.files;

import java.nio.file.Path;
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
    private final Path path;
    private final Optional<IFile> resource;
    /** Empty for those of the saved file. */
    private volatile Optional<List<Diagnostic>> wanted = Optional.empty();

    MarkerJob(Path path, Optional<IFile> resource) {
        super("Marking " + path.getFileName());
        this.path = path;
        this.resource = resource;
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
            if (resource.isPresent()) {
                mark(resource.get(), live);
            } else if (live.isPresent()
                    || GreedyPlugin.files().workspace().find(path).isEmpty()) {
                // No builder looks after such a file, so its problems go when it is closed.
                Markers.replaceOutside(path, live.orElse(List.of()));
            }
            return Status.OK_STATUS;
        } catch (CoreException problem) {
            return problem.getStatus();
        }
    }

    private static void mark(IFile file, Optional<List<Diagnostic>> live) throws CoreException {
        List<Diagnostic> diagnostics = live.orElseGet(() -> Resources.pathOf(file)
                .map(saved -> SavedFile.of(saved).diagnostics())
                .orElse(List.of()));
        if (live.isPresent() || !GreedyPlugin.files().isOpen(file)) {
            Markers.replace(file, diagnostics);
        }
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == GreedyPlugin.get();
    }
}
