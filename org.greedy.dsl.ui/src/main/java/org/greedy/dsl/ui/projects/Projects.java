package org.greedy.dsl.ui.projects;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.greedy.dsl.ui.GreedyPlugin;
import org.osgi.service.prefs.BackingStoreException;

/** Makes Greedy projects, and keeps their one setting. */
public final class Projects {
    static final String NATURE = GreedyPlugin.ID + ".nature";
    static final String BUILDER = GreedyPlugin.ID + ".builder";

    private static final String JAVA_ON_SAVE = "javaOnSave";

    private Projects() {}

    /** Brings a folder into the workspace. One that is a project already keeps its description as it is. */
    public static IProject open(Path folder, IProgressMonitor monitor) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IPath location = IPath.fromPath(folder);
        Optional<IProject> known = Stream.of(workspace.getRoot().getProjects())
                .filter(project -> location.equals(project.getLocation()))
                .findFirst();
        if (known.isPresent() && Files.exists(folder.resolve(".project"))) {
            known.get().open(monitor);
            known.get().refreshLocal(IResource.DEPTH_INFINITE, monitor);
            return known.get();
        }
        if (known.isPresent()) {
            known.get().delete(IResource.NEVER_DELETE_PROJECT_CONTENT | IResource.FORCE, monitor);
        }
        return create(location.lastSegment(), Optional.of(folder.toUri()), monitor);
    }

    /** Without a location it lies in the workspace's folder. */
    static IProject create(String name, Optional<URI> location, IProgressMonitor monitor) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IProjectDescription description = workspace.newProjectDescription(name);
        location.ifPresent(description::setLocationURI);
        Path folder = location.map(Path::of)
                .orElse(workspace.getRoot().getLocation().toPath().resolve(name));
        boolean isNew = !Files.exists(folder.resolve(".project"));
        IProject project = workspace.getRoot().getProject(name);
        project.create(description, monitor);
        project.open(monitor);
        if (isNew) {
            project.setDefaultCharset("UTF-8", monitor);
            addNature(project);
        }
        return project;
    }

    private static void addNature(IProject project) throws CoreException {
        if (!project.hasNature(NATURE)) {
            IProjectDescription description = project.getDescription();
            description.setNatureIds(Stream.concat(Stream.of(description.getNatureIds()), Stream.of(NATURE))
                    .toArray(String[]::new));
            project.setDescription(description, null);
        }
    }

    public static boolean writesJava(IProject project) throws CoreException {
        return project.hasNature(NATURE) && settingsOf(project).getBoolean(JAVA_ON_SAVE, true);
    }

    /** The setting lies in the project's folder, so that it is shared along with the files. */
    public static void setWritesJava(IProject project, boolean isOn) throws CoreException {
        IEclipsePreferences settings = settingsOf(project);
        settings.putBoolean(JAVA_ON_SAVE, isOn);
        try {
            settings.flush();
        } catch (BackingStoreException problem) {
            throw new CoreException(Status.error("The setting cannot be saved in " + project.getName() + ".", problem));
        }
        addNature(project);
    }

    private static IEclipsePreferences settingsOf(IProject project) {
        return new ProjectScope(project).getNode(GreedyPlugin.ID);
    }
}
