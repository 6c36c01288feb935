package org.greedy.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.greedy.Fixtures;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ir.Program;
import org.greedy.runtime.internal.values.Texts;
import org.junit.jupiter.api.Test;

/** What a run says of how far it has come. */
class ProgressTest {
    private static final int REPORTS = 200;

    private record Report(String task, long done, long total) {}

    /** The first reports of a claim that takes far longer. */
    private static List<Report> reportsOf(String claim) {
        List<Report> reports = new ArrayList<>();
        Program program = Fixtures.program("algebra N { mex row, column }  check " + claim);
        Budget budget = Fixtures.BUDGET
                .reportingTo((task, done, total) -> reports.add(new Report(task, done, total)))
                .cancelledWhen(() -> reports.size() >= REPORTS);
        assertThatThrownBy(() -> new Evaluation(program, budget)
                        .answer(program.questions().get(0), Window.DEFAULT))
                .isInstanceOf(CancellationException.class);
        return reports;
    }

    @Test
    void anInnerLoopNeverSpeaksForTheWhole() {
        List<Report> reports = reportsOf("forall a in 0..100000, b in 0..50000: (a * b) % 7 < 7");
        assertThat(reports).allMatch(report -> report.total == 100_001 && report.done < 100);
        assertThat(reports).map(Report::done).isSorted().anyMatch(done -> done > 0);
    }

    @Test
    void aLongFirstCaseSaysWhatItIsAt() {
        assertThat(reportsOf("forall a in 1..3: N[4000 * a, 4000] >= 0"))
                .allMatch(report -> report.done == 0 && report.total == 3)
                .anyMatch(report -> report.task.matches("checking cases \\(filling the table, \\d+%\\)"));
    }

    @Test
    void anOnlyCaseIsTheWhole() {
        assertThat(reportsOf("forall a in [1], b in 0..10^9: (a * b) % 7 < 7"))
                .allMatch(report -> report.total == 1_000_000_001 && report.done > 0);
    }

    @Test
    void itIsWordedAsACount() {
        assertThat(Texts.progress("checking cases", 1234, 100_001)).isEqualTo("checking cases: 1,234 of 100,001");
        assertThat(Texts.progress("searching", 12, 0)).isEqualTo("searching: 12 so far");
        assertThat(Texts.progress("proving", 0, 0)).isEqualTo("proving");
    }
}
