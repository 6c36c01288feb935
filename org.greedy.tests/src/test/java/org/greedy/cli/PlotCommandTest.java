package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.greedy.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** The pictures are read back, and compared with the values that they stand for. */
class PlotCommandTest {
    private static final int LOWEST = 0x440154;
    private static final int MIDDLE = 0x21918C;
    private static final int HIGHEST = 0xFDE725;
    private static final int BEYOND = 0xD55E00;

    @TempDir
    private Path folder;

    private Invocation run(String name, Object... arguments) {
        return Invocation.run(Stream.concat(Stream.of("plot", "-o", folder.resolve(name)), Stream.of(arguments))
                .toArray());
    }

    private Path plot(String name, Object... arguments) {
        Invocation run = run(name, arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve(name);
    }

    private Path specification(String text) throws IOException {
        return Files.writeString(folder.resolve("a.greedy"), text);
    }

    private static List<Element> elements(Path svg, String tag) throws IOException {
        try {
            NodeList nodes = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(svg.toFile())
                    .getElementsByTagName(tag);
            return IntStream.range(0, nodes.getLength())
                    .mapToObj(i -> (Element) nodes.item(i))
                    .toList();
        } catch (SAXException | ParserConfigurationException malformed) {
            throw new AssertionError(malformed);
        }
    }

    private static List<String> texts(Path svg) throws IOException {
        return elements(svg, "text").stream().map(Element::getTextContent).toList();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    private static BufferedImage embedded(Path svg) throws IOException {
        String data = elements(svg, "image").get(0).getAttribute("xlink:href").split(",")[1];
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(data)));
    }

    /** The points of a series, read off by the numbers along the axes. */
    private static List<List<Long>> pointsOf(Path svg, String colour, String tick) throws IOException {
        List<Element> ticks = elements(svg, "text").stream()
                .filter(text -> List.of("0", tick).contains(text.getTextContent()))
                .toList();
        double unit = Double.parseDouble(tick);
        double left = number(ticks.get(0), "x");
        double bottom = number(ticks.get(2), "y") - 3.6;
        double across = (number(ticks.get(1), "x") - left) / unit;
        double up = (number(ticks.get(3), "y") - number(ticks.get(2), "y")) / unit;
        String id = elements(svg, "path").stream()
                .filter(path -> path.hasAttribute("id")
                        && (path.getAttribute("fill") + path.getAttribute("stroke")).contains(colour))
                .findFirst()
                .orElseThrow()
                .getAttribute("id");
        return elements(svg, "use").stream()
                .filter(use -> use.getAttribute("xlink:href").equals("#" + id))
                .map(use -> List.of(
                        Math.round((number(use, "x") - left) / across), Math.round((number(use, "y") - bottom) / up)))
                .toList();
    }

    @Test
    void severalSetsShareAScatterAndALegend() throws IOException {
        Path svg = plot("s.svg", "pPositions(Wythoff)", "{(2, 0), (7, 1), (9, 9)}", "--size", 8);
        assertThat(pointsOf(svg, "0072b2", "4"))
                .hasToString("[[0, 0], [1, 2], [2, 1], [3, 5], [4, 7], [5, 3], [7, 4]]");
        assertThat(pointsOf(svg, "d55e00", "4")).hasToString("[[2, 0], [7, 1]]");
        assertThat(texts(svg)).contains("pPositions(Wythoff)", "{(2, 0), (7, 1), (9, 9)}", "x", "y");
    }

    @Test
    void aListOrAOneHeapGameIsAGraph() throws IOException {
        assertThat(pointsOf(plot("k.svg", "Kayles", "--size", 6), "0072b2", "4"))
                .hasToString("[[0, 0], [1, 1], [2, 2], [3, 3], [4, 1], [5, 4]]");
        assertThat(pointsOf(plot("r.svg", "[sqrt(n^3) for n in 0..4]"), "0072b2", "4"))
                .hasToString("[[0, 0], [1, 1], [2, 3], [3, 5], [4, 8]]");
    }

    @Test
    void aSmallTableHasItsNumbersAndColoursRowByRow() throws IOException {
        Path svg = plot("t.svg", "table([[0, 0, 1], [2, 1, 0], [2, 2, 2]])");
        assertThat(texts(svg)).startsWith("0", "0", "1", "2", "1", "0", "2", "2", "2");
        assertThat(elements(svg, "rect").subList(2, 5))
                .extracting(cell -> Integer.decode(cell.getAttribute("fill")))
                .containsExactly(LOWEST, MIDDLE, HIGHEST);
    }

