package org.greedy.dsl.sweeps;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.runtime.Value;

/** How the records of one sweep are written, each on one line. Each names its sweep, so a file needs nothing beside it. */
sealed interface RecordFormat permits JsonLines, CsvLines {
    int VERSION = 1;

    static RecordFormat of(Sweep sweep, boolean isCsv) {
        return isCsv ? new CsvLines(sweep) : new JsonLines(sweep);
    }

    static boolean isCsv(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
    }

    /** The line before the records, if there is one. */
    Optional<String> header();

    String write(int index, Map<String, Value> variables, Answer answer);

    static String secondsOf(Answer answer) {
        return BigDecimal.valueOf(answer.time().toNanos() / 1000, 6).toPlainString();
    }

    static Optional<String> methodOf(Answer answer) {
        return answer.proof().map(proof -> proof.method().toString());
    }

    static Optional<String> warningOf(Answer answer) {
        return answer.warnings().stream().findFirst().map(Diagnostic::message);
    }
}
