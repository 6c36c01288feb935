package org.greedy.dsl.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One set of icons serves both themes, so each needs an ink that stands out from white and from dark grey. */
class IconsTest {
    private static final int DARK_THEME = 0x2F2F2F;
    /** What WCAG asks of graphics. */
    private static final double LEAST_CONTRAST = 3;

    static List<Path> icons() throws IOException {
        try (Stream<Path> files = Files.list(Fixtures.ROOT.resolve("org.greedy.dsl.ui/src/main/resources/icons"))) {
            return files.filter(file -> file.toString().endsWith(".svg")).toList();
        }
    }

    private static IntStream channelsOf(int rgb) {
        return IntStream.of(16, 8, 0).map(shift -> rgb >> shift & 0xFF);
    }

    private static double brightnessOf(int rgb) {
        double[] linear = channelsOf(rgb)
                .mapToDouble(channel -> Math.pow((channel / 255.0 + 0.055) / 1.055, 2.4))
                .toArray();
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
    }

    /** A grey that shows on both is the colour of what is disabled. */
    private static boolean isClear(int ink) {
        IntSummaryStatistics channels = channelsOf(ink).summaryStatistics();
        return channels.getMax() - channels.getMin() > 100
                && brightnessOf(0xFFFFFF) / brightnessOf(ink) >= LEAST_CONTRAST
                && brightnessOf(ink) / brightnessOf(DARK_THEME) >= LEAST_CONTRAST;
    }

    @ParameterizedTest
    @MethodSource("icons")
    void anIconIsClearInBothThemes(Path icon) throws IOException {
        assertThat(Pattern.compile("#(\\p{XDigit}{6})")
                        .matcher(Files.readString(icon))
                        .results()
                        .map(colour -> colour.group(1)))
                .as("the colours of %s, which could be 2b8fe0", icon.getFileName())
                .anyMatch(colour -> isClear(Integer.parseInt(colour, 16)));
    }
}
