package org.greedy.workbench;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;

/** Keeps a command out of Find Actions that must stay defined, because Eclipse's own code names it. */
public final class Unavailable extends AbstractHandler {
    @Override
    public boolean isEnabled() {
        return false;
    }

    @Override
    public Object execute(ExecutionEvent event) {
        return null;
    }
}
