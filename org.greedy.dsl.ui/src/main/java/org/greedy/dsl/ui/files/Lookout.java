package org.greedy.dsl.ui.files;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.PlatformUI;
import org.greedy.dsl.ide.workspace.DiskWatch;
import org.greedy.dsl.ide.workspace.Workspace;
import org.greedy.dsl.ui.GreedyPlugin;

/** Looks every second for what Eclipse does not tell of: changes by other programs, and tabs that were never shown. */
final class Lookout extends Job {
    private static final int PAUSE_MILLIS = 1_000;

    private final DiskWatch disk;
    private final Collection<OpenFile> open;
    private volatile boolean isStopped;

    Lookout(Workspace workspace, Collection<OpenFile> open) {
        super("Watching Greedy files");
        disk = new DiskWatch(workspace);
        this.open = open;
        setSystem(true);
    }

    void stop() {
        isStopped = true;
        cancel();
    }

    @Override
    public boolean shouldSchedule() {
        return !isStopped;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        schedule(PAUSE_MILLIS);
        disk.look();
        open.forEach(Lookout::reloadIfWritten);
        GreedyPlugin.later(Lookout::wakeTabs);
        return Status.OK_STATUS;
    }

    /** Importers follow an editor's text, which Eclipse would renew only at a click. Unsaved text is never touched. */
    private static void reloadIfWritten(OpenFile file) {
        ITextFileBuffer buffer = FileBuffers.getTextFileBufferManager().getTextFileBuffer(file.text());
        if (buffer == null
                || buffer.isDirty()
                || buffer.isSynchronized()
                || !buffer.getFileStore().fetchInfo().exists()) {
            return;
        }
        if (file.resource().isPresent()) {
            Job.createSystem("Refreshing", (ICoreRunnable)
                            monitor -> file.resource().get().refreshLocal(IResource.DEPTH_ZERO, monitor))
                    .schedule();
        } else {
            GreedyPlugin.later(() -> SafeRunner.run(() -> {
                if (GreedyPlugin.files().of(file.text()).isPresent() && !buffer.isDirty()) {
                    buffer.revert(null);
                }
            }));
        }
    }

    /** Eclipse makes a tab's editor when it is first shown, and until then its checks would not run. */
    private static void wakeTabs() {
        if (!PlatformUI.getWorkbench().isStarting()
                && !PlatformUI.getWorkbench().isClosing()) {
            sleepingTab().ifPresent(tab -> {
                if (tab.getEditor(true) != null) {
                    GreedyPlugin.later(Lookout::wakeTabs);
                }
            });
        }
    }

    private static Optional<IEditorReference> sleepingTab() {
        return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getEditorReferences()))
                .filter(tab -> tab.getEditor(false) == null && tab.getName().endsWith(".greedy"))
                .findFirst();
    }
}
