package org.greedy.dsl.ui.help;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.greedy.dsl.ui.Actions;
import org.greedy.dsl.ui.GreedyPlugin;
import org.greedy.dsl.ui.help.pages.Address;
import org.greedy.dsl.ui.help.pages.Block;
import org.greedy.dsl.ui.help.pages.Link;
import org.greedy.dsl.ui.help.pages.Manual;
import org.greedy.dsl.ui.help.pages.Page;

/** The manual beside the editor, with a history and a search. Pages are read by a job, and the last one asked for wins. */
public final class ManualView extends ViewPart {
    public static final String ID = GreedyPlugin.ID + ".manual";
    private static final String PAGE = "page";
    private static final String ANCHOR = "anchor";
    private static final int PAUSE_IN_TYPING = 150;

    private final Deque<Address> behind = new ArrayDeque<>();
    private final Deque<Address> ahead = new ArrayDeque<>();
    private final Action back = Actions.of("Back", "manual-back", () -> step(behind, ahead));
    private final Action forward = Actions.of("Forward", "manual-forward", () -> step(ahead, behind));
    private final Job reader = Job.createSystem("Reading the manual", (ICoreRunnable) monitor -> read());

    /** A page that is asked for, and what to do to the history once it shows. */
    private record Request(Function<Manual, Address> target, Consumer<Address> arrival) {}

    private volatile Request wanted;
    private Address first = Address.CONTENTS;
    private Manual manual;
    private PageText page;
    private Text query;

    /** Brings the view to the front. The mode is one of those of {@link IWorkbenchPage#showView}. */
    public static Optional<ManualView> show(IWorkbenchPage window, int mode) {
        try {
            return Optional.ofNullable(window.showView(ID, null, mode) instanceof ManualView view ? view : null);
        } catch (PartInitException problem) {
            GreedyPlugin.log(problem);
            return Optional.empty();
        }
    }

    @Override
    public void init(IViewSite site, IMemento memento) throws PartInitException {
        super.init(site, memento);
        if (memento != null && memento.getString(PAGE) != null) {
            first = Address.of(memento.getString(PAGE)).at(Objects.requireNonNullElse(memento.getString(ANCHOR), ""));
        }
    }

    @Override
    public void saveState(IMemento memento) {
        Address place = page.place().filter(address -> !address.isSearch()).orElse(first);
        memento.putString(PAGE, place.path());
        memento.putString(ANCHOR, place.anchor());
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        createBar(parent);
        page = new PageText(parent, this::follow);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(page.widget());

        Action copy = Actions.of("Copy", "copy", page.widget()::copy);
        MenuManager menu = new MenuManager();
        Stream.of(copy, back, forward).forEach(menu::add);
        menu.addMenuListener(manager -> copy.setEnabled(page.widget().isTextSelected()));
        page.widget().setMenu(menu.createContextMenu(page.widget()));

        IHandlerService handlers = getSite().getService(IHandlerService.class);
        Map.of(
                        IWorkbenchCommandConstants.NAVIGATE_BACKWARD_HISTORY, back,
                        IWorkbenchCommandConstants.NAVIGATE_FORWARD_HISTORY, forward,
                        IWorkbenchCommandConstants.EDIT_FIND_AND_REPLACE,
                                Actions.of("Find", "manual", this::startSearch))
                .forEach((command, action) -> handlers.activateHandler(command, new ActionHandler(action)));
        back.setEnabled(false);
        forward.setEnabled(false);
        // A page that an older version had open may be gone.
        go(any -> Manual.resource(first.path()).isPresent() ? first : Address.CONTENTS);
    }

    private void createBar(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(bar);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 3).applyTo(bar);
        ToolBarManager tools = new ToolBarManager(SWT.FLAT);
        Stream.of(back, forward, Actions.of("Contents", "manual-contents", () -> go(any -> Address.CONTENTS)))
                .forEach(tools::add);
        tools.createControl(bar);
        query = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        query.setMessage("Search the manual");
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .align(SWT.FILL, SWT.CENTER)
                .applyTo(query);
        query.addListener(SWT.Modify, event -> search());
        query.addListener(SWT.DefaultSelection, event -> {
            if (event.detail != SWT.ICON_CANCEL) {
                takeBestHit();
            }
        });
    }

    @Override
    public void setFocus() {
        page.widget().setFocus();
    }

    /** The target is worked out off the UI thread. */
    public void go(Function<Manual, Address> target) {
        request(new Request(target, this::remember), 0);
    }

    public void startSearch() {
        query.setFocus();
        query.selectAll();
    }

    private void search() {
        Address results = Address.ofSearch(query.getText());
        if (!results.query().isEmpty()) {
            request(new Request(any -> results, this::remember), PAUSE_IN_TYPING);
        } else if (page.place().filter(Address::isSearch).isPresent()) {
            step(behind, ahead);
        } else if (page.place().isPresent()) {
            Address place = page.place().get();
            go(any -> Address.of(place.path()).at(place.anchor()));
        }
    }

    /** Enter shows the results, and once they show, opens the first. */
    private void takeBestHit() {
        Address results = Address.ofSearch(query.getText());
        if (page.place().map(place -> place.at("")).equals(Optional.of(results))) {
            page.links().findFirst().ifPresent(this::follow);
            setFocus();
        } else {
            search();
        }
    }

    private void follow(Link link) {
        if (link instanceof Link.Inner inner) {
            go(any -> inner.address());
        } else {
            new Errands(getViewSite()).run(link);
        }
    }

    /** A search takes one place in the history, however many keys it took. */
    private void remember(Address next) {
        page.place()
                .filter(left -> !(left.isSearch() && next.isSearch())
                        && !(left.path().equals(next.path()) && left.anchor().equals(next.anchor())))
                .ifPresent(left -> {
                    behind.push(left);
                    ahead.clear();
                });
    }

    private void step(Deque<Address> from, Deque<Address> to) {
        Address target = from.peek();
        if (target != null) {
            request(
                    new Request(any -> target, next -> {
                        from.pop();
                        page.place().ifPresent(to::push);
                    }),
                    0);
        }
    }

    private void request(Request request, int delay) {
        wanted = request;
        reader.schedule(delay);
    }

    private void read() throws CoreException {
        Request request = wanted;
        if (request == null) {
            return;
        }
        try {
            if (manual == null) {
                manual = new Manual();
            }
            PageText.Loaded loaded = load(request.target().apply(manual));
            GreedyPlugin.later(() -> arrive(request, loaded));
        } catch (IOException problem) {
            throw new CoreException(Status.error("The manual cannot be read: " + problem.getMessage(), problem));
        }
    }

    private PageText.Loaded load(Address address) throws IOException {
        Page found = manual.pageAt(address);
        Map<String, ImageData> pictures = new HashMap<>();
        for (Block.Picture picture : found.all(Block.Picture.class).toList()) {
            try (InputStream in = Manual.open(picture.path())) {
                pictures.put(picture.path(), new ImageData(in));
            }
        }
        return new PageText.Loaded(address, found, pictures);
    }

    private void arrive(Request request, PageText.Loaded loaded) {
        if (request == wanted && !page.widget().isDisposed()) {
            wanted = null;
            request.arrival().accept(loaded.address());
            page.show(loaded);
            back.setEnabled(!behind.isEmpty());
            forward.setEnabled(!ahead.isEmpty());
        }
    }
}
