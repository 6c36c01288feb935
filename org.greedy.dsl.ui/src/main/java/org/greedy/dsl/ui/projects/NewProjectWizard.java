package org.greedy.dsl.ui.projects;

import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** File, New, Greedy Project. */
public final class NewProjectWizard extends BasicNewResourceWizard {
    private final NewProjectPage page = new NewProjectPage();

    @Override
    public void addPages() {
        setWindowTitle("New Greedy Project");
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        String name = page.project().getName();
        Optional<URI> location = page.location();
        IFile first = page.project().getFile("main.greedy");
        try {
            getContainer().run(true, false, new WorkspaceModifyOperation() {
                @Override
                protected void execute(IProgressMonitor monitor) throws CoreException {
                    Projects.create(name, location, monitor);
                    if (!first.exists()) {
                        first.create(Starter.contents(), false, monitor);
                    }
                }
            });
        } catch (InvocationTargetException | InterruptedException problem) {
            page.setErrorMessage(
                    Objects.requireNonNullElse(problem.getCause(), problem).getMessage());
            return false;
        }
        Starter.open(getWorkbench(), first);
        return true;
    }
}
