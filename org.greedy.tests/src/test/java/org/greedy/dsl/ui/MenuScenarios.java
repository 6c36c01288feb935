package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.preference.IPreferenceNode;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.activities.WorkbenchActivityHelper;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.eclipse.ui.views.IViewDescriptor;
import org.eclipse.ui.wizards.IWizardCategory;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tries what the product offers. Like every scenario, these fail if anything is logged. */
class MenuScenarios extends Scenario {
    /** They would end the scenarios, change what later ones find, or open a dialog of the desktop's. */
    private static final Pattern LEFT_ALONE = Pattern.compile(
            "File > (Exit|Restart|Print|Open File|Recent Files).*|Project > (Build Automatically|Close Project)"
                    + "|Edit > (Toggle Block|To multi).*|.* > System Explorer"
                    + "|Window > (New Window|Editor|Appearance|Navigation|Perspective > Close).*");

    /** Eclipse's own items that wait for a change, a selection or a history. */
    private static final Pattern WAITING = Pattern.compile(
            "File > (Save|Revert|Move|Rename).*|Edit > (Undo|Redo|Cut|Copy|Paste).*|Project > (Open|Close|Build) .*"
                    + "|Navigate > (Go Into|Go To >|Back|Forward|\\w+ Edit Location).*|Window > Navigation > Show View Menu");

    private final IWorkbench workbench = PlatformUI.getWorkbench();

    /** An item, with the labels that lead to it. */
    private record Item(List<String> labels, String id, boolean isEnabled) {
        String path() {
            return String.join(" > ", labels);
        }
    }

    @AfterEach
    void restoreTheLayout() {
        Ui.run(() -> Ui.page().resetPerspective());
    }

    private static Shell window() {
        return Ui.page().getWorkbenchWindow().getShell();
    }

    private static String labelOf(MenuItem item) {
        return item.getText().split("\t")[0].replace("&", "");
    }

