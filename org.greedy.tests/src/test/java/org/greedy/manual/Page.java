package org.greedy.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.greedy.Fixtures;

/** The README, or a page under docs. docs/contributing.md says what each kind of block promises. */
record Page(Path path, String text) {
    private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\S*) ?(\\S*)\n(.*?)^ *```$");

    /** The file is the name after the language, and empty if there is none. */
    record Block(String language, String file, String text) {}

    static Page of(Path path) throws IOException {
        return new Page(path, Files.readString(path));
    }

    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(of(Fixtures.ROOT.resolve("README.md"))));
        try (Stream<Path> files = Files.list(Fixtures.ROOT.resolve("docs"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                pages.add(of(file));
            }
        }
        return pages;
    }

    List<Block> blocks() {
        return FENCE.matcher(text)
                .results()
                .map(fence -> new Block(fence.group(1), fence.group(2), fence.group(3)))
                .toList();
    }

    List<Block> blocksIn(String language) {
        return blocks().stream()
                .filter(block -> block.language().equals(language))
                .toList();
    }

    List<String> links() {
        return inProse("(?<!\\\\)]\\(([^)]+)\\)").toList();
    }

    /** As GitHub makes them of the headings. */
    List<String> anchors() {
        return inProse("(?m)^#+ (.*)")
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private Stream<String> inProse(String pattern) {
        String prose = FENCE.matcher(text).replaceAll("").replace("`", "");
        return Pattern.compile(pattern).matcher(prose).results().map(match -> match.group(1));
    }

    @Override
    public String toString() {
        return Fixtures.ROOT.relativize(path).toString();
    }
}
