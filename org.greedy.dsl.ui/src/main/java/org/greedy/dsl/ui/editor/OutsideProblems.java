package org.greedy.dsl.ui.editor;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.viewers.IOpenListener;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.OpenEvent;
import org.eclipse.jface.viewers.StructuredViewer;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.views.markers.MarkerSupportView;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.ui.files.Markers;

/** Leads from the Problems view to a file outside the workspace. Eclipse itself opens only resources. */
final class OutsideProblems implements IPartListener2, IOpenListener {
    /** Eclipse keeps a listener once, however often it is added. */
    private static final OutsideProblems ONLY = new OutsideProblems();

    private OutsideProblems() {}

    static void follow(IWorkbenchPage page) {
        page.addPartListener(ONLY);
        Stream.of(page.getViewReferences()).forEach(ONLY::partOpened);
    }

    @Override
    public void partOpened(IWorkbenchPartReference reference) {
        if (reference.getPart(false) instanceof MarkerSupportView view
                && view.getSite().getSelectionProvider() instanceof StructuredViewer list) {
            list.addOpenListener(this);
        }
    }

    @Override
    public void open(OpenEvent event) {
        IMarker marker = Adapters.adapt(((IStructuredSelection) event.getSelection()).getFirstElement(), IMarker.class);
        Optional.ofNullable(marker).flatMap(Markers::outsideFileOf).ifPresent(file -> {
            int start = marker.getAttribute(IMarker.CHAR_START, 0);
            Editors.open(
                    new Source(file.toString(), ""),
                    new Region(start, marker.getAttribute(IMarker.CHAR_END, start) - start),
                    true);
        });
    }
}
