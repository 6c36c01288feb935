package org.greedy.dsl.ui.help;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.help.pages.Manual;
import org.greedy.dsl.ui.projects.Projects;

/** Opens the user's copy of the examples: the one that {@code greedy ide} opens when it is given no folder. */
final class Examples {
    private static final String FIRST = "first.greedy";

    private Examples() {}

    static void open(String path, IWorkbenchWindow window) {
        String wanted = path.isEmpty() ? FIRST : path;
        Job.create("Opening the examples", (ICoreRunnable) monitor -> {
                    IProject known = ResourcesPlugin.getWorkspace().getRoot().getProject("examples");
                    IProject project = known.findMember(wanted) == null ? copy(monitor) : known;
                    Optional.ofNullable(project.findMember(wanted))
                            .ifPresent(found -> GreedyPlugin.later(() -> reveal(found, window)));
                })
                .schedule();
    }

    /** An example that is already there may have been edited, and stays as it is. */
    private static IProject copy(IProgressMonitor monitor) throws CoreException {
        Path folder = Optional.ofNullable(System.getenv("GREEDY_HOME"))
                .filter(name -> !name.isEmpty())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".greedy"))
                .resolve(Manual.EXAMPLES);
        String packed = Manual.FOLDER + Manual.EXAMPLES;
        try {
            for (URL original :
                    Collections.list(GreedyPlugin.get().getBundle().findEntries(packed, "*.greedy", true))) {
                Path copy = folder.resolve(original.getPath().substring(packed.length()));
                if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createDirectories(copy.getParent());
                    try (InputStream in = original.openStream()) {
                        AtomicFiles.replace(copy, in::transferTo);
                    }
                }
            }
            return Projects.open(folder.toRealPath(), monitor);
        } catch (IOException problem) {
            throw new CoreException(Status.error("The examples cannot be copied to " + folder + ".", problem));
        }
    }

    private static void reveal(IResource example, IWorkbenchWindow window) {
        try {
            window.getActivePage().showView(IPageLayout.ID_PROJECT_EXPLORER);
            BasicNewResourceWizard.selectAndReveal(example, window);
            if (example instanceof IFile file) {
                IDE.openEditor(window.getActivePage(), file);
            }
        } catch (PartInitException problem) {
            GreedyPlugin.log(problem);
        }
    }
}
