package org.greedy.dsl.ui.projects;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.editor.Editors;

/** What a new file starts with: enough to see a verdict and a table at once. */
final class Starter {
    private static final String TEXT = """
            /** The greedy table with s in its corner. */
            algebra Q(s) {
              seed (0, 0) = s
              mex row, column
            }

            check Q(2) is latin, commutative
            """;

    private Starter() {}

    static InputStream contents() {
        return new ByteArrayInputStream(TEXT.getBytes(StandardCharsets.UTF_8));
    }

    static void open(IWorkbench workbench, IFile file) {
        try {
            BasicNewResourceWizard.selectAndReveal(file, workbench.getActiveWorkbenchWindow());
            IDE.openEditor(workbench.getActiveWorkbenchWindow().getActivePage(), file, Editors.GENERIC);
        } catch (PartInitException problem) {
            GreedyPlugin.log(problem);
        }
    }
}
