package org.greedy.dsl.ui.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Shape;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ui.Palette;

/** The canvas of the table view: it scrolls, zooms and selects. It draws only what a scene already holds. */
public final class Grid {
    private static final double ZOOM_STEP = 1.5;

    private final Canvas canvas;
    private final Viewport view = new Viewport();
    private final Map<Integer, Font> fonts = new HashMap<>();
    private final Runnable changed;
    private final Consumer<Spot> picked;
    private Layers layers = Layers.of(Scene.EMPTY);
    private Optional<Spot> anchor = Optional.empty();
    private Optional<Spot> cursor = Optional.empty();
    private Optional<Spot> pointed = Optional.empty();

    /**
     * @param changed hears when the selection or the part in view has changed
     * @param picked hears of Enter on a cell, and of a click during a game
     */
    Grid(Composite parent, Runnable changed, Consumer<Spot> picked) {
        this.changed = changed;
        this.picked = picked;
        canvas = new Canvas(parent, SWT.H_SCROLL | SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> update());
        canvas.addListener(SWT.Dispose, event -> fonts.values().forEach(Font::dispose));
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::drag);
        canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
        canvas.addListener(SWT.KeyDown, this::key);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        for (ScrollBar bar : List.of(canvas.getHorizontalBar(), canvas.getVerticalBar())) {
            bar.addListener(SWT.Selection, event -> {
                view.scrollTo(
                        canvas.getHorizontalBar().getSelection(),
                        canvas.getVerticalBar().getSelection());
                canvas.redraw();
                changed.run();
            });
        }
    }

    public Canvas canvas() {
        return canvas;
    }

    public Scene scene() {
        return layers.scene();
    }

    public Area visible() {
        return view.visible();
    }

    /** In the pixels of the canvas. */
    public Point centreOf(Spot spot) {
        int half = (int) view.cell() / 2;
        return new Point(margin().x + view.xOf(spot.column()) + half, margin().y + view.yOf(spot.row()) + half);
    }

    /** The cell that is explained; none while a larger area is selected. */
    Optional<Spot> selectedCell() {
        return cursor.filter(spot -> anchor.equals(cursor));
    }

    Optional<Area> selection() {
        return cursor.map(spot -> Area.spanning(anchor.orElseThrow(), spot));
    }

    void show(Scene scene) {
        Scene before = scene();
        layers = Layers.of(scene);
        view.setGrid(scene.shape().rows(), scene.shape().columns());
        if (!scene.shape()
                        .title()
                        .replaceFirst("\\(.*", "")
                        .equals(before.shape().title().replaceFirst("\\(.*", ""))
                || scene.shape().isScatter() != before.shape().isScatter()) {
            view.zoom(scene.shape().isScatter() ? GridPainter.DETAILED : Viewport.NUMBERS, 0, 0);
            view.scrollTo(0, 0);
            anchor = cursor = Optional.empty();
        }
        if (!scene.counterexample().equals(before.counterexample())) {
            scene.counterexample().forEach(view::reveal);
        }
        if (!Stream.concat(anchor.stream(), cursor.stream()).allMatch(scene.shape()::contains)) {
            anchor = cursor = Optional.empty();
        }
        update();
    }

    /** Frames a cell that the explanation names. */
    void point(Optional<Spot> spot) {
        pointed = spot;
        spot.ifPresent(view::reveal);
        update();
    }

    /** Selects a cell, in the middle of the view. */
    void goTo(Spot spot) {
        view.place(spot, 0.5);
        select(spot, spot);
    }

    /** Scrolls a cell to some share of the width and the height. */
    void place(Spot spot, double share) {
        view.place(spot, share);
        update();
    }

    /** The keys go on from where a game stands, if they are in use. */
    void follow(Spot spot) {
        anchor = cursor = cursor.map(any -> spot);
        pointed = Optional.empty();
    }

    private void select(Spot from, Spot to) {
        anchor = Optional.of(from);
        cursor = Optional.of(to);
        pointed = Optional.empty();
        view.reveal(to);
        update();
    }

    /** By some steps, around the selection if there is one. */
    void zoom(int steps) {
        Point centre = cursor.map(spot -> new Point(view.xOf(spot.column()), view.yOf(spot.row())))
                .orElse(new Point(0, 0));
        zoomTo(view.cell() * Math.pow(ZOOM_STEP, steps), centre);
    }

    void zoomToWhole() {
        zoomTo(0, new Point(0, 0));
    }

    void zoomToNumbers() {
        zoomTo(Viewport.NUMBERS, new Point(0, 0));
        cursor.ifPresent(spot -> select(anchor.orElseThrow(), spot));
    }

    private void zoomTo(double size, Point around) {
        view.zoom(size, around.x, around.y);
        update();
    }

    private Point margin() {
        int unit = canvas.getDisplay().getDPI().y;
        return new Point(unit * 7 / 16, unit * 3 / 16);
    }

    private void update() {
        Rectangle room = canvas.getClientArea();
        Optional<Spot> inView = cursor.filter(visible()::contains);
        view.setSize(room.width - margin().x, room.height - margin().y);
        inView.filter(spot -> !visible().contains(spot)).ifPresent(view::reveal);
        int step = (int) Math.max(view.cell(), Viewport.NUMBERS);
        canvas.getHorizontalBar()
                .setValues(view.origin().x, 0, Math.max(1, view.extent().x), view.width(), step, view.width());
        canvas.getVerticalBar()
                .setValues(view.origin().y, 0, Math.max(1, view.extent().y), view.height(), step, view.height());
        canvas.redraw();
        changed.run();
    }

    private void paint(GC gc) {
        int background = Palette.behind(canvas.getParent()).pick(0xFFFFFF, 0x1E1F22);
        new GridPainter(gc, layers, view, margin(), this::fontOf, background).paint(selection(), pointed);
    }

    private Font fontOf(int size) {
        return fonts.computeIfAbsent(
                size,
                any -> FontDescriptor.createFrom(JFaceResources.getDialogFont())
                        .setHeight(size)
                        .createFont(canvas.getDisplay()));
    }

    private Optional<Spot> spotAt(Event event) {
        return Optional.of(new Spot(view.rowAt(event.y - margin().y), view.columnAt(event.x - margin().x)))
                .filter(scene().shape()::contains);
    }

    /** A second click on the selected cell lets it go. */
    private void press(Event event) {
        canvas.setFocus();
        Optional<Spot> spot = spotAt(event);
        if (event.button != 1) {
            return;
        }
        if (scene().turn().isPresent()) {
            clear();
            spot.filter(any -> event.count < 2).ifPresent(picked);
        } else if (spot.isEmpty() || spot.equals(selectedCell())) {
            clear();
        } else {
            select((event.stateMask & SWT.SHIFT) != 0 ? anchor.orElse(spot.get()) : spot.get(), spot.get());
        }
    }

    void clear() {
        anchor = cursor = pointed = Optional.empty();
        update();
    }

    private void drag(Event event) {
        if ((event.stateMask & SWT.BUTTON1) != 0 && anchor.isPresent()) {
            spotAt(event).ifPresent(spot -> select(anchor.get(), spot));
        }
    }

    private void wheel(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0) {
            event.doit = false;
            zoomTo(
                    view.cell() * Math.pow(ZOOM_STEP, Integer.signum(event.count)),
                    new Point(event.x - margin().x, event.y - margin().y));
        }
    }

    private void key(Event event) {
        int page = Math.max(1, visible().rows() - 1);
        switch (event.keyCode) {
            case SWT.ARROW_UP -> move(-1, 0, event);
            case SWT.ARROW_DOWN -> move(1, 0, event);
            case SWT.ARROW_LEFT -> move(0, -1, event);
            case SWT.ARROW_RIGHT -> move(0, 1, event);
            case SWT.PAGE_UP -> move(-page, 0, event);
            case SWT.PAGE_DOWN -> move(page, 0, event);
            case SWT.HOME -> move(-Spot.SIDE, -Spot.SIDE, event);
            case SWT.END -> move(Spot.SIDE, Spot.SIDE, event);
            case SWT.ESC -> clear();
            case SWT.CR, SWT.KEYPAD_CR -> selectedCell().ifPresent(picked);
            default -> {
                if ("+=-".indexOf(event.character) >= 0) {
                    zoom(event.character == '-' ? -1 : 1);
                }
            }
        }
    }

    private void move(int down, int across, Event event) {
        Shape shape = scene().shape();
        Spot from = cursor.orElse(new Spot(visible().top(), visible().left()));
        Spot to = new Spot(
                Math.max(0, Math.min(shape.rows() - 1, from.row() + down)),
                Math.max(0, Math.min(shape.columns() - 1, from.column() + across)));
        if (shape.contains(to)) {
            select((event.stateMask & SWT.SHIFT) != 0 ? anchor.orElse(from) : to, to);
        }
    }
}
