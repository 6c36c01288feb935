package org.greedy.dsl.ui.files;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.greedy.dsl.ui.GreedyPlugin;

/** Tells a view that follows the caret when to look again: after a pause, so that a run of keystrokes costs one look. */
public final class Attention implements OpenFiles.Listener, IPartListener2 {
    private static final int PAUSE_MILLIS = 100;

    private final Control owner;
    private final Runnable look;

    private Attention(Control owner, Runnable update) {
        this.owner = owner;
        look = () -> {
            if (!owner.isDisposed() && owner.isVisible()) {
                update.run();
            }
        };
    }

    /** It lasts as long as a control of the view, and is silent while that is hidden. */
    public static Attention pay(IWorkbenchPage page, Control owner, Runnable update) {
        Attention attention = new Attention(owner, update);
        GreedyPlugin.files().listen(owner, attention);
        page.addPartListener(attention);
        owner.addListener(SWT.Dispose, event -> page.removePartListener(attention));
        attention.soon();
        return attention;
    }

    public void soon() {
        owner.getDisplay().timerExec(PAUSE_MILLIS, look);
    }

    @Override
    public void found(OpenFile any) {
        soon();
    }

    @Override
    public void caretMoved(OpenFile any) {
        soon();
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        soon();
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        soon();
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        soon();
    }
}
