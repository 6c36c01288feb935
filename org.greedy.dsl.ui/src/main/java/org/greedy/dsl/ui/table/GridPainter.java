package org.greedy.dsl.ui.table;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Cells;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.Palette;
import org.greedy.runtime.internal.plots.Colours;

/** Draws one frame of the table: headers, heat map, numbers and marks. */
final class GridPainter {
    /** From this size on, cells have borders and marks of their own. */
    static final int DETAILED = 8;

    private static final int LEAST_FONT = 6;

    private final GC gc;
    private final Layers layers;
    private final Scene scene;
    private final Viewport view;
    private final Point margin;
    private final IntFunction<Font> fonts;
    private final int background;
    private final Palette palette;
    private final HeatMap heat;
    private final Area area;
    private final int side;

    /** The margin holds the headers, and the fonts go by their size in points. */
    GridPainter(GC gc, Layers layers, Viewport view, Point margin, IntFunction<Font> fonts, int background) {
        this.gc = gc;
        this.layers = layers;
        this.view = view;
        this.margin = margin;
        this.fonts = fonts;
        this.background = background;
        scene = layers.scene();
        palette = new Palette(Palette.isDark(background));
        heat = new HeatMap(layers, view, background);
        area = view.visible();
        side = (int) Math.ceil(view.cell());
    }

    void paint(Optional<Area> selection, Optional<Spot> pointed) {
        gc.setBackground(Palette.colour(background));
        gc.fillRectangle(0, 0, margin.x + view.width(), margin.y + view.height());
        headers();
        Rectangle clipping = gc.getClipping();
        gc.setClipping(clipping.intersection(new Rectangle(margin.x, margin.y, view.width(), view.height())));
        Image image = new Image(gc.getDevice(), heat.draw());
        gc.drawImage(image, margin.x, margin.y);
        image.dispose();
        if (view.cell() >= DETAILED) {
            lines();
            eachCell(this::marks);
            numbers();
            scene.overlay().mate().ifPresent(this::mateNumbers);
        }
        if (scene.state() != Scene.State.STALE) {
            scene.counterexample()
                    .forEach(spot -> frame(Area.spanning(spot, spot), palette.of(Outcome.State.FAILS), 3));
            new Signs(gc, view, margin, palette).draw(layers);
        }
        pointed.ifPresent(spot -> frame(Area.spanning(spot, spot), palette.highlight(), 3));
        selection.ifPresent(chosen -> frame(chosen, palette.pick(0x000000, 0xFFFFFF), 2));
        gc.setClipping(clipping);
    }

    private int x(int column) {
        return margin.x + view.xOf(column);
    }

    private int y(int row) {
        return margin.y + view.yOf(row);
    }

    private void eachCell(Consumer<Spot> work) {
        for (int row = area.top(); row < area.bottom(); row++) {
            for (int column = area.left(); column < area.right(); column++) {
                work.accept(new Spot(row, column));
            }
        }
    }

    private void headers() {
        gc.setFont(fonts.apply(8));
        gc.setForeground(Palette.colour(palette.muted()));
        Point widest = gc.stringExtent(Integer.toString(area.right()));
        int step = roundStep((widest.x + 6) / view.cell());
        for (int column = Math.floorDiv(area.left() + step - 1, step) * step; column < area.right(); column += step) {
            String label = Integer.toString(column);
            int left = x(column) + (side - gc.stringExtent(label).x) / 2;
            if (left > margin.x - widest.x / 2 && x(column) + side / 2 >= margin.x) {
                gc.drawString(label, left, margin.y - widest.y - 2, true);
            }
        }
        step = roundStep(widest.y * (view.cell() < widest.y ? 2 : 1) / view.cell());
        for (int row = Math.floorDiv(area.top() + step - 1, step) * step; row < area.bottom(); row += step) {
            String label = Integer.toString(row * scene.shape().rowStride());
            if (y(row) + side / 2 >= margin.y) {
                gc.drawString(label, margin.x - gc.stringExtent(label).x - 5, y(row) + (side - widest.y) / 2, true);
            }
        }
    }

    /** A power of two, since that is where these tables have their patterns. */
    private static int roundStep(double least) {
        return least <= 1 ? 1 : Integer.highestOneBit((int) Math.ceil(least) - 1) * 2;
    }

    private void lines() {
        gc.setForeground(
                Palette.colour(scene.shape().isScatter() ? Colours.mix(background, palette.muted(), 0.2) : background));
        gc.setLineWidth(1);
        for (int row = area.top(); row <= area.bottom(); row++) {
            gc.drawLine(x(area.left()), y(row), x(area.right()), y(row));
        }
        for (int column = area.left(); column <= area.right(); column++) {
            gc.drawLine(x(column), y(area.top()), x(column), y(area.bottom()));
        }
    }

