package org.greedy.dsl.ui.table;

import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbenchPage;
import org.greedy.dsl.ui.result.ResultView;

/** On a small screen a game needs the whole column, so the Result view steps aside until it ends. */
final class Elbowroom {
    private static final int ENOUGH_PIXELS = 600;

    private final IWorkbenchPage page;
    private final Control view;
    private boolean isPlaying;
    private boolean hasTaken;

    Elbowroom(IWorkbenchPage page, Control view) {
        this.page = page;
        this.view = view;
    }

    void setPlaying(boolean playing) {
        IViewReference result = page.findViewReference(ResultView.ID);
        if (playing != isPlaying && result != null) {
            boolean takes = playing && view.getSize().y < ENOUGH_PIXELS && isBelow(result);
            if (takes || hasTaken) {
                page.setPartState(result, takes ? IWorkbenchPage.STATE_MINIMIZED : IWorkbenchPage.STATE_RESTORED);
            }
            hasTaken = takes;
        }
        isPlaying = playing;
    }

    private boolean isBelow(IViewReference result) {
        return result.getView(false) instanceof ResultView shown
                && page.isPartVisible(shown)
                && shown.paper().widget().toDisplay(0, 0).y > view.toDisplay(0, 0).y + view.getSize().y;
    }
}
