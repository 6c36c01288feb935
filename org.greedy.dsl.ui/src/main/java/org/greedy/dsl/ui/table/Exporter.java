package org.greedy.dsl.ui.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Explorer;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Shape;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Progress;
import org.greedy.runtime.internal.formats.FileFormat;

/** Takes a part of the table to the clipboard, or to a file. */
public final class Exporter {

    private final Grid grid;
    private final Explorer explorer;
    private final IStatusLineManager status;

    Exporter(Grid grid, Explorer explorer, IStatusLineManager status) {
        this.grid = grid;
        this.explorer = explorer;
        this.status = status;
    }

    /** The selection, or else what is in view. */
    void copy() {
        Area area = grid.selection().orElse(grid.visible());
        run("Copying cells", budget -> {
            String text = explorer.copy(area, budget);
            GreedyPlugin.later(() -> {
                Clipboard clipboard = new Clipboard(Display.getCurrent());
                clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
                clipboard.dispose();
            });
            return "Copied " + area.rows() + " by " + area.columns() + " cells.";
        });
    }

    void ask(Optional<Path> folder) {

        FileDialog dialog = new FileDialog(grid.canvas().getShell(), SWT.SAVE);
        dialog.setText("Export " + extent().rows() + " by " + extent().columns() + " Cells");
        dialog.setFilterExtensions(new String[] {extensions("*.", ";")});
        folder.ifPresent(path -> dialog.setFilterPath(path.toString()));
        dialog.setFileName(
                grid.scene().shape().title().replaceAll("[^\\p{L}\\d]+", "-").replaceAll("-$", "") + ".csv");
        dialog.setOverwrite(true);
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::export);
    }

    /** The corner that ends with the selected area; else all of a finite table, or up to the end of what is in view. */
    private Area extent() {
        Shape shape = grid.scene().shape();
        Area last = grid.selection()
                .filter(any -> grid.selectedCell().isEmpty())
                .orElse(shape.isFinite() ? new Area(0, 0, shape.rows(), shape.columns()) : grid.visible());
        return new Area(0, 0, last.bottom(), shape.heaps() == 1 ? shape.columns() : last.right());
    }

    /** The file's extension says in which format. */
    public void export(Path file) {
        Area area = extent();
        FileFormat[] formats = grid.scene().shape().formats().toArray(FileFormat[]::new);
        FileFormat.of(file.getFileName().toString(), formats)
                .ifPresentOrElse(
                        format -> run("Exporting a table", budget -> {
                            explorer.export(area.rows(), area.columns(), format, file, budget);
                            return "Wrote " + area.rows() + " by " + area.columns() + " cells to " + file + ".";
                        }),
                        () -> refuse("The name must end in one of " + extensions(".", ", ") + "."));
    }

    private String extensions(String prefix, String separator) {
        return grid.scene().shape().formats().stream()
                .map(format -> prefix + format.extension())
                .collect(Collectors.joining(separator));
    }

    private interface Work {
        /** Returns what to tell the user. */
        String run(Budget budget) throws IOException;
    }

    private void run(String name, Work work) {
        if (grid.scene().shape().rows() == 0 || grid.scene().state() == Scene.State.STALE) {
            refuse("There is no table that is up to date.");
            return;
        }
        new BudgetedJob(name) {
            @Override
            protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
                try {
                    String done =
                            work.run(Budget.UNLIMITED.reportingTo(progress).cancelledWhen(cancelled));
                    GreedyPlugin.later(() -> status.setMessage(done));
                } catch (IOException problem) {
                    GreedyPlugin.later(
                            () -> refuse("The file cannot be written: " + FileProblems.describe(problem) + "."));
                } catch (EvaluationError | LimitReached obstacle) {
                    GreedyPlugin.later(() -> refuse("Nothing was written: " + obstacle.getMessage() + "."));
                }
                return Status.OK_STATUS;
            }
        }.schedule();
    }

    private void refuse(String message) {
        if (!grid.canvas().isDisposed()) {
            MessageDialog.openError(grid.canvas().getShell(), "Greedy Table", message);
        }
    }
}
