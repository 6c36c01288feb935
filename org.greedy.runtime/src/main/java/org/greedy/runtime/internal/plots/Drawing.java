package org.greedy.runtime.internal.plots;

import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** A figure or a diagram that has been laid out. It never changes, so any thread may draw it. Lengths are in points. */
public final class Drawing {
    private static final double MOST_PIXELS = 16e6;

    private final double width;
    private final double height;
    private final double scale;
    private final Consumer<Canvas> strokes;

    private Drawing(double width, double height, double scale, Consumer<Canvas> strokes) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        this.strokes = strokes;
    }

    public static Drawing of(Figure figure, Captions captions) {
        Frame frame = figure.frame(captions);
        return new Drawing(frame.width(), frame.height(), figure.scale(), canvas -> figure.draw(frame, canvas));
    }

    /** Its PNG has 300 pixels an inch, or fewer if it is large. */
    public static Drawing of(StateDiagram diagram) {
        double scale = Math.min(300 / 72.0, Math.sqrt(MOST_PIXELS / (diagram.width() * diagram.height())));
        return new Drawing(diagram.width(), diagram.height(), scale, diagram::draw);
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** The same, with a PNG of so many pixels a point. */
    public Drawing at(double pixels) {
        return new Drawing(width, height, pixels, strokes);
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