    @Test
    void aLargeTableIsAveragedAndAHugeSeedDoesNotSetTheScale() throws IOException {
        Path file = specification(
                "algebra A { seed (2, 0) = 10^30  seed (0, 9) = 1000  value if x < 100 then 0 else if y < 100 then 8 else 8 * (y % 2) }");
        Path svg = plot("a.svg", file, "A", "--size", 2400);
        BufferedImage cells = embedded(svg);
        assertThat(Stream.of(
                        new int[] {900, 10}, new int[] {10, 900}, new int[] {900, 900}, new int[] {0, 1}, new int[] {
                            4, 0
                        }))
                .extracting(place -> cells.getRGB(place[0], place[1]) & 0xFFFFFF)
                .containsExactly(LOWEST, HIGHEST, MIDDLE, BEYOND, BEYOND);
        assertThat(texts(svg)).contains("more", "means of 2 × 2 cells");
    }

    @Test
    void aPngShowsWhatTheSvgShows() throws IOException, InterruptedException {
        Tools.require("rsvg-convert", "librsvg2-bin");
        for (List<String> subject : List.of(
                List.of("Wythoff", "--size=100"),
                List.of("Cyclic(7)"),
                List.of("vectors(2)", "--size=150"),
                List.of("Kayles", "Nim(1)"))) {
            BufferedImage png = ImageIO.read(plot("p.png", subject.toArray()).toFile());
            Path drawn = folder.resolve("drawn.png");
            Tools.run(new ProcessBuilder(
                    "rsvg-convert",
                    "-w",
                    "" + png.getWidth(),
                    "-h",
                    "" + png.getHeight(),
                    "-o",
                    drawn.toString(),
                    plot("p.svg", subject.toArray()).toString()));
            BufferedImage svg = ImageIO.read(drawn.toFile());
            Random random = new Random(6);
            assertThat(IntStream.range(0, 2000)
                            .filter(any -> {
                                int x = random.nextInt(png.getWidth());
                                int y = random.nextInt(png.getHeight());
                                return Math.abs((png.getRGB(x, y) >> 8 & 0xFF) - (svg.getRGB(x, y) >> 8 & 0xFF)) > 48;
                            })
                            .count())
                    .as("pixels that differ in %s", subject)
                    .isLessThan(100);
        }
    }

    @Test
    void labelsStayText() throws IOException {
        String label = "</text><b> & a_b 5% \"q\" 'r' ]]>";
        Path svg = plot(
                "l.svg",
                "[1]",
                "[2 % 3]",
                "--label",
                label,
                "--label",
                "bell\u0007s",
                "--title",
                "<t>",
                "--x-label",
                "&x;",
                "--y-label",
                "φ");
        assertThat(texts(svg)).contains(label, "bell s", "<t>", "&x;", "φ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "{}",
                "[0]",
                "[-5, -5]",
                "[10^30, 10^30 + 1]",
                "[1 / 10^40, -1 / 10^41]",
                "[-10^300 div 2, 10^300 div 2]",
                "Cyclic(1)",
                "Q(omega)",
                "Steep",
                "Far"
            })
    void everyRangeGetsAnAxis(String expression) throws IOException {
        Path file = specification(
                "algebra Q(s) { seed (0, 0) = s  mex row, column }  algebra Steep { value 2^(x * y * y) }  algebra Far { value 10^20 + x }");
        Path svg = plot("e.svg", file, expression);
        assertThat(svg).content().doesNotContain("NaN", "922337203");
        assertThat(texts(svg)).filteredOn(text -> text.matches("−?\\d.*")).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            old.png | pPositions(Nim(3))    | 2 | (0, 0, 0) is no pair; choose two
            old.png | [1, omega]            | 2 | omega is an ordinal
            old.png | [10^400]              | 2 | an axis ends at 10^300
            old.png | true                  | 2 | its proof has no automaton
            old.png | NimSum;[1]            | 2 | a heat map fills its figure
            old.png | [1];[1 div 0]         | 2 | division by zero
            old.png | [1];[2];--label=a     | 2 | once for each expression
            old.png | NimSum;--size=999999  | 3 | undecided: the size limit
            old.pdf | NimSum                | 2 | the formats are png, svg
            """)
    void whatCannotBeDrawnSaysWhyAndLeavesTheOldFile(String name, String words, int status, String why)
            throws IOException {
        Path target = Files.writeString(folder.resolve(name), "old");
        Invocation run = run(name, (Object[]) words.split(";"));
        assertThat(run.err()).contains(why);
        assertThat(run.status()).isEqualTo(status);
        assertThat(target).hasContent("old");
    }
}
