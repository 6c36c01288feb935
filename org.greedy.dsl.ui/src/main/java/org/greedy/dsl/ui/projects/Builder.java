package org.greedy.dsl.ui.projects;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.greedy.dsl.ide.files.SavedFile;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.Markers;
import org.greedy.dsl.ui.files.Resources;
import org.greedy.dsl.ui.java.JavaFiles;

/** After a save: marks the files that are not open, and brings src-gen up to date. It runs no check. */
public final class Builder extends IncrementalProjectBuilder {
    private final Map<IFile, SavedFile> built = new HashMap<>();

    /** A build holds no lock, so that it never keeps the user from saving. */
    @Override
    public ISchedulingRule getRule(int kind, Map<String, String> arguments) {
        return null;
    }

    @Override
    protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) throws CoreException {
        // JDT copies a specification in a source folder to its output, and marks the copy as derived.
        List<IFile> sources = Resources.filesIn(getProject()).stream()
                .filter(file -> Resources.isSpecification(file) && !file.isDerived())
                .toList();
        built.keySet().retainAll(sources);
        forgetOutdated(kind);
        SubMonitor progress = SubMonitor.convert(monitor, "Building Greedy files", sources.size());
        for (IFile source : sources) {
            progress.subTask(source.getName());
            progress.split(1);
            Resources.pathOf(source).ifPresent(path -> built.computeIfAbsent(source, any -> SavedFile.of(path)));
        }
        getProject().deleteMarkers(GeneratedFolder.OBSTACLE, false, IResource.DEPTH_INFINITE);
        if (Projects.writesJava(getProject())) {
            new GeneratedFolder(getProject())
                    .update(sources.stream().filter(built::containsKey).toList(), built);
        }
        for (Map.Entry<IFile, SavedFile> entry : built.entrySet()) {
            if (!GreedyPlugin.files().isOpen(entry.getKey())) {
                Markers.replace(entry.getKey(), entry.getValue().diagnostics());
            }
        }
        JavaFiles.built(getProject(), Projects.writesJava(getProject()));
        return others().toArray(IProject[]::new);
    }

    private void forgetOutdated(int kind) {
        Set<Path> changed = new HashSet<>();
        for (IProject project : Stream.concat(Stream.of(getProject()), others()).toList()) {
            IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(project);
            if (delta == null) {
                built.clear();
                return;
            }
            Resources.changedIn(delta).stream()
                    .forEach(file -> Resources.pathOf(file).ifPresent(changed::add));
        }
        built.values().removeIf(saved -> saved.isOutdatedBy(changed));
    }

    /** The projects that this one imports from. */
    private Stream<IProject> others() {
        return built.values().stream()
                .flatMap(saved -> saved.files().stream())
                .distinct()
                .flatMap(path -> Resources.fileAt(path).stream())
                .map(IFile::getProject)
                .filter(project -> !project.equals(getProject()))
                .distinct();
    }

    @Override
    protected void clean(IProgressMonitor monitor) {
        built.clear();
    }
}
