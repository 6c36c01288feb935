package org.greedy.workbench;

import java.nio.file.Files;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.ui.IPerspectiveRegistry;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.greedy.dsl.ui.help.Help;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.prefs.BackingStoreException;

/** Shows the welcome page once in each workspace, and gives one from an older release a place for every view. */
public final class Greeting implements IStartup {
    /** Goes up when the perspective gains a view, since Eclipse keeps a stored layout as it is. */
    private static final int LAYOUT = 1;

    private static final String LAYOUT_KEY = "layout";

    @Override
    public void earlyStartup() {
        Bundle product = FrameworkUtil.getBundle(Greeting.class);
        IEclipsePreferences workspace = InstanceScope.INSTANCE.getNode(product.getSymbolicName());
        if (workspace.getInt(LAYOUT_KEY, 0) < LAYOUT) {
            boolean hasLayout = Files.exists(Platform.getLocation()
                    .toFile()
                    .toPath()
                    .resolve(".metadata/.plugins/org.eclipse.e4.workbench/workbench.xmi"));
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> greet(PlatformUI.getWorkbench(), hasLayout));
            workspace.putInt(LAYOUT_KEY, LAYOUT);
            try {
                workspace.flush();
            } catch (BackingStoreException problem) {
                ILog.of(product).warn("The workspace cannot note that it has shown the welcome page.", problem);
            }
        }
    }

    private static void greet(IWorkbench workbench, boolean hasOldLayout) {
        IWorkbenchPage page = workbench.getWorkbenchWindows()[0].getActivePage();
        if (page != null) {
            if (hasOldLayout) {
                IPerspectiveRegistry perspectives = workbench.getPerspectiveRegistry();
                page.setPerspective(perspectives.findPerspectiveWithId(perspectives.getDefaultPerspective()));
                page.resetPerspective();
                // A view that has left the product may lie beside the perspective, where no reset reaches.
                Stream.of(page.getViewReferences())
                        .filter(view -> workbench.getViewRegistry().find(view.getId()) == null)
                        .forEach(page::hideView);
            }
            Help.welcome(page);
        }
    }
}
