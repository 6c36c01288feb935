package org.greedy.dsl.ui.java;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.greedy.dsl.ui.Palette;

/** The command that saves a project and runs the Java file in the editor, or the one selected in a view. */
public final class RunJava extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Object subject = HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                ? editor.getEditorInput()
                : HandlerUtil.getCurrentStructuredSelection(event).getFirstElement();
        Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
        if (!(Adapters.adapt(subject, IResource.class) instanceof IFile file) || !JavaFiles.isJava(file)) {
            MessageDialog.openInformation(shell, "Run Java", "Open or select a Java file that lies in a project.");
        } else if (!JavaFiles.hasCompiler()) {
            MessageDialog.openError(shell, "Run Java", "This Java has no compiler. Start the workbench with a JDK.");
        } else if (IDE.saveAllEditors(new IResource[] {file.getProject()}, false)) {
            JavaConsole.run(file, Palette.behind(shell));
        }
        return null;
    }
}
