package org.greedy.dsl.ui.table;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.ViewPart;
import org.greedy.dsl.ide.explorer.Explorer;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.explorer.ViewOptions;
import org.greedy.dsl.ide.positions.Tour;
import org.greedy.dsl.ui.Actions;
import org.greedy.dsl.ui.GreedyPlugin;

/** Shows the algebra or the game under the caret. The explorer computes; this only joins it to the widgets. */
public final class TableView extends ViewPart implements Explorer.Listener {
    public static final String ID = GreedyPlugin.ID + ".table";
    /** The key under which a widget of the view has its name. */
    public static final String NAME = "name";

    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;

    private final Explorer explorer = new Explorer(this);
    private final AtomicReference<Scene> news = new AtomicReference<>();
    private volatile long reported;
    private SashForm sash;
    private Controls controls;
    private Grid grid;
    private Strip strip;
    private Reasons reasons;
    private PlayPanel play;
    private PositionPanel positions;
    private List<Action> tableActions;
    private boolean isOnPositions;
    private Navigator navigator;
    private final StackLayout below = new StackLayout();
    private Elbowroom elbowroom;
    private Follower follower;
    private Exporter exporter;

    @Override
    public void createPartControl(Composite parent) {
        sash = new SashForm(parent, SWT.VERTICAL);
        Composite top = new Composite(sash, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, 0)
                .extendedMargins(0, 0, 0, 4)
                .applyTo(top);
        controls = new Controls(top, () -> {
            sendOptions();
            follower.soon();
        });
        grid = new Grid(top, this::sendOptions, this::pick);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(grid.canvas());
        navigator = new Navigator(grid, controls);
        strip = new Strip(top, explorer, navigator::nextDifference);
        positions = new PositionPanel(top, explorer);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(positions.control());
        include(positions.control(), false);
        Composite bottom = new Composite(sash, SWT.NONE);
        bottom.setLayout(below);
        reasons = new Reasons(bottom, grid::point);
        play = new PlayPanel(bottom, explorer.opponent(), grid::point);
        controls.onPlay(this::switchPlay);
        sash.setMaximizedControl(top);
        elbowroom = new Elbowroom(getSite().getPage(), sash);
        follower = new Follower(getSite().getPage(), sash, controls, explorer, this::isPlaying);
        exporter = new Exporter(grid, explorer, getViewSite().getActionBars().getStatusLineManager());
        addActions();
        addKeys();
    }

    private void addActions() {
        Action pin = new Action("Keep This Table", IAction.AS_CHECK_BOX) {
            @Override
            public void run() {
                follower.setPinned(isChecked());
            }
        };
        pin.setImageDescriptor(GreedyPlugin.icon("pin"));
        Action copy = Actions.of("Copy", "copy", exporter::copy);
        tableActions = List.of(
                Actions.of("Zoom In", "zoom-in", () -> grid.zoom(1)),
                Actions.of("Zoom Out", "zoom-out", () -> grid.zoom(-1)),
                Actions.of("Whole Pattern", "whole", grid::zoomToWhole),
                Actions.of("Numbers", "numbers", grid::zoomToNumbers),
                copy,
                Actions.of(
                        "Export...",
                        "export",
                        () -> exporter.ask(
                                follower.file().map(file -> file.model().file().getParent()))));
        List<Action> actions =
                Stream.concat(tableActions.stream(), Stream.of(pin)).toList();
        IActionBars bars = getViewSite().getActionBars();
        MenuManager menu = new MenuManager();
        for (Action action : positions.actions()) {
            ActionContributionItem item = new ActionContributionItem(action);
            item.setVisible(false);
            bars.getToolBarManager().add(item);
        }
        actions.forEach(bars.getToolBarManager()::add);
        actions.forEach(menu::add);
        grid.canvas().setMenu(menu.createContextMenu(grid.canvas()));
        // The fields keep their own copying.
        Consumer<Action> bind = handler -> {
            bars.setGlobalActionHandler(ActionFactory.COPY.getId(), handler);
            bars.updateActionBars();
        };
        grid.canvas().addListener(SWT.FocusIn, event -> bind.accept(copy));
        grid.canvas().addListener(SWT.FocusOut, event -> bind.accept(null));
    }

    private void addKeys() {
        getSite().getService(IContextService.class).activateContext(ID);
        getSite()
                .getService(IHandlerService.class)
                .activateHandler(
                        ID + ".goTo", new ActionHandler(Actions.of("Go to Cell", "numbers", controls::focusGoTo)));
        getViewSite()
                .getActionBars()
                .setGlobalActionHandler(ActionFactory.UNDO.getId(), Actions.of("Undo Move", "undo", this::undo));
    }

