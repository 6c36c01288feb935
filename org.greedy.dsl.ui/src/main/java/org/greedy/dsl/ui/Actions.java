package org.greedy.dsl.ui;

import org.eclipse.jface.action.Action;

/** Makes the buttons of a view's toolbar. */
public final class Actions {
    private Actions() {}

    public static Action of(String title, String icon, Runnable work) {
        return new Action(title, GreedyPlugin.icon(icon)) {
            @Override
            public void run() {
                work.run();
            }
        };
    }
}
