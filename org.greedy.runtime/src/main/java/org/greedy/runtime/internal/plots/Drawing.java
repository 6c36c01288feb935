package org.greedy.runtime.internal.plots;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A figure or a diagram that has been laid out. It never changes, so any thread may draw it. Lengths are in points. */
public final class Drawing {
    private static final double MOST_PIXELS = 16e6;

    private final double width;
    private final double height;
    private final double scale;
    private final Consumer<Canvas> strokes;
    private final BiFunction<Double, Double, Drawing> resized;

    private Drawing(
            double width,
            double height,
            double scale,
            Consumer<Canvas> strokes,
            BiFunction<Double, Double, Drawing> resized) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        this.strokes = strokes;
        this.resized = resized;
    }

    public static Drawing of(Figure figure, Captions captions) {
        Frame frame = figure.frame(captions);
        Captions untitled = new Captions(Optional.of(""), captions.across(), captions.upright());
        return new Drawing(
                frame.width(),
                frame.height(),
                figure.scale(),
                canvas -> figure.draw(frame, canvas),
                (wide, high) -> of(figure.within(wide, high, untitled), untitled));
    }

    /** Its PNG has 300 pixels an inch, or fewer if it is large. */
    public static Drawing of(StateDiagram diagram) {
        return new Drawing(diagram.width(), diagram.height(), 1, diagram::draw, (wide, high) -> of(diagram))
                .at(300 / 72.0);
    }

    /** A chart laid out anew to fill some room, as far as it stays legible. It loses its title, and its letters keep their size. */
    public Drawing within(double roomWidth, double roomHeight) {
        return resized.apply(roomWidth, roomHeight);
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
