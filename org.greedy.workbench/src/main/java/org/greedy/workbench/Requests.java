package org.greedy.workbench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.Consumer;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;

/** Takes the requests that a second {@code greedy ide} leaves for this window. Deleting one tells it that it may end. */
final class Requests extends Job {
    private static final int PAUSE_MILLIS = 250;

    private final Path folder =
            ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath().resolve(".requests");
    private final Consumer<Path> open;

    Requests(Consumer<Path> open) {
        super("Waiting for greedy ide");
        this.open = open;
        setSystem(true);
    }

    @Override
    public boolean shouldRun() {
        return PlatformUI.isWorkbenchRunning();
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        if (!PlatformUI.getWorkbench().isClosing() && Files.isDirectory(folder)) {
            try (DirectoryStream<Path> requests = Files.newDirectoryStream(folder, "*.properties")) {
                for (Path request : requests) {
                    take(request);
                }
            } catch (IOException problem) {
                return Status.error("This window cannot take files from greedy ide.", problem);
            }
        }
        schedule(PAUSE_MILLIS);
        return Status.OK_STATUS;
    }

    /** One of another version stays, so that its sender does not take it for done. */
    private void take(Path request) throws IOException {
        Properties fields = new Properties();
        try (InputStream in = Files.newInputStream(request)) {
            fields.load(in);
        } catch (NoSuchFileException withdrawn) {
            return;
        }
        if ("1".equals(fields.getProperty("version")) && fields.containsKey("open") && Files.deleteIfExists(request)) {
            open.accept(Path.of(fields.getProperty("open")));
        }
    }
}
