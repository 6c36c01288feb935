package org.greedy.runtime.internal.plots;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.greedy.runtime.internal.formats.Markup;
import org.greedy.runtime.internal.plots.Canvas.Anchor;

/** The box that holds the data, and the title, ticks and names of the axes around it. */
final class Frame {
    static final double FONT = 10;
    static final double LINE = 14;
    static final double TICK = 3;
    static final double PEN = 0.6;
    private static final double EDGE = 6;
    private static final int MOST_LINES = 4;

    private final Side across;
    private final Side upright;
    private final boolean isTable;
    private final List<String> title;
    private final List<String> acrossName;
    private final List<String> uprightName;
    private final Rectangle2D box;
    private final double width;
    private final double height;

    /** An axis as it is laid out. */
    record Side(Axis axis, double length, List<Axis.Tick> ticks) {
        static Side across(Axis axis, double length, double least) {
            return new Side(axis, length, axis.ticks(length, text -> Math.max(least, Canvas.widthOf(text, FONT) + 5)));
        }

        static Side upright(Axis axis, double length, double least) {
            return new Side(axis, length, axis.ticks(length, text -> least));
        }

        double widest() {
            return ticks.stream()
                    .mapToDouble(tick -> Canvas.widthOf(tick.text(), FONT))
                    .max()
                    .orElse(0);
        }
    }

    /** A table's rows run down, and its columns are numbered above. The room at the right and below is for a key. */
    Frame(Captions captions, Side across, Side upright, boolean isTable, double right, double below) {
        this.across = across;
        this.upright = upright;
        this.isTable = isTable;
        title = lines(captions.title().orElseThrow(), across.length, FONT + 1);
        acrossName = lines(captions.across().orElseThrow(), across.length, FONT);
        uprightName = lines(captions.upright().orElseThrow(), upright.length, FONT);
        double acrossRoom = TICK + LINE * (1 + acrossName.size());
        box = new Rectangle2D.Double(
                Math.ceil(EDGE + LINE * uprightName.size() + upright.widest() + 2 * TICK),
                EDGE + LINE * title.size() + (isTable ? acrossRoom : 0) + TICK,
                across.length,
                upright.length);
        width = Math.ceil(box.getMaxX() + Math.max(right, across.widest() / 2) + EDGE);
        height = Math.ceil(box.getMaxY() + (isTable ? 0 : acrossRoom) + below + EDGE);
    }

    /** Breaks a text at its spaces where it can, and cuts it short after a few lines. */
    static List<String> lines(String text, double width, double size) {
        List<String> lines = new ArrayList<>();
        String rest = Markup.oneLine(text).replaceAll(" +", " ").strip();
        while (!rest.isEmpty() && lines.size() < MOST_LINES) {
            int end = 0;
            // Prose is narrower than the estimate, which is for digits.
            while (end < rest.length() && Canvas.widthOf(rest.substring(0, end), size) < 1.1 * width - size) {
                end = rest.offsetByCodePoints(end, 1);
            }
            int space = end < rest.length() ? rest.lastIndexOf(' ', end) : -1;
            end = space > end / 2 ? space : end;
            lines.add(rest.substring(0, end) + (lines.size() == MOST_LINES - 1 && end < rest.length() ? "…" : ""));
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    /** Where what stands below the frame has to end. */
    double bottom() {
        return height - EDGE;
    }

    Rectangle2D box() {
        return box;
    }

    double x(double value) {
        return box.getX() + across.axis.share(value) * box.getWidth();
    }

    double y(double value) {
        double rise = upright.axis.share(value) * box.getHeight();
        return isTable ? box.getY() + rise : box.getMaxY() - rise;
    }

    /** The paper, and a chart's grid. */
    void drawBehind(Canvas canvas) {
        canvas.fill(new Rectangle2D.Double(0, 0, width, height), Colours.PAPER);
        if (!isTable) {
            canvas.stroke(ticks(box.getY(), box.getMaxY(), box.getX(), box.getMaxX()), Colours.GRID, PEN);
        }
    }

    void drawAround(Canvas canvas) {
        double edge = isTable ? box.getY() : box.getMaxY();
        int outward = isTable ? -1 : 1;
        Path2D lines = ticks(edge, edge + outward * TICK, box.getX(), box.getX() - TICK);
        // Wholly outside the box, so that it hides no cell.
        lines.append(
                new Rectangle2D.Double(
                        box.getX() - PEN / 2, box.getY() - PEN / 2, box.getWidth() + PEN, box.getHeight() + PEN),
                false);
        canvas.stroke(lines, Colours.INK, PEN);
        for (Axis.Tick tick : across.ticks) {
            write(canvas, tick.text(), x(tick.value()), edge + outward * (TICK + LINE / 2), Anchor.MIDDLE);
        }
        for (Axis.Tick tick : upright.ticks) {
            write(canvas, tick.text(), box.getX() - 2 * TICK, y(tick.value()), Anchor.END);
        }
        double nameTop = isTable ? edge - TICK - LINE * (1 + acrossName.size()) : edge + TICK + LINE;
        for (int i = 0; i < acrossName.size(); i++) {
            write(canvas, acrossName.get(i), box.getCenterX(), nameTop + LINE * (i + 0.5), Anchor.MIDDLE);
        }
        for (int i = 0; i < uprightName.size(); i++) {
            write(canvas, uprightName.get(i), EDGE + LINE * (i + 0.3), box.getCenterY(), Anchor.UPRIGHT);
        }
        for (int i = 0; i < title.size(); i++) {
            canvas.text(title.get(i), box.getCenterX(), EDGE + LINE * (i + 0.4), Anchor.MIDDLE, FONT + 1, Colours.INK);
        }
    }

    static void write(Canvas canvas, String text, double x, double y, Anchor anchor) {
        canvas.text(text, x, y, anchor, FONT, Colours.INK);
    }

    private Path2D ticks(double top, double bottom, double left, double right) {
        Path2D path = new Path2D.Double();
        for (Axis.Tick tick : across.ticks) {
            path.moveTo(x(tick.value()), top);
            path.lineTo(x(tick.value()), bottom);
        }
        for (Axis.Tick tick : upright.ticks) {
            path.moveTo(left, y(tick.value()));
            path.lineTo(right, y(tick.value()));
        }
        return path;
    }
}
