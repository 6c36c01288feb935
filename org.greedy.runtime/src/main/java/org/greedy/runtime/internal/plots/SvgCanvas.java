package org.greedy.runtime.internal.plots;

import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes SVG 1.1, in which the labels are text that an author can still edit. */
final class SvgCanvas implements Canvas {
    /** More points than this would stall a reader, and become pixels. */
    private static final int MOST_MARKS = 20_000;

    private static final double PIXELS_IN_A_POINT = 5;

    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;
    private final Rectangle2D page;
    private int shapes;

    private interface Step {
        void run() throws XMLStreamException;
    }

    SvgCanvas(double width, double height) {
        page = new Rectangle2D.Double(0, 0, width, height);
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        write(() -> xml.writeStartDocument("UTF-8", "1.0"));
        open("svg", "xmlns", "http://www.w3.org/2000/svg", "xmlns:xlink", "http://www.w3.org/1999/xlink");
        set("width", number(width) + "pt", "height", number(height) + "pt");
        set("viewBox", "0 0 " + number(width) + " " + number(height));
        set("font-family", "Helvetica, Arial, sans-serif", "stroke-linejoin", "round");
    }

    @Override
    public void fill(Rectangle2D box, int colour) {
        empty("rect", "fill", hex(colour), "shape-rendering", "crispEdges");
        place(box);
    }

    @Override
    public void stroke(Path2D path, int colour, double width) {
        empty("path", "fill", "none", "stroke", hex(colour), "stroke-width", width, "d", data(path));
    }

    @Override
    public void mark(Marker marker, double radius, double[] centres, int colour) {
        if (centres.length / 2 > MOST_MARKS) {
            PngCanvas layer =
                    new PngCanvas(page.getWidth(), page.getHeight(), PIXELS_IN_A_POINT, BufferedImage.TYPE_INT_ARGB);
            layer.mark(marker, radius, centres, colour);
            image(layer.pixels(), page);
            return;
        }
        String id = "mark" + shapes++;
        open("defs");
        empty("path", "id", id, "d", data(marker.outline(radius)));
        if (marker.isFilled(radius)) {
            set("fill", hex(colour));
        } else {
            set("fill", "none", "stroke", hex(colour), "stroke-width", Marker.lineWidth(radius));
        }
        write(xml::writeEndElement);
        open("g");
        for (int i = 0; i < centres.length; i += 2) {
            empty("use", "xlink:href", "#" + id, "x", centres[i], "y", centres[i + 1]);
        }
        write(xml::writeEndElement);
    }

    @Override
    public void image(BufferedImage image, Rectangle2D box) {
        empty("image", "preserveAspectRatio", "none", "style", "image-rendering:pixelated");
        place(box);
        byte[] png = PngCanvas.encode(image, image.getWidth() / box.getWidth());
        set("xlink:href", "data:image/png;base64," + Base64.getEncoder().encodeToString(png));
    }

    @Override
    public void text(String words, double x, double y, Anchor anchor, double size, int colour) {
        open("text", "x", x, "y", y + Canvas.drop(size), "font-size", size, "fill", hex(colour));
        if (anchor != Anchor.START) {
            set("text-anchor", anchor == Anchor.END ? "end" : "middle");
        }
        if (anchor == Anchor.UPRIGHT) {
            set("transform", "rotate(-90 " + number(x) + " " + number(y) + ")");
        }
        write(() -> xml.writeCharacters(words));
        write(xml::writeEndElement);
    }

    byte[] finish() {
        write(() -> xml.writeCharacters("\n"));
        write(xml::writeEndDocument);
        write(xml::close);
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private void open(String element, Object... attributes) {
        write(() -> xml.writeCharacters("\n"));
        write(() -> xml.writeStartElement(element));
        set(attributes);
    }

    private void empty(String element, Object... attributes) {
        write(() -> xml.writeCharacters("\n"));
        write(() -> xml.writeEmptyElement(element));
        set(attributes);
    }

    private void place(Rectangle2D box) {
        set("x", box.getX(), "y", box.getY(), "width", box.getWidth(), "height", box.getHeight());
    }

    /** Names and values alternate. */
    private void set(Object... attributes) {
        for (int i = 0; i < attributes.length; i += 2) {
            String name = attributes[i].toString();
            String value = attributes[i + 1] instanceof Double length ? number(length) : attributes[i + 1].toString();
            write(() -> xml.writeAttribute(name, value));
        }
    }

    private static void write(Step step) {
        try {
            step.run();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String data(Path2D path) {
        StringBuilder data = new StringBuilder();
        double[] point = new double[6];
        for (PathIterator segments = path.getPathIterator(null); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(point);
            data.append(
                    kind == PathIterator.SEG_CLOSE
                            ? "Z"
                            : (kind == PathIterator.SEG_MOVETO ? "M" : "L") + number(point[0]) + " "
                                    + number(point[1]));
        }
        return data.toString();
    }

    private static String number(double length) {
        return BigDecimal.valueOf(Math.round(length * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String hex(int colour) {
        return "#%06x".formatted(colour);
    }
}
