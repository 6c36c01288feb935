package org.greedy.dsl.ui.sweeps;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.greedy.dsl.ide.sweeps.Launch;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.sweeps.Sweep;
import org.greedy.runtime.Window;
import org.osgi.framework.FrameworkUtil;

/** Asks for a sweep. It remembers the last one, so that to go on with that takes one click. */
final class SweepDialog extends Dialog {
    private static final String EXAMPLE = "[period(octal([0, a, b])) for a, b in 0..7]";
    private static final int MOST = 1_000_000_000;

    private final IDialogSettings last = DialogSettings.getOrCreateSection(
            PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(SweepDialog.class))
                    .getDialogSettings(),
            "sweep");
    private final Optional<Path> file;
    private final Path folder;
    private final String offered;
    private String offeredResults = "";
    private Text expression;
    private Text results;
    private Spinner timeout;
    private Spinner below;
    private Spinner workers;
    private Button proves;
    private Button retries;
    private Launch launch;

    /** With no expression at the caret it offers the last one, and to go on also the file that that one saw. */
    SweepDialog(Shell parent, Optional<Path> edited, Optional<String> atCaret, boolean goesOn) {
        super(parent);
        Optional<Path> lastSeen =
                Optional.ofNullable(last.get("file")).map(Path::of).filter(Files::exists);
        file = goesOn ? lastSeen.or(() -> edited) : edited.or(() -> lastSeen);
        folder = file.map(Path::getParent).orElse(Path.of(System.getProperty("user.home")));
        offered = atCaret.orElse(Objects.requireNonNullElse(last.get("expression"), EXAMPLE));
    }

    Optional<Launch> ask() {
        return open() == OK ? Optional.of(launch) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(file.map(seen -> "Sweep in " + seen.getFileName()).orElse("Sweep"));
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults().numColumns(2).margins(12, 12).applyTo(area);
        label(area, "&List or forall:");
        expression = new Text(area, SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
        expression.setFont(JFaceResources.getTextFont());
        expression.setText(offered);
        expression.addListener(SWT.Traverse, event -> event.doit |= event.character == SWT.TAB);
        GridDataFactory.fillDefaults().grab(true, true).hint(520, 60).applyTo(expression);
        label(area, "&Results (.jsonl or .csv):");
        results = new Text(area, SWT.BORDER);
        offerResults();
        expression.addListener(SWT.Modify, event -> offerResults());
        results.setToolTipText("In the folder of the specification. If the file is there, the sweep goes on from it.");
        GridDataFactory.fillDefaults().applyTo(results);
        timeout = spinner(area, "&Seconds for each case (0 for no limit):", "timeout", 0, MOST, 60);
        below = spinner(area, "&Window:", "below", 1, MOST, (int)
                Window.DEFAULT.largest().toLong());
        // One core is left to the editor.
        int cores = Runtime.getRuntime().availableProcessors();
        workers = spinner(area, "Cases at &once:", "workers", 1, 4 * cores, Math.max(1, cores - 1));
        proves = box(area, "Try to &prove the cases that hold below the window", "proves");
        retries = box(area, "Take up the &undecided cases again", "retries");
        return area;
    }

    /** Another expression needs another file, but a name that the user has typed stays. */
    private void offerResults() {
        if (results.getText().equals(offeredResults)) {
            offeredResults = resultsFor(expression.getText());
            results.setText(offeredResults);
        }
    }

    private String resultsFor(String text) {
        boolean isLast = text.equals(last.get("expression"))
                && Objects.equals(last.get("file"), file.map(Path::toString).orElse(null));
        return isLast
                ? last.get("results")
                : Launch.newResults(folder).getFileName().toString();
    }

    private static void label(Composite area, String text) {
        new Label(area, SWT.NONE).setText(text);
    }

    private Spinner spinner(Composite area, String text, String key, int least, int most, int usual) {
        label(area, text);
        Spinner spinner = new Spinner(area, SWT.BORDER);
        spinner.setValues(last.get(key) == null ? usual : last.getInt(key), least, most, 0, 1, 10);
        GridDataFactory.swtDefaults().hint(170, SWT.DEFAULT).applyTo(spinner);
        return spinner;
    }

    private Button box(Composite area, String text, String key) {
        Button box = new Button(area, SWT.CHECK);
        box.setText(text);
        box.setSelection(last.getBoolean(key) && offered.equals(last.get("expression")));
        GridDataFactory.swtDefaults().span(2, 1).applyTo(box);
        return box;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
        createButton(parent, IDialogConstants.OK_ID, "Start", true);
    }

    @Override
    protected void okPressed() {
        Path target;
        try {
            target = folder.resolve(results.getText().strip()).normalize();
        } catch (InvalidPathException invalid) {
            MessageDialog.openError(
                    getShell(), "Sweep", "The results cannot have that name: " + FileProblems.describe(invalid));
            return;
        }
        Sweep.Settings settings = new Sweep.Settings(
                Window.below(below.getSelection()), Duration.ofSeconds(timeout.getSelection()), proves.getSelection());
        launch = new Launch(
                file, expression.getText(), target, settings, workers.getSelection(), retries.getSelection());
        last.put("file", file.map(Path::toString).orElse(null));
        last.put("expression", expression.getText());
        last.put("results", results.getText());
        last.put("timeout", timeout.getSelection());
        last.put("below", below.getSelection());
        last.put("workers", workers.getSelection());
        last.put("proves", proves.getSelection());
        last.put("retries", retries.getSelection());
        super.okPressed();
    }
}
