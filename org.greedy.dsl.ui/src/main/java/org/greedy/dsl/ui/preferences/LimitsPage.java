package org.greedy.dsl.ui.preferences;

import java.time.Duration;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.ide.workspace.Workspace;
import org.greedy.dsl.ui.GreedyPlugin;

/** The Greedy page of the preferences. */
public final class LimitsPage extends PreferencePage implements IWorkbenchPreferencePage {
    /** A field counts tenths of a second. */
    private static final Duration TENTH = Duration.ofMillis(100);

    private static final int TEXT_WIDTH = 380;

    private Spinner checks;
    private Spinner proofs;
    private Spinner memory;
    private Label count;
    private Button forget;

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Settings.store());
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 12).applyTo(page);
        Group limits = group(
                page,
                "Live limits",
                "What each statement may spend while you type. Run Fully and Run All have no limits.");
        checks = time(limits, "Time for a &check or a show:");
        proofs = time(limits, "Time for a &proof:");
        memory = field(limits, "&Memory:", "MB");
        memory.setValues(0, LiveLimits.LEAST_MEGABYTES, LiveLimits.MOST_MEGABYTES, 0, 64, 1024);
        show(Settings.limits());

        Group answers = group(
                page,
                "Answers of full runs",
                "An answer is kept, also over a restart, until its statement, something that it uses, or Greedy changes.");
        count = new Label(answers, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .span(2, 1)
                .grab(true, false)
                .applyTo(count);
        forget = new Button(answers, SWT.PUSH);
        forget.setText("&Forget Them...");
        forget.addListener(SWT.Selection, event -> {
            if (MessageDialog.openConfirm(
                    getShell(),
                    "Forget Answers",
                    "Forget the answers of all full runs? Only running them again brings them back.")) {
                recountAfter(Workspace::forgetFullRuns);
            }
        });
        recountAfter(workspace -> workspace.answers().load());
        return page;
    }

    private static Group group(Composite page, String title, String explanation) {
        Group group = new Group(page, SWT.NONE);
        group.setText(title);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .margins(8, 8)
                .spacing(8, 6)
                .applyTo(group);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
        Label label = new Label(group, SWT.WRAP);
        label.setText(explanation);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(TEXT_WIDTH, SWT.DEFAULT)
                .applyTo(label);
        return group;
    }

    private static Spinner time(Group group, String title) {
        Spinner field = field(group, title, "seconds");
        field.setValues(0, tenthsIn(LiveLimits.LEAST_TIME), tenthsIn(LiveLimits.MOST_TIME), 1, 5, 100);
        return field;
    }

    private static Spinner field(Group group, String title, String unit) {
        new Label(group, SWT.NONE).setText(title);
        Spinner field = new Spinner(group, SWT.BORDER);
        GridDataFactory.fillDefaults().applyTo(field);
        new Label(group, SWT.NONE).setText(unit);
        return field;
    }

    private static int tenthsIn(Duration time) {
        return (int) time.dividedBy(TENTH);
    }

    private void show(LiveLimits limits) {
        checks.setSelection(tenthsIn(limits.checks()));
        proofs.setSelection(tenthsIn(limits.proofs()));
        memory.setSelection(limits.megabytes());
    }

    /** The work and the counting may wait for the disk. */
    private void recountAfter(Consumer<Workspace> work) {
        forget.setEnabled(false);
        Job.createSystem("Counting kept answers", (ICoreRunnable) monitor -> {
                    Workspace workspace = GreedyPlugin.files().workspace();
                    work.accept(workspace);
                    int kept = workspace.answers().count();
                    GreedyPlugin.later(() -> {
                        if (!count.isDisposed()) {
                            count.setText(
                                    kept == 1 ? "1 answer is kept." : (kept == 0 ? "No" : kept) + " answers are kept.");
                            forget.setEnabled(kept > 0);
                        }
                    });
                })
                .schedule();
    }

    @Override
    protected void performDefaults() {
        show(LiveLimits.DEFAULT);
        super.performDefaults();
    }

    @Override
    public boolean performOk() {
        if (checks != null) {
            Settings.set(new LiveLimits(
                    TENTH.multipliedBy(checks.getSelection()),
                    TENTH.multipliedBy(proofs.getSelection()),
                    memory.getSelection()));
        }
        return true;
    }
}
