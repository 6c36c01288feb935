package org.greedy.dsl.ui.java;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.greedy.dsl.generator.JavaGenerator;
import org.greedy.dsl.ide.files.SavedFile;
import org.greedy.dsl.ide.java.JavaProcess;
import org.greedy.dsl.ide.java.JavaSource;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.Resources;

/** Builds the project, compiles one file into a folder that lasts as long as the run, and runs it. */
final class JavaRun extends Job {
    private static final String STOPPED = "stopped";
    private static final String NOT_RUN = "not run";

    private final IFile file;
    private final JavaConsole console;
    private volatile String ending = STOPPED;

    JavaRun(IFile file, JavaConsole console) {
        super("Running " + file.getName());
        this.file = file;
        this.console = console;
        addJobChangeListener(IJobChangeListener.onDone(event -> console.end(ending)));
    }

    @Override
    public boolean belongsTo(Object family) {
        return family == GreedyPlugin.get();
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
        ending = NOT_RUN;
        try {
            file.getProject().refreshLocal(IResource.DEPTH_INFINITE, monitor.slice(1));
            file.getProject().build(IncrementalProjectBuilder.INCREMENTAL_BUILD, monitor.slice(1));
            Path classes = Files.createTempDirectory(
                    GreedyPlugin.get().getStateLocation().toPath(), "classes");
            try {
                ending = compileAndRun(classes, monitor);
            } finally {
                EFS.getLocalFileSystem().fromLocalFile(classes.toFile()).delete(EFS.NONE, null);
            }
        } catch (OperationCanceledException stopped) {
            ending = STOPPED;
        } catch (CoreException problem) {
            console.complain(problem.getMessage());
        } catch (IOException problem) {
            console.complain("cannot run " + file.getName() + ": " + FileProblems.describe(problem));
        }
        return Status.OK_STATUS;
    }

    /** Says how it ended. */
    private String compileAndRun(Path classes, IProgressMonitor monitor) throws CoreException, IOException {
        JavaSource source = JavaFiles.sourceOf(file);
        JavaSource.Compiled compiled = source.compileTo(classes);
        List<String> obstacles = obstaclesTo(compiled);
        obstacles.forEach(console::complain);
        if (monitor.isCanceled() || !obstacles.isEmpty()) {
            return monitor.isCanceled() ? STOPPED : NOT_RUN;
        }
        try (JavaProcess process = new JavaProcess(
                compiled.mainClass().orElseThrow(),
                Stream.concat(Stream.of(classes), source.runtime().stream()).toList(),
                source.file().getParent())) {
            OptionalInt status = console.attach(process, monitor::isCanceled);
            if (status.isEmpty()) {
                return STOPPED;
            }
            return status.getAsInt() == 0 ? "finished" : "ended with status " + status.getAsInt();
        }
    }

    private List<String> obstaclesTo(JavaSource.Compiled compiled) throws CoreException, IOException {
        List<String> obstacles = new ArrayList<>();
        for (IFile generated : Resources.filesIn(JavaFiles.generatedIn(file.getProject()))) {
            String source = generated.getPersistentProperty(JavaFiles.SOURCE);
            if (source != null
                    && compiled.files().contains(generated.getLocation().toPath())) {
                staleness(generated, file.getProject().getFile(source)).ifPresent(obstacles::add);
            }
        }
        compiled.problems().stream()
                .filter(Diagnostic::isError)
                .forEach(error -> obstacles.add(error.span().briefPlace() + ": " + error.message()));
        if (obstacles.isEmpty() && compiled.mainClass().isEmpty()) {
            obstacles.add(file.getName() + " has no main method. File, New, Java Class makes a class that has one.");
        }
        return obstacles;
    }

    /** A source with an error keeps its last class, whose answers would pass for those of today's text. */
    private static Optional<String> staleness(IFile generated, IFile source) throws IOException {
        String text = Files.readString(generated.getLocation().toPath(), StandardCharsets.ISO_8859_1);
        SavedFile saved = SavedFile.of(source.getLocation().toPath());
        if (!text.startsWith(JavaGenerator.MARK)
                || saved.javaClass().filter(java -> java.text().equals(text)).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(saved.diagnostics().stream()
                .filter(Diagnostic::isError)
                .findFirst()
                .map(error -> source.getName() + ":" + error.span().line() + ": " + error.message() + ", so "
                        + generated.getName() + " is out of date")
                .orElse(generated.getName() + " is out of date; save " + source.getName()
                        + " again, with Java on save switched on"));
    }
}
