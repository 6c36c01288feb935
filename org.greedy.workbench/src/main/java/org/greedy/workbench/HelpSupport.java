package org.greedy.workbench;

import org.eclipse.help.IContext;
import org.eclipse.ui.help.AbstractHelpUI;
import org.greedy.dsl.ui.help.Help;

/** Puts Greedy's manual in the place of Eclipse's help system, which needs a web server and a browser. */
public final class HelpSupport extends AbstractHelpUI {
    @Override
    public void displayHelp() {
        Help.contents();
    }

    @Override
    public void displaySearch() {
        Help.search();
    }

    @Override
    public void displayDynamicHelp() {
        Help.explain();
    }

    @Override
    public void displayContext(IContext context, int x, int y) {
        Help.explain();
    }

    @Override
    public void displayHelpResource(String href) {
        Help.contents();
    }

    @Override
    public boolean isContextHelpDisplayed() {
        return false;
    }
}
