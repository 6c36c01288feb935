package org.greedy.runtime.internal.plots;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.greedy.runtime.internal.plots.Canvas.Anchor;

/** An automaton as numbered circles and labelled arrows. State 0 starts, and an accepting state has two rings. */
public final class StateDiagram {
    private static final double RADIUS = 12;
    private static final double FONT = 8;
    private static final double LINE = 9.5;
    private static final double LOOP = 15;
    private static final double HEAD = 5;
    private static final double MARGIN = 8;
    private static final double START = 16;
    private static final double LEAST_WIDTH = 240;

    /** All transitions from one state to another, with the lines of their label. */
    public record Arrow(int from, int to, List<String> label) {}

    private final List<Boolean> accepting;
    private final List<Arrow> loops;
    private final List<Spot> states;
    private final Layering layering;
    private final List<String> title;
    private final List<String> key;
    private final double width;

    /** The title stands above the diagram, and the key below it. */
    public StateDiagram(List<Boolean> accepting, List<Arrow> arrows, String title, String key) {
        this.accepting = accepting;
        loops = arrows.stream().filter(arrow -> arrow.from == arrow.to).toList();
        states = IntStream.range(0, accepting.size()).mapToObj(this::roomFor).toList();
        layering = new Layering(
                states,
                arrows.stream().filter(arrow -> arrow.from != arrow.to).toList(),
                arrow -> new Spot(widthOf(arrow), LINE * arrow.label.size() + 6, 5));
        Rectangle2D box = layering.box();
        width = Math.ceil(Math.max(LEAST_WIDTH, START + box.getWidth()) + 2 * MARGIN);
        this.title = Frame.lines(title, width - 2 * MARGIN, Frame.FONT + 1);
        this.key = Frame.lines(key, width - 2 * MARGIN, FONT);
        double right = (width + START) / 2 - box.getCenterX();
        double down = MARGIN + Frame.LINE * this.title.size() - box.getY();
        layering.spots().forEach(spot -> {
            spot.x += right;
            spot.y += down;
        });
    }

    private Spot roomFor(int state) {
        double side = RADIUS + 6;
        return loops.stream()
                .filter(loop -> loop.from == state)
                .map(loop ->
                        new Spot(Math.max(2 * RADIUS, widthOf(loop)), side + LOOP + LINE * loop.label.size(), side))
                .findFirst()
                .orElse(new Spot(2 * RADIUS, side, side));
    }

    /** Brackets and commas are far narrower than the digits that the estimate is for. */
    private static double widthOf(Arrow arrow) {
        return arrow.label.stream()
                .mapToDouble(line -> 0.8 * Canvas.widthOf(line, FONT) + 2)
                .max()
                .orElse(0);
    }

    double width() {
        return width;
    }

    double height() {
        return Math.ceil(3 * MARGIN + Frame.LINE * title.size() + layering.box().getHeight() + LINE * key.size());
    }

    void draw(Canvas canvas) {
        canvas.fill(new Rectangle2D.Double(0, 0, width, height()), Colours.PAPER);
        for (int i = 0; i < title.size(); i++) {
            double y = MARGIN + Frame.LINE * (i + 0.4);
            canvas.text(title.get(i), width / 2, y, Anchor.MIDDLE, Frame.FONT + 1, Colours.INK);
        }
        for (int state = 0; state < states.size(); state++) {
            Spot spot = states.get(state);
            stroke(canvas, circle(spot, RADIUS));
            if (accepting.get(state)) {
                stroke(canvas, circle(spot, RADIUS - 2.5));
            }
            Frame.write(canvas, Integer.toString(state), spot.x, spot.y, Anchor.MIDDLE);
        }
        Spot start = states.get(0);
        Path2D entry = pathFrom(around(start, Math.PI, RADIUS + START));
        entry.lineTo(start.x - RADIUS - HEAD, start.y);
        drawArrow(canvas, entry, start, Math.PI);
        loops.forEach(loop -> drawLoop(canvas, loop));
        layering.routes().forEach((arrow, route) -> drawRoute(canvas, arrow, route));
        write(canvas, key, width / 2, height() - MARGIN);
    }

    private void drawLoop(Canvas canvas, Arrow loop) {
        Spot spot = states.get(loop.from);
        double out = Math.toRadians(-112);
        double in = Math.toRadians(-68);
        Path2D path = pathFrom(around(spot, out, RADIUS));
        double bulge = RADIUS + 1.4 * LOOP;
        curve(path, around(spot, out, bulge), around(spot, in, bulge), around(spot, in, RADIUS + HEAD));
        drawArrow(canvas, path, spot, in);
        write(canvas, loop.label, spot.x, spot.y - RADIUS - LOOP - 1);
    }

