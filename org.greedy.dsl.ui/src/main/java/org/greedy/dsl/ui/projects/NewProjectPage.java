package org.greedy.dsl.ui.projects;

import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.URIUtil;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for a project's name and place. Eclipse's own page would offer the workspace, which Greedy keeps out of sight. */
final class NewProjectPage extends WizardPage {
    /** Set by {@code greedy ide}. In another Eclipse the user has chosen the workspace, and projects go there. */
    private static final String DEFAULT_PLACE = "greedy.projects";

    private final IWorkspace workspace = ResourcesPlugin.getWorkspace();
    private Text name;
    private Text place;

    NewProjectPage() {
        super("project");
        setTitle("Greedy Project");
        setDescription("A folder of .greedy files, with a first one to start from.");
        setPageComplete(false);
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        page.setLayout(new GridLayout(3, false));
        name = field(page, "Project &name:", 2);
        place = field(page, "Create &in:", 1);
        place.setText(System.getProperty(
                DEFAULT_PLACE, workspace.getRoot().getLocation().toOSString()));
        Button browse = new Button(page, SWT.PUSH);
        browse.setText("B&rowse...");
        browse.addListener(SWT.Selection, event -> {
            DirectoryDialog dialog = new DirectoryDialog(getShell());
            dialog.setFilterPath(place.getText());
            Optional.ofNullable(dialog.open()).ifPresent(place::setText);
        });
        Stream.of(name, place).forEach(field -> field.addModifyListener(event -> validate()));
        setControl(page);
    }

    private static Text field(Composite page, String label, int columns) {
        new Label(page, SWT.NONE).setText(label);
        Text field = new Text(page, SWT.BORDER);
        GridData layout = new GridData(SWT.FILL, SWT.CENTER, true, false, columns, 1);
        layout.widthHint = 0;
        field.setLayoutData(layout);
        return field;
    }

    IProject project() {
        return workspace.getRoot().getProject(name.getText().strip());
    }

    /** Empty for the workspace's own folder. */
    Optional<URI> location() {
        return Optional.of(folder())
                .filter(folder -> !folder.getParent()
                        .equals(workspace.getRoot().getLocation().toPath()))
                .map(folder -> URIUtil.toURI(IPath.fromPath(folder)));
    }

    private Path folder() {
        String typed = place.getText().strip();
        return Path.of(typed.matches("~([/\\\\].*)?") ? System.getProperty("user.home") + typed.substring(1) : typed)
                .resolve(project().getName())
                .normalize();
    }

    private void validate() {
        Optional<String> objection = name.getText().isBlank() ? Optional.empty() : objection();
        setErrorMessage(objection.orElse(null));
        setPageComplete(objection.isEmpty() && !name.getText().isBlank());
        setMessage(isPageComplete() ? "Its folder will be " + folder() : null);
    }

    private Optional<String> objection() {
        IStatus naming = workspace.validateName(name.getText().strip(), IResource.PROJECT);
        if (!naming.isOK()) {
            return Optional.of(naming.getMessage());
        }
        if (project().exists()) {
            return Optional.of("A project of that name is open already.");
        }
        try {
            return folder().isAbsolute()
                    ? Optional.empty()
                    : Optional.of("Give the whole path of the folder to create it in.");
        } catch (InvalidPathException invalid) {
            return Optional.of("That is no path of a folder.");
        }
    }
}