    private void undo() {
        if (isOnPositions) {
            explorer.order(Tour::back);
        } else {
            explorer.opponent().undo();
        }
    }

    private boolean isPlaying() {
        return controls.isPlaying() || positions.isPlaying();
    }

    private static void include(Control control, boolean isIncluded) {
        ((GridData) control.getLayoutData()).exclude = !isIncluded;
        control.setVisible(isIncluded);
    }

    /** The panel of a game on any positions takes the place of the grid, and of all that belongs to it. */
    private void turnToPositions(boolean isOn) {
        isOnPositions = isOn;
        include(positions.control(), isOn);
        Stream.concat(Stream.of(grid.canvas()), strip.controls()).forEach(control -> include(control, !isOn));
        IActionBars bars = getViewSite().getActionBars();
        for (IContributionItem item : bars.getToolBarManager().getItems()) {
            if (item instanceof ActionContributionItem button) {
                item.setVisible(!(isOn ? tableActions : positions.actions()).contains(button.getAction()));
            }
        }
        bars.getToolBarManager().update(true);
        bars.updateActionBars();
        grid.clear();
        controls.setPlaying(false);
    }

    private void switchPlay() {
        if (controls.isPlaying()) {
            explorer.opponent().open();
            grid.selectedCell().ifPresent(explorer.opponent()::pick);
        } else {
            explorer.opponent().close();
        }
        grid.clear();
        follower.soon();
    }

    private void pick(Spot spot) {
        if (!grid.scene().shape().isGame() || grid.scene().state() == Scene.State.STALE) {
            return;
        }
        if (!controls.isPlaying()) {
            controls.setPlaying(true);
            explorer.opponent().open();
            sendOptions();
        }
        explorer.opponent().pick(spot);
    }

    public Grid grid() {
        return grid;
    }

    public Exporter exporter() {
        return exporter;
    }

    private void sendOptions() {
        explorer.setOptions(new ViewOptions(
                grid.visible().bottom(),
                grid.visible().right(),
                grid.selectedCell().filter(any -> !controls.isPlaying()),
                controls.value(),
                controls.transversal(),
                controls.subquasigroup(),
                controls.wantsMate()));
    }

    @Override
    public void show(Scene scene) {
        if (news.getAndSet(scene) == null) {
            whileOpen(() -> draw(news.getAndSet(null)));
        }
    }

    private void draw(Scene scene) {
        boolean isStale = scene.state() == Scene.State.STALE;
        if (scene.outlook().isPresent() != isOnPositions) {
            turnToPositions(!isOnPositions);
        }
        boolean wasPlaying = positions.isPlaying();
        positions.show(scene);
        if (wasPlaying && !positions.isPlaying()) {
            follower.soon();
        }
        controls.show(scene);
        strip.show(scene);
        reasons.show(scene.explanation().filter(any -> !isStale));
        grid.show(scene);
        scene.turn().ifPresent(turn -> play.show(turn, isStale));
        elbowroom.setPlaying(controls.isPlaying() && scene.turn().isPresent() || positions.isPlaying());
        // The panel below takes its room from the grid only during a game, or while something is selected.
        if (controls.isPlaying() && scene.turn().isPresent()) {
            showBelow(play.control(), 38);
        } else if (scene.explanation().isPresent()) {
            showBelow(reasons.control(), 26);
        } else if (grid.selection().isEmpty() || below.topControl == play.control()) {
            sash.setMaximizedControl(grid.canvas().getParent());
        }
        navigator.show(scene);
    }

    private void showBelow(Control panel, int percent) {
        if (below.topControl != panel) {
            below.topControl = panel;
            sash.setWeights(100 - percent, percent);
            panel.getParent().layout();
        }
        sash.setMaximizedControl(null);
    }

    @Override
    public void report(String task, long done, long total) {
        if (System.nanoTime() - reported > NANOS_BETWEEN_REPORTS) {
            reported = System.nanoTime();
            whileOpen(() -> {
                strip.progress(task, done, total);
                positions.progress(task, done, total);
            });
        }
    }

    private void whileOpen(Runnable work) {
        GreedyPlugin.later(() -> {
            if (!grid.canvas().isDisposed()) {
                work.run();
            }
        });
    }

    @Override
    public void failed(Throwable fault) {
        GreedyPlugin.log(fault);
    }

    @Override
    public void setFocus() {
        if (isOnPositions) {
            positions.setFocus();
        } else {
            grid.canvas().setFocus();
        }
    }

    @Override
    public void dispose() {
        explorer.close();
        super.dispose();
    }
}
