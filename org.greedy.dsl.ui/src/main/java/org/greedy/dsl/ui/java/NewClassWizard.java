package org.greedy.dsl.ui.java;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import javax.lang.model.SourceVersion;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.util.Util;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.greedy.dsl.ui.GreedyPlugin;

/** File, New, Java Class. */
public final class NewClassWizard extends BasicNewResourceWizard {
    private static final String TEXT = """
            // Ctrl+Enter runs this class. Each .greedy file is a class too, in src-gen.
            public class %s {
                public static void main(String[] arguments) {
                    System.out.println("Hello");
                }
            }
            """;

    private WizardNewFileCreationPage page;

    @Override
    public void addPages() {
        setWindowTitle("New Java Class");
        page = new WizardNewFileCreationPage("class", selectionOrProject()) {
            @Override
            protected InputStream getInitialContents() {
                String text = TEXT.formatted(className()).replace("Ctrl", Util.isMac() ? "Cmd" : "Ctrl");
                return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
            }

            @Override
            protected boolean validatePage() {
                if (!super.validatePage()) {
                    return false;
                }
                boolean isName = SourceVersion.isIdentifier(className()) && !SourceVersion.isKeyword(className());
                if (!isName) {
                    setErrorMessage("A class needs a name of letters and digits, such as Explore.");
                }
                return isName;
            }
        };
        page.setTitle("Java Class");
        page.setDescription("A program of your own, which may call the generated classes.");
        page.setFileExtension("java");
        addPage(page);
    }

    /** A window mostly has one project, and the page would not choose it. */
    private IStructuredSelection selectionOrProject() {
        IProject[] projects = ResourcesPlugin.getWorkspace().getRoot().getProjects();
        return getSelection().isEmpty() && projects.length == 1 ? new StructuredSelection(projects) : getSelection();
    }

    private String className() {
        return page.getFileName().replaceFirst("\\.java$", "");
    }

    @Override
    public boolean performFinish() {
        IFile file = page.createNewFile();
        if (file != null) {
            try {
                selectAndReveal(file);
                IDE.openEditor(getWorkbench().getActiveWorkbenchWindow().getActivePage(), file);
            } catch (PartInitException problem) {
                GreedyPlugin.log(problem);
            }
        }
        return file != null;
    }
}
