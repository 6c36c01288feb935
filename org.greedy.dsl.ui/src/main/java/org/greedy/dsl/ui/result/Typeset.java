package org.greedy.dsl.ui.result;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.greedy.dsl.ide.display.Block;
import org.greedy.dsl.ide.display.Page;
import org.greedy.dsl.ide.display.Presentation;
import org.greedy.dsl.ui.Palette;
import org.greedy.runtime.EvaluationError;

/** A presentation made ready for one size of the view. That takes time, and needs no UI thread. */
record Typeset(Presentation presentation, Page page, Map<Block, Pixels> pictures) {
    /** Pixels a point, at which a figure's letters are about as large as the view's. */
    private static final double SCALE = 1.1;

    /** A diagram that is too wide shrinks no further, and scrolls. */
    private static final double LEAST_SCALE = 0.95;

    /** The text that stays in sight above a plot. */
    private static final int LINES_ABOVE = 3;

    /**
     * What the text widget is like.
     *
     * @param zoom the screen's pixels for each of the widget's
     */
    record Room(int width, int height, double characterWidth, int lineHeight, double zoom, int background) {}

    /** A picture, and the size that it takes in the widget. */
    record Pixels(ImageData data, Point size) {}

    static Typeset of(Presentation presentation, Room room) {
        Map<Block, Pixels> pictures = new IdentityHashMap<>();
        List<Block> blocks = new ArrayList<>();
        for (Block block : presentation.blocks()) {
            try {
                if (block instanceof Block.Picture picture) {
                    pictures.put(picture, pixelsOf(picture, room));
                }
                blocks.add(
                        block instanceof Block.Verdict verdict
                                ? new Block.Verdict(
                                        verdict.state(), verdict.state().sign() + verdict.text())
                                : block);
            } catch (EvaluationError noFonts) {
                blocks.add(new Block.Remark(noFonts.getMessage()));
            }
        }
        Page page = new Page(
                presentation.with(blocks),
                (int) (room.width / room.characterWidth) - 1,
                picture -> new Page.Size(
                        (int) (pictures.get(picture).size.x / room.characterWidth),
                        (pictures.get(picture).size.y + room.lineHeight - 1) / room.lineHeight));
        return new Typeset(presentation, page, pictures);
    }

    private static Pixels pixelsOf(Block.Picture picture, Room room) {
        Block.Picture fitted =
                picture.within(room.width / SCALE, (room.height - LINES_ABOVE * room.lineHeight) / SCALE);
        double scale = Math.max(LEAST_SCALE, Math.min(SCALE, room.width / fitted.width()));
        ImageData data = new ImageData(new ByteArrayInputStream(fitted.png(scale * room.zoom)));
        return new Pixels(onPaper(data, room.background), new Point((int) Math.round(scale * fitted.width()), (int)
                Math.round(scale * fitted.height())));
    }

    /** Makes the background the picture's paper. On a dark one, light and dark change places and the hues stay. */
    private static ImageData onPaper(ImageData white, int background) {
        boolean isDark = Palette.isDark(background);
        ImageData tinted = new ImageData(white.width, white.height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int y = 0; y < white.height; y++) {
            for (int x = 0; x < white.width; x++) {
                RGB colour = white.palette.getRGB(white.getPixel(x, y));
                int[] parts = {colour.red, colour.green, colour.blue};
                int lift = 0xFF
                        - Math.max(colour.red, Math.max(colour.green, colour.blue))
                        - Math.min(colour.red, Math.min(colour.green, colour.blue));
                int pixel = 0;
                for (int i = 0; i < parts.length; i++) {
                    int paper = background >> Byte.SIZE * (2 - i) & 0xFF;
                    int part = isDark ? paper + (parts[i] + lift) * (0xFF - paper) / 0xFF : parts[i] * paper / 0xFF;
                    pixel = pixel << Byte.SIZE | part;
                }
                tinted.setPixel(x, y, pixel);
            }
        }
        return tinted;
    }
}
