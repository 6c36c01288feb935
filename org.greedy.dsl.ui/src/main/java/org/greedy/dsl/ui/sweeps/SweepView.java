package org.greedy.dsl.ui.sweeps;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;
import org.greedy.dsl.ide.sweeps.Launch;
import org.greedy.dsl.ide.sweeps.Listing;
import org.greedy.dsl.ui.Actions;
import org.greedy.dsl.ui.GreedyPlugin;

/** Shows a sweep's file as it fills, whether a job or another process writes it. */
public final class SweepView extends ViewPart {
    public static final String ID = GreedyPlugin.ID + ".sweep";
    private static final int MILLIS_BETWEEN_LOOKS = 300;
    private static final String FILE_KEY = "file";

    private final Lister lister = new Lister(this::show);
    private final Action stop = Actions.of("Stop", "stop", () -> job().ifPresent(SweepJob::cancel));
    private Optional<Path> file = Optional.empty();
    private Optional<SweepJob> job = Optional.empty();
    private String summary = "";
    private Label status;
    private Text filter;
    private CaseTable table;

    @Override
    public void init(IViewSite site, IMemento memento) throws PartInitException {
        super.init(site, memento);
        file = Optional.ofNullable(memento)
                .map(stored -> stored.getString(FILE_KEY))
                .map(Path::of);
    }

    @Override
    public void saveState(IMemento memento) {
        file.ifPresent(shown -> memento.putString(FILE_KEY, shown.toString()));
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(6, 3)
                .extendedMargins(6, 0, 3, 0)
                .applyTo(parent);
        status = new Label(parent, SWT.WRAP);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(status);
        filter = new Text(parent, SWT.SEARCH | SWT.ICON_CANCEL);
        filter.setMessage("a = 1, undecided");
        filter.setToolTipText("List only the cases with these words, or whose columns compare so");
        filter.addListener(SWT.Modify, event -> refresh());
        GridDataFactory.swtDefaults().hint(170, SWT.DEFAULT).applyTo(filter);
        table = new CaseTable(parent, this::refresh);
        Action start = Actions.of(
                "Start or Go On...",
                "sweep",
                () -> StartSweep.ask(getSite().getPage(), true).ifPresent(this::start));
        Stream.of(start, stop, Actions.of("Open Results...", "open", this::choose))
                .forEach(getViewSite().getActionBars().getToolBarManager()::add);
        look();
    }

    /** A file has only one job, so the view turns to one that is running already. */
    void start(Launch launch) {
        open(launch.results());
        if (job.isEmpty()) {
            job = Optional.of(new SweepJob(launch));
            job.get().schedule();
        }
        refresh();
    }

    public void open(Path results) {
        if (!file.equals(Optional.of(results))) {
            summary = "reading";
            table.show(new Listing(Listing.OWN_COLUMNS, List.of(), summary));
        }
        file = Optional.of(results);
        job = SweepJob.writing(results);
        filter.setText("");
    }

    private Optional<SweepJob> job() {
        job = job.or(() -> file.flatMap(SweepJob::writing));
        return job;
    }

    private void choose() {
        FileDialog dialog = new FileDialog(getSite().getShell(), SWT.OPEN);
        dialog.setText("Open the Results of a Sweep");
        dialog.setFilterExtensions(new String[] {"*.jsonl;*.csv", "*"});
        file.ifPresent(shown -> dialog.setFilterPath(shown.getParent().toString()));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::open);
    }

    private void look() {
        if (!status.isDisposed()) {
            refresh();
            status.getDisplay().timerExec(MILLIS_BETWEEN_LOOKS, this::look);
        }
    }

    private void refresh() {
        file.filter(any -> status.isVisible())
                .ifPresent(shown -> lister.list(
                        new Listing.Query(shown, filter.getText(), table.sortColumn(), table.isReversed())));
        boolean isGoing = job().filter(running -> !running.isOver()).isPresent();
        stop.setEnabled(isGoing);
        String state = job.map(known -> isGoing ? known.state() : summary + " (" + known.state() + ")")
                .orElse(summary);
        String text = file.map(shown -> shown.getFileName() + ": " + state)
                .orElse("Project > Sweep answers each case of a list or a forall, and shows the results here.")
                .replace("&", "&&");
        if (!text.equals(status.getText())) {
            status.setText(text);
            status.requestLayout();
        }
    }

    private void show(Listing listing) {
        if (!status.isDisposed()) {
            summary = listing.summary();
            table.show(listing);
            refresh();
        }
    }

    @Override
    public void setFocus() {
        table.control().setFocus();
    }

    @Override
    public void dispose() {
        lister.cancel();
        super.dispose();
    }
}
