package org.greedy.runtime.internal.plots;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** What a figure is drawn on. Lengths are in points from the upper left corner, and colours are 0xRRGGBB. */
interface Canvas {
    /** Which part of a text stands at its place. An upright text reads upwards, and is centred. */
    enum Anchor {
        START,
        MIDDLE,
        END,
        UPRIGHT
    }

    /** With sharp edges, so that neighbouring cells leave no seam. */
    void fill(Rectangle2D box, int colour);

    /** A path of straight lines. */
    void stroke(Path2D path, int colour, double width);

    /** The coordinates of the centres alternate in the array. */
    void mark(Marker marker, double radius, double[] centres, int colour);

    /** Stretched over the box, without smoothing. */
    void image(BufferedImage image, Rectangle2D box);

    /** The place is at half the height of the digits. */
    void text(String text, double x, double y, Anchor anchor, double size, int colour);

    /** How far the baseline lies below the place of a text. */
    static double drop(double size) {
        return 0.36 * size;
    }

    /** No less than a digit or an average letter takes in a sans-serif font. An SVG's font is its reader's choice. */
    static double widthOf(String text, double size) {
        return size * text.codePoints().mapToDouble(c -> c >= 0x2E80 ? 1 : 0.64).sum();
    }
}