    private void marks(Spot spot) {
        int bit = Spot.bitOf(spot.row(), spot.column());
        int left = x(spot.column());
        int top = y(spot.row());
        if (scene.shape().isScatter() && scene.dots().get(bit)) {
            gc.setAntialias(SWT.ON);
            gc.setBackground(Palette.colour(heat.dot(spot)));
            gc.fillOval(left + 1 + side / 8, top + 1 + side / 8, side - 1 - side / 8 * 2, side - 1 - side / 8 * 2);
        }
        if (layers.seeds().get(bit)) {
            gc.setBackground(Palette.colour(inkOn(spot)));
            gc.fillPolygon(new int[] {left + 1, top + 1, left + 2 + side / 3, top + 1, left + 1, top + 2 + side / 3});
        }
        if (layers.subquasigroup().get(bit)) {
            // A pale cell would look no different from the faded ones.
            frame(Area.spanning(spot, spot), palette.transversal(), 2);
            gc.setLineWidth(1);
        }
        if (layers.excluding().get(bit) || layers.legal().get(bit) && side >= 2 * DETAILED) {
            gc.setForeground(Palette.colour(inkOn(spot)));
            gc.drawRectangle(left + 2, top + 2, side - 4, side - 4);
        }
    }

    private int inkOn(Spot spot) {
        int colour = heat.colourOf(spot.row(), spot.column());
        int ink = Palette.isDark(colour) ? 0xFFFFFF : 0x14181C;
        return heat.isFaded(spot.row(), spot.column()) ? Colours.mix(ink, colour, 0.45) : ink;
    }

    /** In the largest font in which the longest one fits; if there is none, the colours speak alone. */
    private void numbers() {
        if (scene.shape().isScatter() || side < 2 * DETAILED) {
            return;
        }
        IntSummaryStatistics lengths = new IntSummaryStatistics();
        eachCell(spot -> lengths.accept(
                layers.seeds().get(Spot.bitOf(spot.row(), spot.column()))
                        ? 1
                        : Math.min(5, textOf(spot).length())));
        int size = sizeFor("0".repeat(Math.max(1, lengths.getMax())), Math.min(14, side / 3));
        if (size < LEAST_FONT) {
            return;
        }
        Map<Integer, Point> extents = new HashMap<>();
        eachCell(spot -> {
            String text = textOf(spot);
            boolean isLong = text.length() > lengths.getMax();
            if (isLong && sizeFor(text, size) < LEAST_FONT) {
                gc.setFont(fonts.apply(size));
                text = "…";
            }
            String shown = text;
            Point extent = isLong
                    ? gc.stringExtent(text)
                    : extents.computeIfAbsent(text.length(), any -> gc.stringExtent(shown));
            gc.setForeground(Palette.colour(inkOn(spot)));
            int aside = scene.overlay().mate().isPresent() ? side / 8 : 0;
            gc.drawString(
                    text,
                    x(spot.column()) + Math.max(1, (side + 1 - extent.x) / 2 - aside),
                    y(spot.row()) + (side + 1 - extent.y) / 2 - aside,
                    true);
            if (isLong) {
                gc.setFont(fonts.apply(size));
            }
        });
    }

    /** In the lower right corners, if there is room beside the square's own numbers. */
    private void mateNumbers(Cells mate) {
        int size = Math.min(10, side / 4);
        if (size < LEAST_FONT) {
            return;
        }
        gc.setFont(fonts.apply(size));
        eachCell(spot -> {
            String text = Cells.textOf(mate.at(spot.row(), spot.column()));
            Point extent = gc.stringExtent(text);
            gc.setForeground(Palette.colour(inkOn(spot)));
            gc.drawString(text, x(spot.column()) + side - 1 - extent.x, y(spot.row()) + side + 1 - extent.y, true);
        });
    }

    /** Leaves that font set. */
    private int sizeFor(String text, int largest) {
        int size = largest;
        for (; size >= LEAST_FONT; size--) {
            gc.setFont(fonts.apply(size));
            if (gc.stringExtent(text).x <= side - 3) {
                break;
            }
        }
        return size;
    }

    private String textOf(Spot spot) {
        return Cells.textOf(scene.cells().at(spot.row(), spot.column()));
    }

    private void frame(Area cells, int colour, int thickness) {
        int grown = side < DETAILED ? 3 : 0;
        gc.setForeground(Palette.colour(colour));
        gc.setLineWidth(side < DETAILED ? 2 : thickness);
        int left = x(cells.left()) + 1 - grown;
        int top = y(cells.top()) + 1 - grown;
        gc.drawRectangle(left, top, x(cells.right()) + grown - left, y(cells.bottom()) + grown - top);
    }
}
