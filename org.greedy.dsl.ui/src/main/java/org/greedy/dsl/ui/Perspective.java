package org.greedy.dsl.ui;

import java.util.stream.Stream;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.greedy.dsl.ui.help.ManualView;
import org.greedy.dsl.ui.result.ResultView;
import org.greedy.dsl.ui.runs.RunView;
import org.greedy.dsl.ui.sweeps.SweepView;
import org.greedy.dsl.ui.table.TableView;

/** Files and outline on the left, the editor in the middle, and its table on the right. */
public final class Perspective implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        // First, so that the manual gets a column of its own and hides nothing that it speaks of.
        layout.createPlaceholderFolder("manual", IPageLayout.RIGHT, 0.72f, editors)
                .addPlaceholder(ManualView.ID);
        layout.createFolder("files", IPageLayout.LEFT, 0.14f, editors).addView(IPageLayout.ID_PROJECT_EXPLORER);
        layout.createFolder("outline", IPageLayout.BOTTOM, 0.4f, "files").addView(IPageLayout.ID_OUTLINE);
        layout.createFolder("table", IPageLayout.RIGHT, 0.63f, editors).addView(TableView.ID);
        layout.createFolder("result", IPageLayout.BOTTOM, 0.57f, "table").addView(ResultView.ID);
        IFolderLayout bottom = layout.createFolder("problems", IPageLayout.BOTTOM, 0.7f, editors);
        bottom.addView(IPageLayout.ID_PROBLEM_VIEW);
        bottom.addView(RunView.ID);
        bottom.addPlaceholder(SweepView.ID);
        bottom.addView(IPageLayout.ID_PROGRESS_VIEW);
        Stream.of(
                        TableView.ID,
                        ResultView.ID,
                        IPageLayout.ID_PROJECT_EXPLORER,
                        IPageLayout.ID_OUTLINE,
                        IPageLayout.ID_PROBLEM_VIEW,
                        RunView.ID,
                        SweepView.ID,
                        IPageLayout.ID_PROGRESS_VIEW)
                .forEach(layout::addShowViewShortcut);
        Stream.of(GreedyPlugin.ID + ".newProject", GreedyPlugin.ID + ".newFile", "org.eclipse.ui.wizards.new.folder")
                .forEach(layout::addNewWizardShortcut);
    }
}
