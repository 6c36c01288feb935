package org.greedy.dsl.ui.table;

import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Cells;
import org.greedy.dsl.ide.explorer.Scene;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.explorer.Turn;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ui.Palette;
import org.greedy.runtime.internal.plots.Colours;

/** The colours of the cells in view, as one image, so that a frame costs by its pixels and not by its cells. */
final class HeatMap {
    private static final int[] LIGHT = {0xFFFBE0, 0xCFEBB8, 0x7CCBBB, 0x3496C2, 0x2A4C9E};
    private static final int[] DARK = {0x1E2745, 0x27507C, 0x238589, 0x62B866, 0xE9E26A};
    private static final int SHADES = 256;
    private static final int SAMPLES = 128;
    private static final int LEAST_DOT = 3;

    private final Layers layers;
    private final Scene scene;
    private final Viewport view;
    private final Palette palette;
    private final int background;
    private final boolean isPlaying;
    private final int[] scale = new int[SHADES];
    private int low = Integer.MAX_VALUE;
    private int high;

    HeatMap(Layers layers, Viewport view, int background) {
        this.layers = layers;
        this.view = view;
        this.background = background;
        scene = layers.scene();
        isPlaying = scene.turn()
                .filter(turn -> turn.state() != Turn.State.UNSTARTED)
                .isPresent();
        palette = new Palette(Palette.isDark(background));
        int[] stops = palette.isDark() ? DARK : LIGHT;
        for (int i = 0; i < SHADES; i++) {
            scale[i] = Colours.along(stops, (double) i / SHADES);
        }
        findRange();
    }

    /**
     * The scale spans what is in view, so that a corner has contrast too. A seed may be far out, and does not count.
     */
    private void findRange() {
        Area area = view.visible();
        for (int row = area.top(); row < area.bottom(); row += 1 + area.rows() / SAMPLES) {
            for (int column = area.left(); column < area.right(); column += 1 + area.columns() / SAMPLES) {
                int value = scene.cells().at(row, column);
                if (value >= 0 && !layers.seeds().get(Spot.bitOf(row, column))) {
                    low = Math.min(low, value);
                    high = Math.max(high, value);
                }
            }
        }
    }

    int dot(Spot spot) {
        int code = scene.cells().at(spot.row(), spot.column());
        return code == Cells.MOVE
                ? palette.highlight()
                : code == Cells.P_POSITION ? palette.pPosition() : palette.transversal();
    }

    /** While a cell, a transversal or a subquasigroup is selected, or a game is under way, all that has no part in it fades. */
    boolean isFaded(int row, int column) {
        int bit = Spot.bitOf(row, column);
        boolean isLit = layers.neighbourhood().get(bit)
                || layers.excluding().get(bit)
                || layers.transversal().get(bit)
                || layers.subquasigroup().get(bit)
                || layers.here().get(bit)
                || layers.legal().get(bit)
                || scene.dots().get(bit);
        return scene.state() == Scene.State.STALE
                || !isLit
                        && (scene.explanation().isPresent()
                                || isPlaying
                                || !layers.transversal().isEmpty()
                                || !layers.subquasigroup().isEmpty());
    }

    int colourOf(int row, int column) {
        int code = scene.cells().at(row, column);
        int bit = Spot.bitOf(row, column);
        OptionalInt marked = scene.state() == Scene.State.STALE ? OptionalInt.empty() : colourOfMark(bit);
        if (marked.isPresent()) {
            return marked.getAsInt();
        }
        if (code == Cells.PENDING || code == Cells.UNKNOWN) {
            return Colours.mix(background, palette.muted(), 0.15);
        }
        if (scene.shape().isScatter()) {
            return layers.neighbourhood().get(bit) ? Colours.mix(background, palette.pPosition(), 0.18) : background;
        }
        if (layers.transversal().get(bit) || scene.dots().get(bit)) {
            return scene.dots().get(bit) ? palette.highlight() : palette.transversal();
        }
        int shade = code < 0
                ? SHADES - 1
                : (int) Math.max(0, Math.min(SHADES - 1, ((long) code - low) * (SHADES - 1) / Math.max(1, high - low)));
        int colour = scene.overlay().mate().isPresent()
                ? palette.ofSymbol(scene.overlay().mate().get().at(row, column))
                : scale[shade];
        return isFaded(row, column) ? Colours.mix(colour, background, 0.78) : colour;
    }

