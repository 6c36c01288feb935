package org.greedy.dsl.ui.java;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.ClasspathContainerInitializer;
import org.eclipse.jdt.core.IClasspathContainer;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.greedy.dsl.ui.GreedyPlugin;

/** Gives JDT the runtime's jars. A project names only this container, since an update of the plug-in moves them. */
public final class RuntimeContainer extends ClasspathContainerInitializer {
    static final IPath PATH = IPath.fromPortableString(GreedyPlugin.ID + ".runtime");

    @Override
    public void initialize(IPath path, IJavaProject project) throws CoreException {
        JavaCore.setClasspathContainer(
                path, new IJavaProject[] {project}, new IClasspathContainer[] {new Jars()}, null);
    }

    private static final class Jars implements IClasspathContainer {
        @Override
        public IClasspathEntry[] getClasspathEntries() {
            return JavaFiles.runtime().stream()
                    .map(jar -> JavaCore.newLibraryEntry(IPath.fromPath(jar), null, null))
                    .toArray(IClasspathEntry[]::new);
        }

        @Override
        public String getDescription() {
            return "Greedy Runtime";
        }

        @Override
        public int getKind() {
            return K_APPLICATION;
        }

        @Override
        public IPath getPath() {
            return PATH;
        }
    }
}
