package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.greedy.Eventually;
import org.greedy.dsl.ui.projects.Projects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each scenario a project of its own, and fails it if anything is logged or a dialog is left open. */
abstract class Scenario {
    static final String W = """
            /** Wythoff's table, with <b>s</b> & no markup. */
            algebra W(s) {
              seed (0, 0) = s
              mex row, column, diagonal
            }

            """;

    private static final Queue<IStatus> LOGGED = new ConcurrentLinkedQueue<>();
    static final ILogListener LOG = (status, plugin) -> LOGGED.add(status);

    private IProject project;

    @BeforeEach
    void makeProject() throws IOException, CoreException {
        project = Projects.open(
                Files.createDirectories(Files.createTempDirectory(
                                Path.of(System.getProperty("greedy.results")).getParent(), "project")
                        .resolve("notes")),
                null);
    }

    @AfterEach
    void clearUp() throws CoreException {
        Ui.run(() -> {
            Ui.popUps().toList().forEach(Shell::close);
            Ui.page().closeAllEditors(false);
        });
        settle();
        project.delete(true, true, null);
        List<String> logged = new ArrayList<>();
        for (IStatus status = LOGGED.poll(); status != null; status = LOGGED.poll()) {
            StringWriter trace = new StringWriter().append(status.toString());
            Optional.ofNullable(status.getException())
                    .ifPresent(fault -> fault.printStackTrace(new PrintWriter(trace)));
            logged.add(trace.toString());
        }
        assertThat(logged).isEmpty();
    }

    IProject project() {
        return project;
    }

    IFile write(String name, String text) throws CoreException {
        IFile file = project.getFile(name);
        InputStream contents = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        if (file.exists()) {
            file.setContents(contents, true, false, null);
        } else {
            file.create(contents, true, null);
        }
        return file;
    }

    Editor open(String text) throws CoreException {
        return Editor.open(write("notes.greedy", text));
    }

    /** Waits for the builder and the plug-in's jobs. */
    static void settle() {
        Eventually.eventually(() -> assertThat(Stream.of(ResourcesPlugin.FAMILY_AUTO_BUILD, GreedyPlugin.get())
                        .flatMap(family -> Stream.of(Job.getJobManager().find(family))))
                .isEmpty());
    }

    /** Each as its line, its severity and its message. */
    static List<String> problemsOf(IFile file) {
        try {
            return Stream.of(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
                    .map(marker -> marker.getAttribute(IMarker.LINE_NUMBER, 0)
                            + (marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR
                                    ? " error: "
                                    : " warning: ")
                            + marker.getAttribute(IMarker.MESSAGE, ""))
                    .sorted()
                    .toList();
        } catch (CoreException problem) {
            throw new AssertionError(problem);
        }
    }
}
