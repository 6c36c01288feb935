package org.greedy.dsl.ui.projects;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.dialogs.PropertyPage;

/** The Greedy page of a project's properties. */
public final class SettingsPage extends PropertyPage {
    private Button javaOnSave;
    private boolean wasOn;

    @Override
    protected Control createContents(Composite parent) {
        noDefaultAndApplyButton();
        Composite page = new Composite(parent, SWT.NONE);
        page.setLayout(new GridLayout());
        javaOnSave = new Button(page, SWT.CHECK);
        javaOnSave.setText("&Generate Java in src-gen when a .greedy file is saved");
        new Label(page, SWT.WRAP).setText("Switching this off leaves the classes that are already there.");
        try {
            wasOn = Projects.writesJava(project());
            javaOnSave.setSelection(wasOn);
        } catch (CoreException problem) {
            setErrorMessage(problem.getMessage());
        }
        return page;
    }

    private IProject project() {
        return Adapters.adapt(getElement(), IProject.class);
    }

    @Override
    public boolean performOk() {
        if (javaOnSave != null && javaOnSave.getSelection() != wasOn) {
            boolean isOn = javaOnSave.getSelection();
            IProject project = project();
            Job.create("Changing Java on save", (ICoreRunnable) monitor -> Projects.setWritesJava(project, isOn))
                    .schedule();
        }
        return true;
    }
}
