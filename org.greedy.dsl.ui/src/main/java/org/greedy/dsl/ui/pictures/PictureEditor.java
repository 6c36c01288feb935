package org.greedy.dsl.ui.pictures;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.ui.Actions;
import org.greedy.dsl.ui.GreedyPlugin;

/** Shows a picture, and follows its file, so that a figure that is exported again is seen at once. */
public final class PictureEditor extends EditorPart {
    public static final String ID = GreedyPlugin.ID + ".picture";

    private final Job loader = Job.createSystem("Reading a picture", monitor -> {
        load();
    });
    private final IResourceChangeListener listener = event -> loader.schedule();
    private final ToolBarManager tools = new ToolBarManager(SWT.FLAT);
    private Path file;
    private PictureCanvas canvas;
    private Label caption;
    private String trouble = "Reading…";
    /** The time and the size of the file that is shown. Only the job uses it. */
    private List<Object> loaded = List.of();

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        URI address = input instanceof IURIEditorInput located ? located.getURI() : null;
        if (address == null || !"file".equals(address.getScheme())) {
            throw new PartInitException("Only a picture on this computer can be shown.");
        }
        file = Path.of(address);
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite parent) {
        Composite panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(panel);
        Composite bar = new Composite(panel, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 2).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        caption = new Label(bar, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(caption);
        canvas = new PictureCanvas(panel, this::describe);
        tools.add(Actions.of("Zoom In", "zoom-in", () -> canvas.zoom(1)));
        tools.add(Actions.of("Zoom Out", "zoom-out", () -> canvas.zoom(-1)));
        tools.add(Actions.of("Fit the Window", "whole", canvas::fit));
        tools.createControl(bar);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
        loader.schedule();
    }

    private void load() {
        try {
            List<Object> version = List.of(Files.getLastModifiedTime(file), Files.size(file));
            if (!version.equals(loaded)) {
                loaded = version;
                show(Optional.of(Picture.read(file)), "");
            }
        } catch (IOException problem) {
            loaded = List.of();
            show(Optional.empty(), "The picture cannot be shown: " + FileProblems.describe(problem) + ".");
        }
    }

    private void show(Optional<Picture> picture, String why) {
        GreedyPlugin.later(() -> {
            if (!caption.isDisposed()) {
                trouble = why;
                canvas.show(picture);
            }
        });
    }

    private void describe() {
        caption.setText(canvas.caption().orElse(trouble).replace("&", "&&"));
    }

    /** The workspace tells of no change to a file outside it. */
    @Override
    public void setFocus() {
        canvas.control().setFocus();
        loader.schedule();
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(listener);
        loader.cancel();
        tools.dispose();
        super.dispose();
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        // A picture is never changed here.
    }

    @Override
    public void doSaveAs() {
        // Nor is it copied.
    }
}