    private static List<MenuItem> show(Menu menu) {
        menu.notifyListeners(SWT.Show, new Event());
        return Stream.of(menu.getItems())
                .filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0)
                .toList();
    }

    private static List<Item> itemsOf(Menu menu, List<String> above) {
        List<Item> items = new ArrayList<>();
        for (MenuItem item : show(menu)) {
            List<String> labels =
                    Stream.concat(above.stream(), Stream.of(labelOf(item))).toList();
            String id = item.getData() instanceof IContributionItem contribution ? contribution.getId() : null;
            items.addAll(
                    item.getMenu() == null || !item.isEnabled()
                            ? List.of(new Item(labels, String.valueOf(id), item.isEnabled()))
                            : itemsOf(item.getMenu(), labels));
        }
        menu.notifyListeners(SWT.Hide, new Event());
        return items;
    }

    /** An item may have gone since it was listed, as those of a history do. */
    private static void choose(Menu menu, List<String> labels) {
        show(menu).stream()
                .filter(item -> labelOf(item).equals(labels.get(0)) && item.isEnabled())
                .findFirst()
                .ifPresent(item -> {
                    if (labels.size() > 1) {
                        choose(item.getMenu(), labels.subList(1, labels.size()));
                    } else {
                        item.notifyListeners(SWT.Selection, new Event());
                    }
                });
    }

    private boolean hasHandler(String command) {
        return workbench.getService(ICommandService.class).getCommand(command).isHandled()
                || Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.handlers"))
                        .anyMatch(handler -> command.equals(handler.getAttribute("commandId")));
    }

    @Test
    void everyItemOfTheMainMenusHasAHandlerAndRuns() throws CoreException {
        Editor first = open(W + "check W(5) is latin\n");
        first.caretAt("latin");
        first.awaitResults("holds below");
        List<Item> items = Ui.get(() -> itemsOf(window().getMenuBar(), List.of()));
        assertThat(items)
                .map(Item::path)
                .contains("Help > Welcome", "Help > Tutorial", "Help > Help Contents", "Search > Search...")
                .noneMatch(path -> path.matches(".*(Cheat Sheets|Switch Workspace|Greedy Manual).*"));
        Ui.run(() -> assertThat(items)
                .filteredOn(item ->
                        !item.isEnabled() && !WAITING.matcher(item.path()).matches())
                .allMatch(item -> hasHandler(item.id()), "has a handler"));

        for (Item item : items) {
            if (item.isEnabled() && !LEFT_ALONE.matcher(item.path()).matches()) {
                Editor editor = Editor.open(first.file());
                editor.caretAt("latin");
                tryOut(item);
                Ui.run(() -> Stream.of(Ui.page().getDirtyEditors())
                        .forEach(edited -> Ui.page().closeEditor(edited, false)));
            }
        }
    }

    /** A dialog keeps the choice from returning, so dialogs are closed until it has. */
    private static void tryOut(Item item) {
        CompletableFuture<Void> choice =
                CompletableFuture.runAsync(() -> choose(window().getMenuBar(), item.labels()), Ui.display()::asyncExec);
        List<String> errors = new ArrayList<>();
        Ui.await(() -> {
            for (Shell popUp : Ui.popUps().toList()) {
                if (!popUp.isDisposed()) {
                    if (popUp.getData() instanceof ErrorDialog
                            || popUp.getText().matches(".*(Unavailable|Error).*")) {
                        errors.add(popUp.getText());
                    }
                    popUp.close();
                }
            }
            assertThat(choice).as(item.path()).isDone();
        });
        assertThat(choice).as(item.path()).isCompleted();
        assertThat(errors).as(item.path()).isEmpty();
    }

    @Test
    void findActionsOffersNothingThatWasRemoved() throws CoreException {
        open(W).caretAt("seed");
        Ui.run(() -> assertThat(workbench.getService(ICommandService.class).getDefinedCommands())
                .filteredOn(Command::isEnabled)
                .extracting(Command::getId)
                .contains(IWorkbenchCommandConstants.HELP_WELCOME)
                .noneMatch(id -> id.matches("(?i).*(cheatsheet|openWorkspace|synchroniz|revisions).*")));
    }

    @Test
    void everyViewOpens() {
        List<IViewDescriptor> views =
                Ui.get(() -> List.of(workbench.getViewRegistry().getViews()));
        assertThat(views)
                .map(IViewDescriptor::getLabel)
                .contains("Manual", "Search", "Console")
                .doesNotContain("Welcome", "Synchronize");
        for (IViewDescriptor view : views) {
            IViewPart part = Ui.get(() -> Ui.page().showView(view.getId()));
            assertThat(part.getClass().getSimpleName()).as(view.getLabel()).isNotEqualTo("ErrorViewPart");
        }
    }

    private static Stream<IWizardDescriptor> wizardsIn(IWizardCategory category) {
        return Stream.concat(
                Stream.of(category.getWizards()),
                Stream.of(category.getCategories()).flatMap(MenuScenarios::wizardsIn));
    }

    @Test
    void everyWizardOpens() {
        List<IWizardDescriptor> wizards = Ui.get(() -> Stream.of(
                        workbench.getNewWizardRegistry(),
                        workbench.getImportWizardRegistry(),
                        workbench.getExportWizardRegistry())
                .flatMap(registry -> wizardsIn(registry.getRootCategory()))
                .filter(wizard -> !WorkbenchActivityHelper.filterItem(wizard))
                .toList());
        assertThat(wizards)
                .map(IWizardDescriptor::getLabel)
                .contains("Greedy File")
                .doesNotContain("Team Project Set");
        for (IWizardDescriptor descriptor : wizards) {
            Ui.run(() -> {
                IWorkbenchWizard wizard = descriptor.createWizard();
                wizard.init(workbench, new StructuredSelection(project()));
                WizardDialog dialog = new WizardDialog(window(), wizard);
                // The wizard for an untitled file has no page to show.
                if (!descriptor.getId().contains("Untitled")) {
                    dialog.create();
                    assertThat(dialog.getCurrentPage())
                            .as(descriptor.getLabel())
                            .isNotNull();
                    dialog.close();
                }
            });
        }
    }

    @Test
    void everyPreferencePageOpens() {
        List<IPreferenceNode> pages =
                Ui.get(() -> workbench.getPreferenceManager().getElements(PreferenceManager.PRE_ORDER).stream()
                        .filter(page -> !WorkbenchActivityHelper.filterItem(page))
                        .toList());
        assertThat(pages)
                .map(IPreferenceNode::getLabelText)
                .contains("Appearance", "Keys")
                .doesNotContain("Spelling", "Link Handlers", "Version Control (Team)");
        PreferenceDialog dialog = Ui.get(() -> PreferencesUtil.createPreferenceDialogOn(window(), null, null, null));
        for (IPreferenceNode page : pages) {
            Ui.run(() -> {
                dialog.getTreeViewer().setSelection(new StructuredSelection(page), true);
                assertThat(dialog.getSelectedPage()).as(page.getLabelText()).isSameAs(page.getPage());
            });
        }
        Ui.run(dialog::close);
    }
}
