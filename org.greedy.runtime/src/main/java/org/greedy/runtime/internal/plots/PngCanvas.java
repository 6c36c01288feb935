package org.greedy.runtime.internal.plots;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.internal.budget.Meter;

/** Draws on pixels with Java 2D, which needs no display. */
final class PngCanvas implements Canvas {
    private static final double POINTS_IN_A_METRE = 72 / 0.0254;

    private final BufferedImage pixels;
    private final Graphics2D graphics;
    private final double scale;

    /** The scale is in pixels a point. */
    PngCanvas(double width, double height, double scale, int imageType) {
        this.scale = scale;
        pixels = new BufferedImage((int) Math.round(width * scale), (int) Math.round(height * scale), imageType);
        graphics = pixels.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    private Rectangle onPixels(Rectangle2D box) {
        int left = (int) Math.round(box.getX() * scale);
        int top = (int) Math.round(box.getY() * scale);
        return new Rectangle(
                left,
                top,
                (int) Math.round(box.getMaxX() * scale) - left,
                (int) Math.round(box.getMaxY() * scale) - top);
    }

    @Override
    public void fill(Rectangle2D box, int colour) {
        Rectangle area = onPixels(box);
        graphics.setColor(new Color(colour));
        graphics.fillRect(area.x, area.y, area.width, area.height);
    }

    @Override
    public void stroke(Path2D path, int colour, double width) {
        setPen(colour, width);
        graphics.draw(path.createTransformedShape(AffineTransform.getScaleInstance(scale, scale)));
    }

    private void setPen(int colour, double width) {
        graphics.setColor(new Color(colour));
        graphics.setStroke(new BasicStroke((float) (width * scale), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    }

    @Override
    public void mark(Marker marker, double radius, double[] centres, int colour) {
        Path2D outline = marker.outline(radius * scale);
        setPen(colour, Marker.lineWidth(radius));
        Meter meter = Meter.current();
        for (int i = 0; i < centres.length; i += 2) {
            meter.tick(Long.SIZE);
            graphics.setTransform(AffineTransform.getTranslateInstance(centres[i] * scale, centres[i + 1] * scale));
            if (marker.isFilled(radius)) {
                graphics.fill(outline);
            } else {
                graphics.draw(outline);
            }
        }
        graphics.setTransform(new AffineTransform());
    }

    @Override
    public void image(BufferedImage image, Rectangle2D box) {
        Rectangle area = onPixels(box);
        graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, double size, int colour) {
        graphics.setColor(new Color(colour));
        graphics.translate(x * scale, y * scale);
        graphics.rotate(anchor == Anchor.UPRIGHT ? -Math.PI / 2 : 0);
        double width = measure(text, size);
        double start = anchor == Anchor.START ? 0 : anchor == Anchor.END ? -width : -width / 2;
        graphics.drawString(text, (float) start, (float) (Canvas.drop(size) * scale));
        graphics.setTransform(new AffineTransform());
    }

    /** Sets the font too. Java fails in various ways on a machine without fonts, or without their library. */
    private double measure(String text, double size) {
        try {
            graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont((float) (size * scale)));
            return graphics.getFontMetrics().getStringBounds(text, graphics).getWidth();
        } catch (InternalError | LinkageError | RuntimeException noFont) {
            throw new EvaluationError(
                    "no-fonts",
                    "Java finds no font for the labels of a PNG; write an SVG, or install fontconfig and a font such as DejaVu Sans");
        }
    }

    BufferedImage pixels() {
        return pixels;
    }

    /** The file states its resolution, so that a document gives it the size of the SVG. */
    static byte[] encode(BufferedImage image, double scale) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
        String density = Long.toString(Math.round(scale * POINTS_IN_A_METRE));
        resolution.setAttribute("pixelsPerUnitXAxis", density);
        resolution.setAttribute("pixelsPerUnitYAxis", density);
        resolution.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(resolution);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            metadata.mergeTree(root.getNodeName(), root);
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
