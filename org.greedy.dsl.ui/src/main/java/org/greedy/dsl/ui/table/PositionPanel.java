package org.greedy.dsl.ui.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.greedy.dsl.ide.explorer.Explorer;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.positions.Outlook;
import org.greedy.dsl.ide.positions.Seat;
import org.greedy.dsl.ide.positions.Sketch;
import org.greedy.dsl.ide.positions.Tour;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.Actions;

/** A game on any positions, in place of the grid: where it starts, the position in hand, and its options. */
final class PositionPanel {
    private static final int PICTURE_WIDTH = 130;
    private static final int PICTURE_HEIGHT = 56;
    private static final int MARGIN = 8;

    /** The tip of the picture has more. */
    private static final int LONGEST_HEADING = 40;

    private final Composite panel;
    private final Combo start;
    private final Combo seat;
    private final Action back;
    private final Action hint;
    private final Action restart;
    private final Canvas picture;
    private final Remark remark;
    private final OptionList options;
    private final Link status;
    private Optional<Outlook> shown = Optional.empty();
    private boolean isWorking;

    PositionPanel(Composite parent, Explorer explorer) {
        panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(panel);
        Composite bar = row(2, 6);
        start = new Combo(bar, SWT.DROP_DOWN);
        start.setData(TableView.NAME, "Position");
        start.setToolTipText("Where to start: any expression, or a position from the file. Enter goes there.");
        Runnable starter = () -> {
            String expression = start.getText();
            explorer.order(tour -> tour.start(expression));
        };
        start.addListener(SWT.DefaultSelection, event -> starter.run());
        start.addListener(SWT.Selection, event -> starter.run());
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(start);
        seat = new Combo(bar, SWT.READ_ONLY);
        seat.setData(TableView.NAME, "Seat");
        seat.setToolTipText("Plays against Greedy from the position in hand");
        seat.addListener(SWT.Selection, event -> {
            int index = seat.getSelectionIndex() - 1;
            Optional<Seat> taken =
                    shown.filter(any -> index >= 0).map(now -> now.seats().get(index));
            explorer.order(tour -> tour.sit(taken));
        });
        back = Actions.of("Back", "undo", () -> explorer.order(Tour::back));
        restart = Actions.of("Back to the Start", "restart", starter);
        hint = Actions.of("Show the Values", "hint", () -> explorer.order(Tour::hint));
        Composite heading = row(2, 0);
        picture = new Canvas(heading, SWT.NONE);
        picture.addPaintListener(event -> paint(event.gc));
        GridDataFactory.swtDefaults().hint(0, 0).applyTo(picture);
        remark = new Remark(heading, "Standing");
        options = new OptionList(
                panel, entry -> explorer.order(tour -> tour.choose(entry)), () -> explorer.order(Tour::back));
        status = new Link(panel, SWT.WRAP);
        status.setData(TableView.NAME, "Work");
        status.addListener(SWT.Selection, event -> {
            if (event.text.equals("Stop")) {
                explorer.stop();
            } else {
                explorer.goOn();
            }
        });
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(MARGIN, 0)
                .hint(1, SWT.DEFAULT)
                .applyTo(status);
    }

    private Composite row(int columns, int margin) {
        Composite row = new Composite(panel, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .spacing(3, 0)
                .margins(margin, 2)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(row);
        return row;
    }

    Control control() {
        return panel;
    }

    /** For the view's toolbar, which leaves the width of the panel to the position. */
    List<Action> actions() {
        return List.of(back, restart, hint);
    }

    void setFocus() {
        options.control().setFocus();
    }

    boolean isPlaying() {
        return shown.flatMap(Outlook::seat).isPresent();
    }

    private Sketch sketch() {
        return shown.flatMap(Outlook::here).map(Outlook.Entry::sketch).orElse(Sketch.NONE);
    }

    private int tile() {
        return Sketches.tileFor(sketch(), PICTURE_WIDTH, PICTURE_HEIGHT);
    }

    private void paint(GC gc) {
        Rectangle room = picture.getClientArea();
        room.x += MARGIN;
        Sketches.paint(gc, sketch(), tile(), room, picture.getBackground());
    }

    /** A scene without an outlook is not for this panel, which then forgets its game. */
    void show(Scene scene) {
        Optional<Outlook> before = shown;
        shown = scene.outlook();
        isWorking = shown.isPresent() && scene.state() == Scene.State.WORKING;
        shown.ifPresent(outlook -> {
            boolean isStale = scene.state() == Scene.State.STALE;
            showBar(outlook, before);
            showHeading(outlook);
            options.show(outlook.entries());
            Stream.of(start.getParent(), options.control()).forEach(control -> control.setEnabled(!isStale));
            say(statusOf(scene, outlook));
        });
    }

    /** What the user is typing stays, until the tour has another start. */
    private void showBar(Outlook outlook, Optional<Outlook> before) {
        boolean hasStart =
                before.filter(last -> last.start().equals(outlook.start())).isPresent();
        String text = hasStart ? start.getText() : outlook.start();
        if (!List.of(start.getItems()).equals(outlook.starts())) {
            start.setItems(outlook.starts().toArray(String[]::new));
        }
        if (!start.getText().equals(text)) {
            start.setText(text);
        }
        if (before.filter(last -> last.seats().equals(outlook.seats())).isEmpty()) {
            seat.setItems(
                    Stream.concat(Stream.of("Explore"), outlook.seats().stream().map(Seat::toString))
                            .toArray(String[]::new));
        }
        seat.select(outlook.seat().map(outlook.seats()::indexOf).orElse(-1) + 1);
        back.setEnabled(outlook.canGoBack());
        hint.setEnabled(isPlaying() && outlook.state() == Outlook.State.READY);
    }

    private void showHeading(Outlook outlook) {
        String position = outlook.here().map(Outlook.Entry::text).orElse("");
        Optional<Outcome.State> tone =
                switch (outlook.state()) {
                    case WON -> Optional.of(Outcome.State.HOLDS);
                    case LOST -> Optional.of(Outcome.State.FAILS);
                    default -> Optional.empty();
                };
        remark.say(
                new Remark.Line(
                        position.replaceFirst("(?s)(?<=^.{" + LONGEST_HEADING + "}).{4,}", "…"),
                        Optional.empty(),
                        SWT.BOLD),
                new Remark.Line(outlook.words().message(), tone, SWT.NORMAL),
                Remark.Line.of(outlook.words().complaint(), Outcome.State.ERROR),
                Remark.Line.of(outlook.words().notice(), Outcome.State.UNDECIDED));
        picture.setToolTipText(position.replace("&", "&&"));
        GridDataFactory.swtDefaults()
                .hint(sketch().tiles().isEmpty() ? 0 : MARGIN + tile() * sketch().columns(), tile() * sketch().rows())
                .applyTo(picture);
        picture.redraw();
    }

    private String statusOf(Scene scene, Outlook outlook) {
        return switch (scene.state()) {
            case WORKING -> Strip.working("computing", 0, 0);
            case STALE -> "Not up to date: " + Strip.plain(scene.note());
            case STOPPED ->
                "<a>Go on</a> without limits" + (outlook.entries().isEmpty() ? "." : ", or take an option.");
            case DONE ->
                outlook.entries().isEmpty()
                        ? ""
                        : isPlaying() ? "Double-click a move to make it." : "★ wins. Double-click a row to go there.";
        };
    }

    void progress(String task, long done, long total) {
        if (isWorking) {
            say(Strip.working(task, done, total));
        }
    }

    private void say(String words) {
        status.setText(words);
        panel.layout(true, true);
    }
}
