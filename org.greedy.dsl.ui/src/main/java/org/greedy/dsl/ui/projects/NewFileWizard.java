package org.greedy.dsl.ui.projects;

import java.io.InputStream;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** File, New, Greedy File. */
public final class NewFileWizard extends BasicNewResourceWizard {
    private WizardNewFileCreationPage page;

    @Override
    public void addPages() {
        setWindowTitle("New Greedy File");
        page = new WizardNewFileCreationPage("file", getSelection()) {
            @Override
            protected InputStream getInitialContents() {
                return Starter.contents();
            }
        };
        page.setTitle("Greedy File");
        page.setDescription("A file for algebras, games and claims about them.");
        page.setFileExtension("greedy");
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Optional<IFile> file = Optional.ofNullable(page.createNewFile());
        file.ifPresent(made -> Starter.open(getWorkbench(), made));
        return file.isPresent();
    }
}
