package org.greedy.dsl.ui.editor;

import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.texteditor.ITextEditor;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Renaming;
import org.greedy.dsl.ui.files.OpenFile;

/** Asks for the new name. */
final class RenameWizard extends RefactoringWizard {
    private final Rename rename;
    private final String oldName;

    private RenameWizard(Rename rename, String oldName) {
        super(rename, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
        this.rename = rename;
        this.oldName = oldName;
        setDefaultPageTitle("Rename " + oldName);
    }

    static void open(ITextEditor editor, OpenFile file, Analysis analysis, int caret) {
        try {
            RenameWizard wizard = new RenameWizard(
                    new Rename(file, caret),
                    Renaming.target(analysis, caret).symbol().name());
            new RefactoringWizardOpenOperation(wizard).run(editor.getSite().getShell(), "Rename");
        } catch (Renaming.Objection objection) {
            Editors.say(editor, objection.getMessage());
        } catch (InterruptedException cancelled) {
            return;
        }
    }

    @Override
    protected void addUserInputPages() {
        addPage(new UserInputWizardPage("name") {
            @Override
            public void createControl(Composite parent) {
                Composite page = new Composite(parent, SWT.NONE);
                page.setLayout(new GridLayout(2, false));
                new Label(page, SWT.NONE).setText("New &name:");
                Text field = new Text(page, SWT.BORDER);
                field.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false));
                field.setText(oldName);
                field.selectAll();
                field.addModifyListener(event -> validate(field.getText()));
                setPageComplete(false);
                setControl(page);
            }

            private void validate(String name) {
                rename.setName(name);
                try {
                    Renaming.requireName(name);
                    setErrorMessage(null);
                    setPageComplete(!name.equals(oldName));
                } catch (Renaming.Objection objection) {
                    setPageComplete(RefactoringStatus.createFatalErrorStatus(objection.getMessage()));
                }
            }
        });
    }
}
