package org.greedy.dsl.ui.runs;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.runs.Entry;
import org.greedy.dsl.ide.runs.Report;
import org.greedy.dsl.ide.runs.RunAll;
import org.greedy.dsl.ui.Actions;
import org.greedy.dsl.ui.GreedyPlugin;

/** Shows the latest Run All as it goes on. The run computes and counts; this only joins it to the widgets. */
public final class RunView extends ViewPart {
    public static final String ID = GreedyPlugin.ID + ".runs";

    private static final int MILLIS_BETWEEN_LOOKS = 200;

    /** For each file that has been in an editor since the run began. */
    private final Map<Path, Predicate<Entry>> outdated = new HashMap<>();

    private final Action again = Actions.of("Run Again", "run", () -> rerun(RunAll.Earlier.KEEP));
    private final Action afresh =
            Actions.of("Run Again, Ignoring Kept Answers", "run-afresh", () -> rerun(RunAll.Earlier.RUN_AGAIN));
    private final Action skip =
            Actions.of("Skip the Running Statement", "skip", () -> withJob(run -> run.skip(any -> true)));
    private final Action stop = Actions.of("Stop", "stop", () -> withJob(Job::cancel));
    private final Action copy = Actions.of("Copy the List", "copy", this::copy);
    private Optional<RunAllJob> job = Optional.empty();
    private boolean isLookDue;
    private ProgressBar bar;
    private Tally tally;
    private EntryTable list;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        bar = new ProgressBar(parent, SWT.SMOOTH);
        GridDataFactory.fillDefaults().exclude(true).applyTo(bar);
        bar.setVisible(false);
        tally = new Tally(parent, this::refresh);
        list = new EntryTable(parent, (entry, takesFocus) -> Reveal.in(getSite().getPage(), entry, takesFocus));
        IActionBars bars = getViewSite().getActionBars();
        MenuManager menu = new MenuManager();
        for (Action action : List.of(again, afresh, skip, stop, copy)) {
            action.setEnabled(false);
            bars.getToolBarManager().add(action);
            menu.add(action);
        }
        bars.setGlobalActionHandler(ActionFactory.COPY.getId(), copy);
        list.control().setMenu(menu.createContextMenu(list.control()));
        GreedyPlugin.files()
                .listen(parent, file -> file.findings().map(Findings::analysis).ifPresent(this::compare));
        tally.show("Run All, in the toolbar, lists the answers of a file or a project here.", List.of());
    }

    /** It takes the place of any run that is still going on. */
    void start(RunAllJob next) {
        withJob(Job::cancel);
        job = Optional.of(next);
        outdated.clear();
        tally.admitAll();
        list.show(List.of(), any -> false);
        next.schedule();
        refresh();
    }

    private void rerun(RunAll.Earlier earlier) {
        withJob(run -> start(run.again(earlier)));
    }

    private void withJob(Consumer<RunAllJob> work) {
        job.ifPresent(work);
    }

    private void compare(Analysis now) {
        if (job.isPresent()) {
            outdated.put(now.file(), Entry.outdatedBy(now));
            lookSoon();
        }
    }

    /** A timer that is set again starts again, so a stream of news would put it off for ever. */
    private void lookSoon() {
        if (!isLookDue) {
            isLookDue = true;
            bar.getDisplay().timerExec(MILLIS_BETWEEN_LOOKS, () -> {
                isLookDue = false;
                refresh();
            });
        }
    }

    private void refresh() {
        if (bar.isDisposed() || job.isEmpty()) {
            return;
        }
        Report report = job.get().report();
        boolean isGoing = !report.isOver();
        bar.setMaximum(Math.max(1, report.total()));
        bar.setSelection(report.done());
        bar.setVisible(isGoing);
        ((GridData) bar.getLayoutData()).exclude = !isGoing;
        tally.show(job.get().subject() + ": " + report.summary(), report.tally());
        list.show(
                report.entries().stream().filter(tally::admits).toList(),
                entry -> outdated.getOrDefault(entry.file(), any -> false).test(entry));
        Stream.of(again, afresh, copy).forEach(action -> action.setEnabled(true));
        Stream.of(skip, stop).forEach(action -> action.setEnabled(isGoing));
        if (isGoing) {
            lookSoon();
        }
    }

    private void copy() {
        String text = list.text();
        if (!text.isEmpty()) {
            Clipboard clipboard = new Clipboard(bar.getDisplay());
            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
        }
    }

    @Override
    public void setFocus() {
        list.control().setFocus();
    }

    /** Nothing goes on running that nobody can see. */
    @Override
    public void dispose() {
        withJob(Job::cancel);
        super.dispose();
    }
}