    /** An arrow climbs only between two columns. */
    private static void drawRoute(Canvas canvas, Arrow arrow, List<Spot> route) {
        Spot tail = route.get(0);
        Spot head = route.get(route.size() - 1);
        double out = angleTo(tail, route.get(1));
        double in = angleTo(head, route.get(route.size() - 2));
        double sign = Math.signum(head.x - tail.x);
        Path2D path = pathFrom(around(tail, out, RADIUS));
        Point2D leaving = around(tail, out, tail.reach + 10);
        for (int i = 1; i < route.size() - 1; i++) {
            Spot spot = route.get(i);
            Point2D entry = new Point2D.Double(spot.x - sign * spot.reach, spot.y);
            curve(path, leaving, between(spot, route.get(i - 1)), entry);
            path.lineTo(spot.x + sign * spot.reach, spot.y);
            leaving = between(spot, route.get(i + 1));
        }
        curve(path, leaving, around(head, in, head.reach + HEAD + 7), around(head, in, RADIUS + HEAD));
        drawArrow(canvas, path, head, in);
        write(canvas, arrow.label, route.get(1).x, route.get(1).y - 1.5);
    }

    /** At the height of a spot, in the middle of the gap towards its neighbour. */
    private static Point2D between(Spot spot, Spot neighbour) {
        double sign = Math.signum(neighbour.x - spot.x);
        return new Point2D.Double((spot.x + neighbour.x + sign * (spot.reach - neighbour.reach)) / 2, spot.y);
    }

    /** Where an arrow meets a state. The arrows of one side fan out in their order, and keep clear of a loop. */
    private static double angleTo(Spot state, Spot next) {
        boolean isRight = next.x > state.x;
        List<Spot> side = new ArrayList<>(isRight ? state.right : state.left);
        side.sort((one, other) -> one.row - other.row);
        double widest = Math.toRadians(50);
        double spacing = Math.min(Math.toRadians(24), 2 * widest / side.size());
        double angle = -widest - spacing;
        for (int i = 0; i <= side.indexOf(next); i++) {
            double direct = StrictMath.atan2(side.get(i).y - state.y, Math.abs(next.x - state.x) - next.reach);
            angle = Math.min(Math.max(direct, angle + spacing), widest - spacing * (side.size() - 1 - i));
        }
        return isRight ? angle : Math.PI - angle;
    }

    /** The path ends where the head begins, which points at the centre of the state. */
    private static void drawArrow(Canvas canvas, Path2D path, Spot target, double angle) {
        stroke(canvas, path);
        Path2D head = pathFrom(new Point2D.Double(RADIUS + HEAD, 0));
        head.lineTo(RADIUS + 1, 0);
        head.lineTo(RADIUS + HEAD, 1.3);
        head.lineTo(RADIUS + HEAD, -1.3);
        head.lineTo(RADIUS + 1, 0);
        head.transform(AffineTransform.getRotateInstance(angle));
        head.transform(AffineTransform.getTranslateInstance(target.x, target.y));
        canvas.stroke(head, Colours.INK, 1.3);
    }

    /** The lines end at the given height. */
    private static void write(Canvas canvas, List<String> lines, double x, double bottom) {
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(lines.get(i), x, bottom - LINE * (lines.size() - i - 0.5), Anchor.MIDDLE, FONT, Colours.INK);
        }
    }

    private static void stroke(Canvas canvas, Shape shape) {
        Path2D straight = new Path2D.Double();
        straight.append(shape.getPathIterator(null, 0.04), false);
        canvas.stroke(straight, Colours.INK, Frame.PEN);
    }

    private static Shape circle(Spot spot, double radius) {
        return new Ellipse2D.Double(spot.x - radius, spot.y - radius, 2 * radius, 2 * radius);
    }

    private static Point2D around(Spot spot, double angle, double distance) {
        return new Point2D.Double(spot.x + distance * StrictMath.cos(angle), spot.y + distance * StrictMath.sin(angle));
    }

    private static Path2D pathFrom(Point2D point) {
        Path2D path = new Path2D.Double();
        path.moveTo(point.getX(), point.getY());
        return path;
    }

    private static void curve(Path2D path, Point2D first, Point2D second, Point2D end) {
        path.curveTo(first.getX(), first.getY(), second.getX(), second.getY(), end.getX(), end.getY());
    }
}
