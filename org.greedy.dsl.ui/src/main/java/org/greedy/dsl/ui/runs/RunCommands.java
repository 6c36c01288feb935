package org.greedy.dsl.ui.runs;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.greedy.dsl.ide.runs.RunAll;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.files.OpenFile;
import org.greedy.dsl.ui.files.Resources;

/** Run All, for what is selected or else the file being edited, and Run All in Project, for the projects of those. */
public final class RunCommands extends AbstractHandler {
    private static final String PROJECT = GreedyPlugin.ID + ".runProject";

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        boolean wantsProject = event.getCommand().getId().equals(PROJECT);
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        List<Path> targets = targetsOf(HandlerUtil.getCurrentStructuredSelection(event), page, wantsProject);
        if (targets.isEmpty()) {
            MessageDialog.openInformation(
                    page.getWorkbenchWindow().getShell(), "Run All", "Open a Greedy file or a project first.");
            return null;
        }
        String subject =
                targets.get(0).getFileName() + (targets.size() == 1 ? "" : " and " + (targets.size() - 1) + " more");
        try {
            ((RunView) page.showView(RunView.ID, null, IWorkbenchPage.VIEW_VISIBLE))
                    .start(new RunAllJob(subject, targets, RunAll.Earlier.KEEP));
        } catch (PartInitException problem) {
            throw new ExecutionException("The Runs view cannot be opened.", problem);
        }
        return null;
    }

    /** A file outside the workspace has its folder for a project. With nothing to go by, all projects run. */
    private static List<Path> targetsOf(IStructuredSelection selection, IWorkbenchPage page, boolean wantsProject) {
        List<IResource> selected = selection.stream()
                .flatMap(each -> Stream.ofNullable(Adapters.adapt(each, IResource.class)))
                .filter(each -> wantsProject || each instanceof IContainer || Resources.isSpecification(each))
                .toList();
        Optional<OpenFile> edited = GreedyPlugin.files().of(page.getActiveEditor());
        if (!selected.isEmpty()) {
            return locationsOf(selected.stream().map(each -> wantsProject ? each.getProject() : each));
        } else if (edited.isEmpty()) {
            return locationsOf(
                    Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects()));
        }
        Path file = edited.get().model().file();
        return wantsProject
                ? edited.get()
                        .resource()
                        .map(resource -> locationsOf(Stream.of(resource.getProject())))
                        .orElse(List.of(file.getParent()))
                : List.of(file);
    }

    private static List<Path> locationsOf(Stream<IResource> resources) {
        return resources
                .filter(IResource::isAccessible)
                .flatMap(resource -> Stream.ofNullable(resource.getLocation()))
                .map(location -> location.toPath())
                .distinct()
                .toList();
    }
}
