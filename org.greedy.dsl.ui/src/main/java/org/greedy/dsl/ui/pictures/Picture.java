package org.greedy.dsl.ui.pictures;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;

/**
 * A file, as pixels.
 *
 * @param size its own, which a drawing's pixels may exceed
 */
record Picture(Point size, ImageData pixels) {
    /** A drawing gets about so many, so that it stays sharp when it is enlarged. */
    private static final double PIXELS_OF_A_DRAWING = 5e6;

    /** Slow, and so not for the UI thread. The message of an exception is for the user. */
    static Picture read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            ImageData plain = Stream.of(new ImageLoader().load(in))
                    .findFirst()
                    .orElseThrow(() -> new SWTException(SWT.ERROR_INVALID_IMAGE));
            int percent = (int) (100 * Math.sqrt(PIXELS_OF_A_DRAWING / plain.width / plain.height));
            boolean isDrawing = file.toString().toLowerCase(Locale.ROOT).endsWith(".svg") && percent > 100;
            // SWT enlarges only the drawings that it reads itself, and gives null for those that the system reads.
            ImageData enlarged = isDrawing
                    ? ImageDescriptor.createFromURL(file.toUri().toURL()).getImageData(percent)
                    : null;
            return new Picture(new Point(plain.width, plain.height), Objects.requireNonNullElse(enlarged, plain));
        } catch (OutOfMemoryError tooLarge) {
            throw new IOException("it is too large", tooLarge);
        } catch (RuntimeException malformed) {
            // The decoders throw exceptions of many kinds.
            throw new IOException("it is damaged, or neither PNG nor SVG", malformed);
        }
    }
}
