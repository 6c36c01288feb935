package org.greedy.dsl.ui.result;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.display.Block;
import org.greedy.dsl.ide.display.Forms;
import org.greedy.dsl.ide.display.Presentation;
import org.greedy.dsl.ui.Actions;
import org.greedy.dsl.ui.GreedyPlugin;

/** Shows the whole answer to the statement at the caret. */
public final class ResultView extends ViewPart {
    public static final String ID = GreedyPlugin.ID + ".result";

    private Paper paper;
    private Conversation conversation;
    private Copier copier;

    /** Brings the view into sight, and leaves the focus where it is. */
    public static void reveal() {
        try {
            PlatformUI.getWorkbench()
                    .getActiveWorkbenchWindow()
                    .getActivePage()
                    .showView(ID, null, IWorkbenchPage.VIEW_VISIBLE);
        } catch (PartInitException fault) {
            GreedyPlugin.log(fault);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        Composite body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, 0)
                .extendedMargins(0, 0, 0, 3)
                .applyTo(body);
        Label title = new Label(body, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(8, 2)
                .hint(1, SWT.DEFAULT)
                .applyTo(title);
        paper = new Paper(body);
        GridDataFactory.fillDefaults().grab(true, true).indent(0, 3).hint(1, 1).applyTo(paper.widget());
        conversation = new Conversation(
                getSite().getPage(),
                body,
                paper,
                words -> title.setText(words.replaceAll("\\s", " ").replace("&", "&&")));
        copier = new Copier(body, getViewSite().getActionBars().getStatusLineManager());
        addActions();
    }

    private void addActions() {
        IActionBars bars = getViewSite().getActionBars();
        Action copy = Actions.of("Copy as Text", "copy", this::copyText);
        Action latex = Actions.of("Copy as LaTeX", "latex", this::copyLatex);
        Action export = Actions.of("Export...", "export", () -> answer().ifPresent(this::export));
        Stream.of(copy, latex, export).forEach(bars.getToolBarManager()::add);
        bars.setGlobalActionHandler(ActionFactory.COPY.getId(), copy);
        bars.setGlobalActionHandler(ActionFactory.SELECT_ALL.getId(), new Action() {
            @Override
            public void run() {
                paper.widget().selectAll();
            }
        });
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(items -> {
            Stream.of(copy, latex, export).forEach(items::add);
            paper.pointedAt()
                    .ifPresent(block -> items.add(Actions.of(
                            block instanceof Block.Picture ? "Export This Picture..." : "Export This Table...",
                            "export",
                            () -> answer().ifPresent(whole -> export(whole.with(List.of(block)))))));
        });
        paper.widget().setMenu(menu.createContextMenu(paper.widget()));
    }

    public Paper paper() {
        return paper;
    }

    /** If there is none, the status line says so. */
    private Optional<Presentation> answer() {
        Optional<Presentation> shown = conversation.answer();
        if (shown.isEmpty()) {
            getViewSite().getActionBars().getStatusLineManager().setMessage("There is no result yet.");
        }
        return shown;
    }

    /** A part that is selected, or else the whole answer, however much of it the view has room for. */
    private void copyText() {
        String selection = paper.selection();
        boolean isPart = !selection.isEmpty()
                && paper.widget().getSelectionCount() < paper.widget().getCharCount();
        if (isPart) {
            copier.copy(() -> selection);
        } else {
            answer().ifPresent(whole -> copier.copy(() -> Forms.text(whole)));
        }
    }

    private void copyLatex() {
        answer().ifPresent(whole -> copier.copy(() -> Forms.latex(whole)));
    }

    private void export(Presentation presentation) {
        Analysis analysis = conversation.inquiry().orElseThrow().analysis();
        copier.askForFile(presentation, analysis).ifPresent(file -> copier.export(presentation, analysis, file));
    }

    /** Writes the answer in the format that the file's extension says. */
    public void export(Path file) {
        answer().ifPresent(whole ->
                copier.export(whole, conversation.inquiry().orElseThrow().analysis(), file));
    }

    @Override
    public void setFocus() {
        paper.widget().setFocus();
    }
}
