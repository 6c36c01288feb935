package org.greedy.dsl.ui;

import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.plugin.AbstractUIPlugin;
import org.greedy.dsl.ui.files.OpenFiles;
import org.greedy.dsl.ui.preferences.Settings;
import org.osgi.framework.BundleContext;

/** The plug-in's life: it owns the open files, and tells them of changes on the disk. */
public final class GreedyPlugin extends AbstractUIPlugin {
    public static final String ID = "org.greedy.dsl.ui";

    private static GreedyPlugin instance;

    private OpenFiles files;

    public static GreedyPlugin get() {
        return instance;
    }

    public static OpenFiles files() {
        return instance.files;
    }

    public static void log(Throwable fault) {
        ILog.of(GreedyPlugin.class).error("Greedy has a fault of its own; please report it with your input.", fault);
    }

    /** Runs work on the UI thread some time later, unless the workbench is gone by then. */
    public static void later(Runnable work) {
        if (PlatformUI.isWorkbenchRunning()
                && !PlatformUI.getWorkbench().getDisplay().isDisposed()) {
            try {
                PlatformUI.getWorkbench().getDisplay().asyncExec(work);
            } catch (SWTException closing) {
                // The display is released a moment before it says so.
                if (closing.code != SWT.ERROR_DEVICE_DISPOSED) {
                    throw closing;
                }
            }
        }
    }

    public static ImageDescriptor icon(String name) {
        return ImageDescriptor.createFromURL(instance.getBundle().getEntry("icons/" + name + ".svg"));
    }

    /** The plug-in keeps the image, so nobody else disposes of it. */
    public static Image image(String name) {
        ImageRegistry images = instance.getImageRegistry();
        if (images.getDescriptor(name) == null) {
            images.put(name, icon(name));
        }
        return images.get(name);
    }

    @Override
    public void start(BundleContext context) throws Exception {
        super.start(context);
        instance = this;
        files = new OpenFiles();
        Settings.connect(files.workspace());
        ResourcesPlugin.getWorkspace().addResourceChangeListener(files, IResourceChangeEvent.POST_CHANGE);
    }

    @Override
    public void stop(BundleContext context) throws Exception {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(files);
        files.close();
        Job.getJobManager().cancel(this);
        files.workspace().answers().save();
        super.stop(context);
    }
}
