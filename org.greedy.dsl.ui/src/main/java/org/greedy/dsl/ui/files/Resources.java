package org.greedy.dsl.ui.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.greedy.dsl.parsing.Specifications;

/** Between Eclipse's resources and plain paths. */
public final class Resources {
    private Resources() {}

    public static boolean isSpecification(IResource resource) {
        return resource instanceof IFile && "greedy".equals(resource.getFileExtension());
    }

    public static Optional<Path> pathOf(IResource resource) {
        return Optional.ofNullable(resource.getLocation())
                .map(location -> Specifications.identityOf(location.toPath()));
    }

    /** Also where the workspace reaches the file through a link. */
    public static Optional<IFile> fileAt(Path path) {
        for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
            Optional<IFile> file = realFolderOf(project)
                    .filter(path::startsWith)
                    .map(folder -> project.getFile(IPath.fromPath(folder.relativize(path))))
                    .filter(IFile::exists);
            if (file.isPresent()) {
                return file;
            }
        }
        return Optional.empty();
    }

    /** Those of all open projects. */
    public static List<Path> realFolders() {
        return Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .filter(IProject::isOpen)
                .flatMap(project -> realFolderOf(project).stream())
                .toList();
    }

    public static Optional<Path> realFolderOf(IProject project) {
        try {
            return project.getLocation() == null
                    ? Optional.empty()
                    : Optional.of(project.getLocation().toPath().toRealPath());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** The files that have come, gone or been written, as opposed to marked. */
    public static List<IFile> changedIn(IResourceDelta delta) {
        if (delta.getResource() instanceof IFile file) {
            boolean isWritten = (delta.getFlags() & (IResourceDelta.CONTENT | IResourceDelta.REPLACED)) != 0;
            return delta.getKind() != IResourceDelta.CHANGED || isWritten ? List.of(file) : List.of();
        }
        return Stream.of(delta.getAffectedChildren())
                .flatMap(child -> changedIn(child).stream())
                .toList();
    }

    /** The files below a folder, leaving out what is hidden. */
    public static List<IFile> filesIn(IContainer folder) throws CoreException {
        List<IFile> files = new ArrayList<>();
        if (folder.exists()) {
            folder.accept(resource -> {
                boolean isShown = resource == folder || !resource.getName().startsWith(".");
                if (isShown && resource instanceof IFile file) {
                    files.add(file);
                }
                return isShown;
            });
        }
        return files;
    }
}
