package org.greedy.dsl.ui.sweeps;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;
import org.greedy.dsl.ide.sweeps.Launch;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.runtime.Progress;
import org.greedy.runtime.internal.values.Texts;

/** Runs one sweep. It outlives its view, since a sweep may take all night. */
final class SweepJob extends BudgetedJob {
    private final Launch launch;
    private final Map<Path, String> texts = GreedyPlugin.files().workspace().texts();
    private volatile String state = "starting";

    SweepJob(Launch launch) {
        super("Sweeping into " + launch.results().getFileName());
        this.launch = launch;
    }

    static Optional<SweepJob> writing(Path results) {
        return Stream.of(Job.getJobManager().find(BudgetedJob.class))
                .flatMap(job ->
                        job instanceof SweepJob sweep && sweep.launch.results().equals(results)
                                ? Stream.of(sweep)
                                : Stream.empty())
                .findFirst();
    }

    /** How far it has come, or how it has ended. */
    String state() {
        return state;
    }

    boolean isOver() {
        return getState() == Job.NONE;
    }

    @Override
    protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
        String ending = "stopped, and the same sweep goes on from here";
        try {
            Progress watched = (task, done, total) -> {
                state = Texts.progress(task, done, total);
                progress.report(task, done, total);
            };
            ending = launch.run(texts, watched, cancelled).orElse("finished");
            return Status.OK_STATUS;
        } finally {
            state = ending;
            // The workspace closes with the workbench, while a sweep may still be running.
            if (PlatformUI.isWorkbenchRunning()) {
                refresh();
            }
        }
    }

    private void refresh() {
        for (IFile file : ResourcesPlugin.getWorkspace()
                .getRoot()
                .findFilesForLocationURI(launch.results().toUri())) {
            try {
                file.refreshLocal(IResource.DEPTH_ZERO, null);
            } catch (CoreException closed) {
                // The project is gone, and with it the place where the file would show.
            }
        }
    }
}
