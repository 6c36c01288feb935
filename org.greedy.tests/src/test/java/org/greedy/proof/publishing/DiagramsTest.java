package org.greedy.proof.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.internal.plots.PictureFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** An automaton is read back from the geometry of its picture, as a person would read it. */
class DiagramsTest {
    private static final double RADIUS = 12;

    /** A text, and the room that it takes in a common font. */
    private record Label(String text, Rectangle2D box) {}

    static Stream<Proof.Exhibit> automata() {
        return Stream.concat(
                Stream.of(Exhibits.wythoff(), Exhibits.mark(), Exhibits.mouse()),
                IntStream.rangeClosed(1, 12).mapToObj(DiagramsTest::random));
    }

    private static Proof.Exhibit random(int size) {
        Random random = new Random(size);
        List<Guess.State> states = new ArrayList<>();
        while (states.size() < size) {
            Map<List<Integer>, Integer> next = new HashMap<>();
            for (List<Integer> letter : Exhibits.words(List.of(0, 1), 2)) {
                if (random.nextInt(3) > 0) {
                    next.put(letter, random.nextInt(size));
                }
            }
            states.add(new Guess.State(random.nextBoolean(), next));
        }
        return new Proof.Exhibit("R", List.of("x", "y"), Numeration.Base.BINARY, new Guess.StateTable(2, states));
    }

    private static Document svgOf(Proof.Exhibit automaton, String title) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(PictureFormat.SVG.render(Diagrams.of(automaton, title))));
    }

    private static List<Element> elements(Document svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static List<Label> labels(Document svg, String pattern) {
        return elements(svg, "text").stream()
                .filter(text -> text.getTextContent().matches(pattern))
                .map(text -> {
                    double size = Double.parseDouble(text.getAttribute("font-size"));
                    double width = 0.48 * size * text.getTextContent().length();
                    double x = Double.parseDouble(text.getAttribute("x")) - width / 2;
                    double y = Double.parseDouble(text.getAttribute("y")) - 0.86 * size;
                    return new Label(text.getTextContent(), new Rectangle2D.Double(x, y, width, size));
                })
                .toList();
    }

    private static List<Line2D> segments(Element path) {
        List<Point2D> points = Stream.of(path.getAttribute("d").substring(1).split("[LZ]"))
                .map(pair -> pair.split(" "))
                .<Point2D>map(pair -> new Point2D.Double(Double.parseDouble(pair[0]), Double.parseDouble(pair[1])))
                .toList();
        return IntStream.range(1, points.size())
                .<Line2D>mapToObj(i -> new Line2D.Double(points.get(i - 1), points.get(i)))
                .toList();
    }

    private static List<List<Line2D>> thinPaths(Document svg, boolean isClosed) {
        return elements(svg, "path").stream()
                .filter(path -> path.getAttribute("stroke-width").equals("0.6"))
                .filter(path -> path.getAttribute("d").endsWith("Z") == isClosed)
                .map(DiagramsTest::segments)
                .toList();
    }

    private static List<Point2D> centres(Document svg) {
        return labels(svg, "\\d+").stream()
                .<Point2D>map(label -> new Point2D.Double(label.box.getCenterX(), label.box.getCenterY()))
                .toList();
    }

    private static int stateAt(List<Point2D> centres, Point2D point) {
        return IntStream.range(0, centres.size())
                .filter(state -> centres.get(state).distance(point) < RADIUS + 6)
                .findFirst()
                .orElse(-1);
    }

    /** A label stands on its arrow, or on another line of the same label. */
    private static List<Line2D> arrowUnder(Label label, List<Label> labels, List<List<Line2D>> arrows) {
        Line2D drop = new Line2D.Double(
                label.box.getCenterX(), label.box.getMaxY(), label.box.getCenterX(), label.box.getMaxY() + 5);
        return labels.stream()
                .filter(other -> other != label && other.box.intersectsLine(drop))
                .findFirst()
                .map(lower -> arrowUnder(lower, labels, arrows))
                .orElseGet(() -> arrows.stream()
                        .filter(arrow -> arrow.stream().anyMatch(drop::intersectsLine))
                        .findFirst()
                        .orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("automata")
    void thePictureShowsTheAutomaton(Proof.Exhibit automaton) throws Exception {
        Document svg = svgOf(automaton, "");
        List<Point2D> centres = centres(svg);
        List<List<Line2D>> arrows = thinPaths(svg, false);
        List<Integer> rings = thinPaths(svg, true).stream()
                .map(ring -> stateAt(centres, ring.get(0).getP1()))
                .toList();
        List<Guess.State> read = IntStream.range(0, centres.size())
                .mapToObj(state -> new Guess.State(rings.indexOf(state) != rings.lastIndexOf(state), new HashMap<>()))
                .toList();
        List<Label> letters = labels(svg, "\\[.*]");
        for (Label letter : letters) {
            List<Line2D> arrow = arrowUnder(letter, letters, arrows);
            read.get(stateAt(centres, arrow.get(0).getP1()))
                    .next()
                    .put(
                            List.of(letter.text.charAt(1) - '0', letter.text.charAt(3) - '0'),
                            stateAt(centres, arrow.get(arrow.size() - 1).getP2()));
        }
        assertThat(read).isEqualTo(automaton.table().states());
        assertThat(arrows)
                .filteredOn(arrow -> stateAt(centres, arrow.get(0).getP1()) < 0)
                .singleElement()
                .satisfies(start ->
                        assertThat(stateAt(centres, start.get(0).getP2())).isZero());
    }

    @ParameterizedTest
    @MethodSource("automata")
    void nothingIsDrawnOverAStateOrALabel(Proof.Exhibit automaton) throws Exception {
        Document svg = svgOf(automaton, "A title");
        List<Line2D> lines =
                thinPaths(svg, false).stream().flatMap(List::stream).toList();
        List<Point2D> centres = centres(svg);
        for (Point2D centre : centres) {
            assertThat(lines).allMatch(line -> line.ptSegDist(centre) > RADIUS - 0.1);
            assertThat(centres).allMatch(other -> other == centre || other.distance(centre) > 2 * RADIUS);
        }
        List<Label> labels = labels(svg, ".*");
        for (Label label : labels) {
            assertThat(lines).as(label.text).noneMatch(label.box::intersectsLine);
            assertThat(labels).allMatch(other -> other == label || !other.box.intersects(label.box));
        }
    }

    @Test
    void aTitleStaysText() throws Exception {
        assertThat(labels(svgOf(random(2), "<b>&\u0000x"), "<.*"))
                .extracting(Label::text)
                .containsExactly("<b>& x");
    }

    @Test
    void aPngHasTheShapeOfTheSvg() throws Exception {
        String[] box = svgOf(random(5), "")
                .getDocumentElement()
                .getAttribute("viewBox")
                .split(" ");
        BufferedImage image =
                ImageIO.read(new ByteArrayInputStream(PictureFormat.PNG.render(Diagrams.of(random(5), ""))));
        assertThat(List.of((long) image.getWidth(), (long) image.getHeight()))
                .containsExactly(
                        Math.round(Integer.parseInt(box[2]) * (300 / 72.0)),
                        Math.round(Integer.parseInt(box[3]) * (300 / 72.0)));
    }

    @Test
    void aLargeAutomatonIsRefusedWithItsSize() {
        assertThatThrownBy(() -> Diagrams.of(random(51), ""))
                .isInstanceOf(EvaluationError.class)
                .hasMessageContaining("has 51 states and");
    }
}