    /** The ground under one of the {@link Signs}, or of a legal move. */
    private OptionalInt colourOfMark(int bit) {
        for (int set = 0; set < layers.differences().size(); set++) {
            if (layers.differences().get(set).get(bit)) {
                return OptionalInt.of(Colours.mix(background, Signs.colourOf(set, palette), 0.2));
            }
        }
        if (layers.here().get(bit)) {
            return OptionalInt.of(palette.highlight());
        }
        if (layers.winning().get(bit)) {
            return OptionalInt.of(Colours.mix(background, palette.of(Outcome.State.HOLDS), 0.3));
        }
        return layers.legal().get(bit)
                ? OptionalInt.of(Colours.mix(background, palette.pPosition(), 0.3))
                : OptionalInt.empty();
    }

    ImageData draw() {
        ImageData image = new ImageData(view.width(), view.height(), 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        int[] line = new int[view.width()];
        int drawnRow = -1;
        for (int y = 0; y < view.height(); y++) {
            int row = view.rowAt(y);
            if (row == drawnRow) {
                System.arraycopy(
                        image.data,
                        (y - 1) * image.bytesPerLine,
                        image.data,
                        y * image.bytesPerLine,
                        image.bytesPerLine);
            } else {
                fill(line, row);
                image.setPixels(0, y, line.length, line, 0);
                drawnRow = row;
            }
        }
        if (view.cell() < GridPainter.DETAILED) {
            if (view.cell() < 1) {
                sprinkle(image, layers.neighbourhood(), 1, bit -> palette.pick(0x000000, 0xFFFFFF));
            }
            sprinkle(
                    image,
                    scene.dots(),
                    LEAST_DOT,
                    bit -> scene.shape().isScatter() ? dot(Spot.ofBit(bit)) : palette.highlight());
            sprinkle(image, layers.transversal(), LEAST_DOT, bit -> palette.transversal());
            sprinkle(image, layers.subquasigroup(), 1, bit -> palette.transversal());
            sprinkle(image, layers.seeds(), LEAST_DOT, bit -> palette.pick(0x000000, 0xFFFFFF));
        }
        return image;
    }

    private void fill(int[] line, int row) {
        int drawnColumn = -1;
        int colour = background;
        for (int x = 0; x < line.length; x++) {
            int column = view.columnAt(x);
            if (column != drawnColumn) {
                colour = row < scene.shape().rows() && column < scene.shape().columns()
                        ? colourOf(row, column)
                        : background;
                drawnColumn = column;
            }
            line[x] = colour;
        }
    }

    /** Far out a pixel stands for many cells, and a marked one among them must not be lost. */
    private void sprinkle(ImageData image, BitSet spots, int least, IntUnaryOperator colours) {
        Area area = view.visible();
        int side = Math.max(least, (int) Math.ceil(view.cell()));
        for (int row = area.top(); row < area.bottom(); row++) {
            int end = Spot.bitOf(row, area.right());
            BitSet inView = spots.get(Spot.bitOf(row, area.left()), end);
            for (int i = inView.nextSetBit(0);
                    i >= 0;
                    i = inView.nextSetBit(i + Math.max(1, (int) (1 / view.cell())))) {
                int colour = colours.applyAsInt(Spot.bitOf(row, area.left() + i));
                int left = view.xOf(area.left() + i);
                for (int y = Math.max(0, view.yOf(row)); y < Math.min(image.height, view.yOf(row) + side); y++) {
                    for (int x = Math.max(0, left); x < Math.min(image.width, left + side); x++) {
                        image.setPixel(x, y, colour);
                    }
                }
            }
        }
    }
}
