package org.greedy.runtime.internal.plots;

import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/** A figure or a diagram that has been laid out. It never changes, so any thread may draw it. Lengths are in points. */
public final class Drawing {
    private static final double MOST_PIXELS = 16e6;

    /** How small and how large a chart's box may be made, against its usual size. */
    private static final double SMALLEST = 0.63;

    private static final double LARGEST = 2;
    private static final double STEP = 0.93;

    private final double width;
    private final double height;
    private final double scale;
    private final Consumer<Canvas> strokes;
    private final DoubleFunction<Drawing> resized;

    private Drawing(
            double width, double height, double scale, Consumer<Canvas> strokes, DoubleFunction<Drawing> resized) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        this.strokes = strokes;
        this.resized = resized;
    }

    public static Drawing of(Figure figure, Captions captions) {
        return of(figure, captions, 1);
    }

    private static Drawing of(Figure figure, Captions captions, double size) {
        Frame frame = figure.frame(captions, size);
        return new Drawing(
                frame.width(),
                frame.height(),
                figure.scale(),
                canvas -> figure.draw(frame, canvas),
                other -> of(figure, captions, other));
    }

    /** Its PNG has 300 pixels an inch, or fewer if it is large. */
    public static Drawing of(StateDiagram diagram) {
        return new Drawing(diagram.width(), diagram.height(), 1, diagram::draw, any -> of(diagram)).at(300 / 72.0);
    }

    /** A chart laid out anew to fill some room, as far as it stays legible. Its letters keep their size. */
    public Drawing within(double roomWidth, double roomHeight) {
        Drawing usual = resized.apply(1);
        double size = Math.min(LARGEST, Math.min(roomWidth / usual.width, roomHeight / usual.height));
        Drawing fitted = resized.apply(Math.max(SMALLEST, size));
        while (size > SMALLEST && (fitted.width > roomWidth || fitted.height > roomHeight)) {
            size *= STEP;
            fitted = resized.apply(Math.max(SMALLEST, size));
        }
        return fitted;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** The same, with a PNG of so many pixels a point, or fewer if it is large. */
    public Drawing at(double pixels) {
        return new Drawing(
                width, height, Math.min(pixels, Math.sqrt(MOST_PIXELS / (width * height))), strokes, resized);
    }

    /** The whole file. Within a run, drawing can be cancelled. */
    public byte[] render(PictureFormat format) {
        if (format == PictureFormat.SVG) {
            SvgCanvas canvas = new SvgCanvas(width, height);
            strokes.accept(canvas);
            return canvas.finish();
        }
        PngCanvas canvas = new PngCanvas(width, height, scale, BufferedImage.TYPE_INT_RGB);
        strokes.accept(canvas);
        return PngCanvas.encode(canvas.pixels(), scale);
    }
}
