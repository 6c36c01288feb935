package org.greedy.runtime.internal.plots;

import java.awt.image.BufferedImage;
import java.util.Locale;
import java.util.function.Consumer;
import org.greedy.runtime.internal.formats.FileFormat;

/** The kinds of file that a figure is written as. */
public enum PictureFormat implements FileFormat {
    PNG,
    SVG;

    private static final double MOST_PIXELS = 16e6;

    @Override
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The whole file. Drawing can be cancelled, and so needs a run. */
    public byte[] render(Figure figure, Captions captions) {
        Frame frame = figure.frame(captions);
        return render(frame.width(), frame.height(), figure.scale(), canvas -> figure.draw(frame, canvas));
    }

    /** The whole file. A PNG has 300 pixels an inch, or fewer if it is large. */
    public byte[] render(StateDiagram diagram) {
        double scale = Math.min(300 / 72.0, Math.sqrt(MOST_PIXELS / (diagram.width() * diagram.height())));
        return render(diagram.width(), diagram.height(), scale, diagram::draw);
    }

    private byte[] render(double width, double height, double scale, Consumer<Canvas> drawing) {
        if (this == SVG) {
            SvgCanvas canvas = new SvgCanvas(width, height);
            drawing.accept(canvas);
            return canvas.finish();
        }
        PngCanvas canvas = new PngCanvas(width, height, scale, BufferedImage.TYPE_INT_RGB);
        drawing.accept(canvas);
        return PngCanvas.encode(canvas.pixels(), scale);
    }
}
