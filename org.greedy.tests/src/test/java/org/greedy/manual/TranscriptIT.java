package org.greedy.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.Tools;
import org.greedy.release.Release;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each page as a reader would: writes its files, types its commands, and compares what they print. */
@DisabledOnOs(OS.WINDOWS)
class TranscriptIT {
    private static final String PROMPT = "$ ";

    private static Release release;

    @BeforeAll
    static void unpack(@TempDir Path place) throws IOException, InterruptedException {
        release = Release.unpackedIn(place);
    }

    static Stream<Page> pages() throws IOException {
        return Page.all().stream().filter(page -> !page.blocksIn("console").isEmpty());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachCommandPrintsWhatIsShown(Page page) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(release.root().getParent(), "page");
        Files.createSymbolicLink(folder.resolve("greedy"), release.greedy());
        Files.createSymbolicLink(folder.resolve("examples"), release.root().resolve("examples"));
        for (Page.Block block : page.blocks()) {
            if (!block.file().isEmpty()) {
                Files.writeString(
                        folder.resolve(block.file()),
                        block.text(),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            } else if (block.language().equals("console")) {
                Tools.Ending ending = release.shell(folder, script(block.text()));
                assertThat(ending.output()).as(page.toString()).matches(pattern(block.text()));
            }
        }
    }

    /** Echoes each command before it runs, and keeps the last one's status for it. */
    private static String script(String transcript) {
        return transcript
                .lines()
                .filter(line -> line.startsWith(PROMPT))
                .map(line -> "status=$?; cat <<'END'\n" + line + "\nEND\n(exit $status); "
                        + line.substring(PROMPT.length()) + "\n")
                .collect(Collectors.joining());
    }

    private static String pattern(String transcript) {
        return transcript
                .lines()
                .map(line -> line.equals("...") ? "(?s:.*\n)" : Pattern.quote(line) + "\n")
                .collect(Collectors.joining());
    }
}
