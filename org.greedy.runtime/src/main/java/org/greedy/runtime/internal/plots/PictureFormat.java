package org.greedy.runtime.internal.plots;

import java.awt.image.BufferedImage;
import java.util.Locale;
import org.greedy.runtime.internal.formats.FileFormat;

/** The kinds of file that a figure is written as. */
public enum PictureFormat implements FileFormat {
    PNG,
    SVG;

    @Override
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The whole file. Drawing can be cancelled, and so needs a run. */
    public byte[] render(Figure figure, Captions captions) {
        Frame frame = figure.frame(captions);
        if (this == SVG) {
            SvgCanvas canvas = new SvgCanvas(frame.width(), frame.height());
            figure.draw(frame, canvas);
            return canvas.finish();
        }
        PngCanvas canvas = new PngCanvas(frame.width(), frame.height(), figure.scale(), BufferedImage.TYPE_INT_RGB);
        figure.draw(frame, canvas);
        return PngCanvas.encode(canvas.pixels(), figure.scale());
    }
}
