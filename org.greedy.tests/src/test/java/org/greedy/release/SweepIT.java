package org.greedy.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.greedy.Tools;
import org.greedy.cli.Records;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sweep as a real process: signals, a disk that fills, a second process and a small heap. */
@DisabledOnOs(OS.WINDOWS)
class SweepIT {
    /** The fourth case takes its whole time-out, so the sweep is there to be stopped. */
    private static final String SLOW =
            "greedy sweep '[if n == 3 then period(octal([0, 6]))[0] else n for n in 0..9]' -o r.jsonl --workers 2";

    private static Release release;

    @TempDir
    private Path folder;

    @BeforeAll
    static void unpack(@TempDir Path place) throws IOException, InterruptedException {
        release = Release.unpackedIn(place);
    }

    private void assertCasesUpTo(int end) throws IOException {
        assertThat(Records.column(folder.resolve("r.jsonl"), "index"))
                .isEqualTo(IntStream.range(0, end).mapToObj(Integer::toString).toList());
        assertThat(folder.toFile().list()).containsExactly("r.jsonl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-INT $!", "-KILL $!", "-KILL $(cat /proc/$!/task/$!/children)"})
    @EnabledOnOs(OS.LINUX)
    void aSweepThatIsStoppedGoesOn(String signal) throws IOException, InterruptedException {
        Tools.require("perl", "perl-base");
        String script = """
                perl -e '$SIG{INT} = "DEFAULT"; exec @ARGV' %s --timeout 0 &
                until [ "$(cat r.jsonl 2>/dev/null | wc -l)" = 9 ]; do kill -0 $! || exit; sleep 0.05; done
                %1$s
                kill %s
                wait $!
                %1$s --timeout 0.1
                """;
        assertThat(release.shell(folder, script.formatted(SLOW, signal)).output())
                .contains("[running-sweep]", signal.contains("INT") ? "stopped: the records so far are in r.jsonl" : "")
                .endsWith("10 cases in r.jsonl (9 from before): 9 values, 1 undecided\n");
        assertCasesUpTo(10);
    }

    @Test
    void aFullDiskLosesNoRecord() throws IOException, InterruptedException {
        String sweep = "greedy sweep '[n for n in 0..<1000]' -o r.jsonl";
        assertThat(release.shell(folder, "greedy -V >/dev/null; (ulimit -f 8; " + sweep + "; echo $?); " + sweep)
                        .output())
                .matches(
                        "greedy: error: cannot write r.jsonl: .* are kept.*\n2\n1,000 cases in r.jsonl \\(\\d\\d from before\\).*\n");
        assertCasesUpTo(1000);
    }

    @Test
    void theCasesAreNeverAllInMemory() throws IOException, InterruptedException {
        assertThat(release.shell(folder, "GREEDY_OPTS=-Xmx48m greedy sweep '[sum(S) for S in subsets(1..19)]' -o r.csv")
                        .output())
                .isEqualTo("524,288 cases in r.csv: 524,288 values\n");
    }

    @Test
    void aCaseThatFillsTheHeapCostsNoOtherItsResult() throws IOException, InterruptedException {
        String cases = "[if n % 30000 == 9999 then size([[k, n] for k in 0..<10^7]) else n for n in 0..<60000]";
        assertThat(release.shell(folder, "GREEDY_OPTS=-Xmx48m greedy sweep '" + cases + "' -o r.jsonl --workers 3")
                        .output())
                .isEqualTo("60,000 cases in r.jsonl: 59,998 values, 2 undecided\n");
        assertCasesUpTo(60_000);
    }

    @Test
    void aReleaseSaysHowToGetSpark() throws IOException, InterruptedException {
        String sweep = "greedy sweep '[n for n in 0..1]' -o r.jsonl --spark local; ";
        assertThat(release.shell(folder, "unset SPARK_HOME; " + sweep + "SPARK_HOME=. " + sweep)
                        .output()
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.endsWith("point SPARK_HOME at that folder [no-spark]"));
        assertThat(folder).isEmptyDirectory();
    }
}
