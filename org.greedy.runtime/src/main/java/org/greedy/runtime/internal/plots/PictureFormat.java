package org.greedy.runtime.internal.plots;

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
        return Drawing.of(figure, captions).render(this);
    }

    public byte[] render(StateDiagram diagram) {
        return Drawing.of(diagram).render(this);
    }
}
