package org.greedy.dsl.ui.table;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.Palette;

/** Draws the marks of a game and of two sets that differ. Each has a shape of its own, and shows at any zoom. */
final class Signs {
    private static final int LEAST = 9;

    private final GC gc;
    private final Viewport view;
    private final Point margin;
    private final Palette palette;
    private final int side;

    Signs(GC gc, Viewport view, Point margin, Palette palette) {
        this.gc = gc;
        this.view = view;
        this.margin = margin;
        this.palette = palette;
        side = (int) Math.ceil(view.cell());
    }

    /** For the left set and the right. */
    static String symbolOf(int set) {
        return set == 0 ? "○" : "◇";
    }

    static int colourOf(int set, Palette palette) {
        return set == 0 ? palette.of(Outcome.State.FAILS) : palette.transversal();
    }

    void draw(Layers layers) {
        gc.setAntialias(SWT.ON);
        gc.setLineWidth(2);
        layers.scene().differences().ifPresent(found -> {
            for (int set = 0; set < found.sides().size(); set++) {
                draw(found.sides().get(set).spots(), colourOf(set, palette), set == 0 ? this::ring : this::diamond);
            }
        });
        layers.scene().turn().ifPresent(turn -> {
            draw(turn.offer().winning(), palette.of(Outcome.State.HOLDS), this::star);
            gc.setLineStyle(SWT.LINE_DOT);
            draw(turn.marks().left(), palette.muted(), this::ring);
            gc.setLineStyle(SWT.LINE_SOLID);
            gc.setLineWidth(side < 2 * LEAST ? 2 : 3);
            draw(turn.marks().here(), palette.pick(0x000000, 0xFFFFFF), this::ring);
        });
    }

    /** Far out, signs that would lie on each other are drawn once. */
    private void draw(List<Spot> spots, int colour, Consumer<Rectangle> shape) {
        gc.setForeground(Palette.colour(colour));
        gc.setBackground(Palette.colour(colour));
        Area area = view.visible();
        int size = Math.max(LEAST, side - 3);
        Set<Point> taken = new HashSet<>();
        for (Spot spot : spots) {
            int x = view.xOf(spot.column()) + (side + 1 - size) / 2;
            int y = view.yOf(spot.row()) + (side + 1 - size) / 2;
            if (area.contains(spot) && taken.add(new Point(x / (LEAST / 2), y / (LEAST / 2)))) {
                shape.accept(new Rectangle(margin.x + x, margin.y + y, size, size));
            }
        }
    }

    private void ring(Rectangle box) {
        gc.drawOval(box.x, box.y, box.width, box.height);
    }

    private void diamond(Rectangle box) {
        gc.drawPolygon(polygon(box.x + box.width / 2.0, box.y + box.height / 2.0, 4, k -> box.width / 2.0 + 2));
    }

    /** In the corner of a cell that has room for its number too. */
    private void star(Rectangle box) {
        boolean isLarge = side >= 2 * LEAST;
        double radius = isLarge ? box.width / 4.0 : LEAST - 1;
        double inset = isLarge ? radius - 1 : box.width / 2.0;
        gc.fillPolygon(polygon(box.x + box.width - inset, box.y + inset, 10, k -> k % 2 == 0 ? radius : radius / 2.3));
    }

    /** The first corner is at the top. */
    private static int[] polygon(double x, double y, int corners, IntToDoubleFunction radii) {
        int[] points = new int[2 * corners];
        for (int k = 0; k < corners; k++) {
            double angle = 2 * Math.PI * k / corners;
            points[2 * k] = (int) Math.round(x + radii.applyAsDouble(k) * Math.sin(angle));
            points[2 * k + 1] = (int) Math.round(y - radii.applyAsDouble(k) * Math.cos(angle));
        }
        return points;
    }
}
