package org.greedy.dsl.ui.help;

import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PartInitException;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.help.pages.Link;
import org.greedy.dsl.ui.projects.NewFileWizard;

/** Follows the links that lead out of the manual. */
record Errands(IViewSite site) {
    void run(Link link) {
        if (link instanceof Link.Copy copy) {
            copy(copy.code());
            site.getActionBars().getStatusLineManager().setMessage("The code is on the clipboard.");
        } else if (link instanceof Link.Add add) {
            new Additions(site.getPage()).add(add.file(), add.code());
        } else if (link instanceof Link.Example example) {
            Examples.open(example.path(), site.getWorkbenchWindow());
        } else if (link instanceof Link.View view) {
            showView(view.id());
        } else if (link instanceof Link.NewFile) {
            newFile();
        } else if (link instanceof Link.Web web && !Program.launch(web.url())) {
            copy(web.url());
            MessageDialog.openInformation(
                    site.getShell(), "Manual", "No browser could be started, so the address is on the clipboard.");
        }
    }

    private void copy(String text) {
        Clipboard clipboard = new Clipboard(site.getShell().getDisplay());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }

    private void showView(String id) {
        try {
            site.getPage().showView(id);
        } catch (PartInitException problem) {
            GreedyPlugin.log(problem);
        }
    }

    private void newFile() {
        NewFileWizard wizard = new NewFileWizard();
        wizard.init(
                site.getWorkbenchWindow().getWorkbench(),
                new StructuredSelection(
                        new Additions(site.getPage()).project().stream().toList()));
        new WizardDialog(site.getShell(), wizard).open();
    }
}
