package org.greedy.workbench;

import java.util.List;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.osgi.framework.FrameworkUtil;

/** Fits Eclipse to the product where plugin.xml cannot. */
public final class Tailoring implements IStartup {
    /** They do nothing in this product. Find Actions heeds no activity, and would offer them. */
    private static final List<String> IDLE_COMMANDS = List.of(
            "AUTOGEN:::org.eclipse.ui.cheatsheets.actionSet/org.eclipse.ui.cheatsheets.actions.CheatSheetHelpMenuAction",
            "org.eclipse.ui.activeContextInfo",
            "org.eclipse.ui.editors.revisions.author.toggle",
            "org.eclipse.ui.editors.revisions.id.toggle",
            "org.eclipse.ui.editors.revisions.rendering.cycle",
            "org.eclipse.ui.help.displayHelp",
            "org.eclipse.ui.help.tipsAndTricksAction",
            "org.eclipse.ui.window.lockToolBar",
            "org.eclipse.ui.window.spy");

    @Override
    public void earlyStartup() {
        // About reads this, by way of about.mappings.
        System.setProperty(
                "eclipse.buildId",
                FrameworkUtil.getBundle(Tailoring.class).getVersion().toString());
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            // A dialog's question mark asks for Eclipse's own help.
            TrayDialog.setDialogHelpAvailable(false);
            ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
            IDLE_COMMANDS.forEach(id -> commands.getCommand(id).undefine());
        });
    }
}
