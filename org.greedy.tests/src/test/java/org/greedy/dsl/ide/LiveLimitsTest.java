package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.results.Effort;
import org.greedy.dsl.ide.results.LiveLimits;
import org.greedy.dsl.ide.results.LiveResults;
import org.greedy.dsl.ide.workspace.Document;
import org.junit.jupiter.api.Test;

/** What live runs may spend, and in which order. */
class LiveLimitsTest extends DeskTest {
    @Test
    void newLimitsRunAgainWhatMetTheOldOnes() {
        desk.workspace().limit(new LiveLimits(Duration.ofSeconds(30), Duration.ofMillis(200), 16));
        Document document = desk.edit("notes.greedy", """
                algebra N { mex row, column }
                check N[3000, 5000] == 3000 xor 5000
                prove forall n in 0..10^12: n * n * n % 7 != 3
                """);
        assertThat(Desk.textsOf(desk.settle(document)))
                .satisfiesExactly(
                        check -> assertThat(check).contains("memory limit"),
                        proof -> assertThat(proof).contains("time limit of 0.2 s"));
        desk.workspace().limit(new LiveLimits(Duration.ofSeconds(30), Duration.ofMillis(400), 256));
        assertThat(Desk.textsOf(desk.settle(document)))
                .satisfiesExactly(
                        check -> assertThat(check).isEqualTo("holds"),
                        proof -> assertThat(proof).contains("time limit of 0.4 s"));
    }

    @Test
    void noSettingSwitchesALimitOff() {
        assertThat(new LiveLimits(Duration.ZERO, Duration.ofDays(9), -1))
                .isEqualTo(new LiveLimits(Duration.ofMillis(100), Duration.ofHours(1), 16));
    }

    @Test
    void theEditedStatementIsAnsweredFirst() throws IOException {
        Path file = folder.resolve("notes.greedy");
        LiveResults results = new LiveResults();
        String text = "show 1\nshow 2\nshow 3\nshow 4\n";
        results.evaluate(Analysis.of(file, Map.of(file, text)), Effort.LIVE, () -> true, () -> {});
        Analysis edited = Analysis.of(file, Map.of(file, text.replace("3", "33")));
        AtomicBoolean hasOne = new AtomicBoolean();
        results.evaluate(edited, Effort.LIVE, hasOne::get, () -> hasOne.set(true));
        assertThat(Desk.textsOf(results.findings(edited))).containsExactly("…", "…", "33", "…");
    }
}
