package org.greedy.dsl.ui.result;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.display.Forms;
import org.greedy.dsl.ide.display.Presentation;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.ui.BudgetedJob;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Progress;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.formats.FileFormat;

/** Takes an answer to the clipboard, or to a file. */
final class Copier {
    private final Control owner;
    private final IStatusLineManager status;

    Copier(Control owner, IStatusLineManager status) {
        this.owner = owner;
        this.status = status;
    }

    void copy(Supplier<String> text) {
        run("Copying a result", budget -> {
            String all = budget.run(Window.DEFAULT, text);
            if (all.isEmpty()) {
                return "There is no text to copy.";
            }
            GreedyPlugin.later(() -> {
                Clipboard clipboard = new Clipboard(Display.getCurrent());
                clipboard.setContents(new Object[] {all}, new Transfer[] {TextTransfer.getInstance()});
                clipboard.dispose();
            });
            return "Copied.";
        });
    }

    Optional<Path> askForFile(Presentation presentation, Analysis analysis) {
        List<String> extensions = Forms.formatsOf(presentation).stream()
                .map(FileFormat::extension)
                .toList();
        FileDialog dialog = new FileDialog(owner.getShell(), SWT.SAVE);
        dialog.setText("Export Result");
        dialog.setFilterExtensions(new String[] {"*." + String.join(";*.", extensions)});
        dialog.setFilterPath(analysis.file().getParent().toString());
        String words = presentation.title().replaceAll("[^\\p{L}\\d]+", "-").replaceAll("^(show|check|prove)?-|-$", "");
        dialog.setFileName(words.replaceFirst("(?<=^.{40}).*", "") + "." + extensions.get(0));
        dialog.setOverwrite(true);
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    void export(Presentation presentation, Analysis analysis, Path file) {
        run("Exporting a result", budget -> {
            Forms.export(presentation, file, analysis.files(), budget);
            return "Wrote " + file + ".";
        });
    }

    private interface Work {
        /** Returns what to tell the user. */
        String run(Budget budget) throws IOException;
    }

    private void run(String name, Work work) {
        new BudgetedJob(name) {
            @Override
            protected IStatus compute(Progress progress, BooleanSupplier cancelled) {
                try {
                    String done =
                            work.run(Budget.UNLIMITED.reportingTo(progress).cancelledWhen(cancelled));
                    whileOpen(() -> status.setMessage(done));
                } catch (IOException problem) {
                    refuse("The file cannot be written: " + FileProblems.describe(problem) + ".");
                } catch (EvaluationError | LimitReached obstacle) {
                    refuse("Nothing was written: " + obstacle.getMessage() + ".");
                }
                return Status.OK_STATUS;
            }
        }.schedule();
    }

    private void refuse(String message) {
        whileOpen(() -> MessageDialog.openError(owner.getShell(), "Greedy Result", message.replace("&", "&&")));
    }

    private void whileOpen(Runnable work) {
        GreedyPlugin.later(() -> {
            if (!owner.isDisposed()) {
                work.run();
            }
        });
    }
}
