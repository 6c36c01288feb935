package org.greedy.dsl.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPart;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.workspace.Workspace;
import org.greedy.dsl.ui.GreedyPlugin;

/** Joins Eclipse's documents to the toolkit-free workspace, and brings its news to the UI thread. */
public final class OpenFiles implements Workspace.Listener, IResourceChangeListener, AutoCloseable {
    /** Hears on the UI thread. */
    public interface Listener {
        void found(OpenFile file);

        default void caretMoved(OpenFile file) {}
    }

    private final Workspace workspace = new Workspace(this);
    private final Map<IDocument, OpenFile> open = new ConcurrentHashMap<>();
    private final Set<Path> news = ConcurrentHashMap.newKeySet();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    private final Lookout lookout = new Lookout(workspace, open.values());

    public OpenFiles() {
        lookout.schedule();
    }

    public Workspace workspace() {
        return workspace;
    }

    /** Empty for a text that is no file, such as a revision in a comparison. */
    public Optional<OpenFile> acquire(IDocument text) {
        ITextFileBuffer buffer = FileBuffers.getTextFileBufferManager().getTextFileBuffer(text);
        if (buffer == null
                || buffer.getFileStore() == null
                || !"file".equals(buffer.getFileStore().toURI().getScheme())) {
            return Optional.empty();
        }
        Path path = Path.of(buffer.getFileStore().toURI());
        Optional<IFile> resource = Optional.ofNullable(buffer.getLocation())
                .map(FileBuffers::getWorkspaceFileAtLocation)
                .filter(IFile::exists);
        OpenFile file = open.computeIfAbsent(text, any -> new OpenFile(this, text, path, resource));
        file.acquire();
        return Optional.of(file);
    }

    public void release(OpenFile file) {
        if (file.release()) {
            open.remove(file.text());
        }
    }

    public Optional<OpenFile> of(IDocument text) {
        return Optional.ofNullable(text).map(open::get);
    }

    public Optional<OpenFile> of(IWorkbenchPart part) {
        return Optional.ofNullable(Adapters.adapt(part, ITextViewer.class))
                .map(ITextViewer::getDocument)
                .flatMap(this::of);
    }

    public Optional<OpenFile> of(Path file) {
        return open.values().stream()
                .filter(each -> each.model() != null && each.model().file().equals(file))
                .findFirst();
    }

    public boolean isOpen(IFile resource) {
        return open.values().stream().anyMatch(file -> file.resource().equals(Optional.of(resource)));
    }

    /** The listener is dropped along with a widget. */
    public void listen(Widget owner, Listener listener) {
        listeners.add(listener);
        owner.addListener(SWT.Dispose, event -> listeners.remove(listener));
    }

    void tell(Consumer<Listener> message) {
        listeners.forEach(message);
    }

    @Override
    public void found(Findings findings) {
        Path path = findings.analysis().file();
        if (news.add(path)) {
            GreedyPlugin.later(() -> {
                news.remove(path);
                of(path).ifPresent(file -> {
                    file.found();
                    tell(listener -> listener.found(file));
                });
            });
        }
    }

    @Override
    public void failed(Throwable fault) {
        GreedyPlugin.log(fault);
    }

    @Override
    public void resourceChanged(IResourceChangeEvent event) {
        List<IFile> changed = Resources.changedIn(event.getDelta());
        if (!changed.isEmpty()) {
            // A save tells of itself on the UI thread, and finding a real path asks the disk.
            Job.createSystem("Following saved files", (ICoreRunnable) monitor -> changed.stream()
                            .flatMap(file -> Resources.pathOf(file).stream())
                            .forEach(workspace::changedOnDisk))
                    .schedule();
        }
    }

    @Override
    public void close() {
        lookout.stop();
        workspace.close();
    }
}
