package org.greedy.dsl.ui.java;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.greedy.dsl.generator.JavaGenerator;
import org.greedy.dsl.ide.files.SavedFile;
import org.greedy.dsl.ide.java.JavaSource;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.Markers;
import org.greedy.dsl.ui.files.Resources;

/**
 * Marks the errors in a user's Java: in the open files, and in those beside a specification. Any other Java in the folder
 * may well need libraries that Greedy does not know.
 */
final class JavaProblems extends Job {
    private static final JavaProblems JOB = new JavaProblems();

    /** A pause in typing. */
    private static final int DELAY_MILLIS = 300;

    private final Set<IProject> waiting = ConcurrentHashMap.newKeySet();
    private final Map<IFile, Version> marked = new HashMap<>();

    /** What a file's problems depend on: its text, and the stamp of each Java file of the project. */
    private record Version(JavaSource source, Map<IFile, Long> stamps) {}

    private JavaProblems() {
        super("Checking Java");
        setSystem(true);
    }

    static void renew(IProject project) {
        JOB.waiting.add(project);
        JOB.schedule(DELAY_MILLIS);
        // Scheduling alone would leave a sleeping job its earlier time.
        JOB.wakeUp(DELAY_MILLIS);
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == GreedyPlugin.get();
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        marked.keySet().removeIf(file -> !file.exists());
        for (IProject project : List.copyOf(waiting)) {
            waiting.remove(project);
            try {
                check(project, monitor);
            } catch (CoreException problem) {
                if (project.isAccessible()) {
                    return problem.getStatus();
                }
            }
        }
        return Status.OK_STATUS;
    }

    private void check(IProject project, IProgressMonitor monitor) throws CoreException {
        List<IFile> files = Resources.filesIn(project);
        Set<IContainer> folders = files.stream()
                .filter(Resources::isSpecification)
                .map(IFile::getParent)
                .collect(Collectors.toSet());
        Map<IFile, Long> stamps = files.stream()
                .filter(JavaFiles::isJava)
                .collect(Collectors.toMap(file -> file, IFile::getModificationStamp));
        for (IFile file : stamps.keySet()) {
            if (monitor.isCanceled() || !JavaFiles.hasCompiler()) {
                return;
            }
            if (folders.contains(file.getParent()) || JavaFiles.openTextOf(file).isPresent()) {
                check(file, stamps);
            } else if (marked.remove(file) != null) {
                Markers.replace(file, List.of());
            }
        }
    }

    private void check(IFile file, Map<IFile, Long> stamps) throws CoreException {
        try {
            Version version = new Version(JavaFiles.sourceOf(file), stamps);
            if (!version.equals(marked.put(file, version))) {
                boolean isGenerated = version.source().text().startsWith(JavaGenerator.MARK);
                Markers.replace(file, isGenerated ? List.of() : version.source().problems());
            }
        } catch (CoreException | IOException problem) {
            marked.remove(file);
            Markers.replace(
                    file, List.of(SavedFile.about("cannot-read", "cannot check this file: " + problem.getMessage())));
        }
    }
}
