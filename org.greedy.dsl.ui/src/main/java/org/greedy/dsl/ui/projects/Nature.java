package org.greedy.dsl.ui.projects;

import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.greedy.dsl.ui.files.Markers;

/** Gives a project the builder. */
public final class Nature implements IProjectNature {
    private IProject project;

    @Override
    public void configure() throws CoreException {
        ICommand builder = project.getDescription().newCommand();
        builder.setBuilderName(Projects.BUILDER);
        setBuilders(builder);
    }

    @Override
    public void deconfigure() throws CoreException {
        setBuilders();
        project.deleteMarkers(Markers.PROBLEM, false, IResource.DEPTH_INFINITE);
    }

    /** Ours goes first, so that a Java builder finds its classes. */
    private void setBuilders(ICommand... ours) throws CoreException {
        IProjectDescription description = project.getDescription();
        Stream<ICommand> others = Stream.of(description.getBuildSpec())
                .filter(command -> !command.getBuilderName().equals(Projects.BUILDER));
        description.setBuildSpec(Stream.concat(Stream.of(ours), others).toArray(ICommand[]::new));
        project.setDescription(description, null);
    }

    @Override
    public IProject getProject() {
        return project;
    }

    @Override
    public void setProject(IProject owner) {
        project = owner;
    }
}
