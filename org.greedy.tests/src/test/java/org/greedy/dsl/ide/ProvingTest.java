package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.ide.assist.Hover;
import org.greedy.dsl.ide.assist.ProveIt;
import org.greedy.dsl.ide.results.Effort;
import org.greedy.dsl.ide.results.Findings;
import org.greedy.dsl.ide.results.LiveResults;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.ide.workspace.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A prove in an editor, and the quick fix that makes one of a check. */
class ProvingTest extends DeskTest {
    private static final String TRUE = "forall x in 0..: x + 1 > x";

    /** Out of reach, and so sparse that the widest window is soon checked. */
    private static final String CUBIC = "forall x in {2^k for k in 0..}: x^3 != 2";

    private static final String ENDLESS = "forall n in 0..10^12: n * n * n % 7 != 3";

    @Test
    void aProvedClaimLooksUnlikeACheckAndItsHoverHasTheLemmas() {
        Findings findings = desk.settle("prove " + TRUE + "\ncheck 1 < 2\nprove 2 < 1");
        assertThat(findings.outcomes())
                .map(Outcome::state)
                .containsExactly(Outcome.State.PROVED, Outcome.State.HOLDS, Outcome.State.FAILS);
        assertThat(Hover.at(findings, 1).orElseThrow().prose()).startsWith("proved by deciding arithmetic\n\n1. ");
        assertThat(findings.outcomes()).noneMatch(ProveIt::isOfferedFor);
        assertThat(findings.problems())
                .singleElement()
                .matches(problem -> problem.message().startsWith("the claim fails"));
    }

    @Test
    void aProofWaitsForEveryOtherQuestionOfItsEffort() throws IOException {
        Path file = folder.resolve("notes.greedy");
        Analysis analysis = Analysis.of(file, Map.of(file, "prove " + ENDLESS + "\nshow 1"));
        LiveResults results = new LiveResults();
        results.evaluate(
                analysis,
                Effort.unasked().get(0),
                () -> false,
                () -> assertThat(Desk.textsOf(results.findings(analysis))).containsExactly("proving…", "1"));
        assertThat(results.findings(analysis))
                .matches(Findings::isSettledButForProofs)
                .matches(found -> !found.isSettled());
    }

    @Test
    void aProofBeyondTheLiveLimitsSaysSoAndCanBeRunFully() {
        Outcome outcome = desk.settle("prove " + ENDLESS).outcomes().get(0);
        assertThat(outcome.text()).startsWith("undecided").contains("time limit");
        assertThat(outcome.canRunFully()).isTrue();
    }

    @Test
    void onlyAProofThatMetALimitIsOfferedAFullRun() {
        Findings findings =
                desk.settle("prove " + CUBIC + "\nalgebra N { mex row, column }\nprove N[12000, 17000] * omega > 0");
        assertThat(findings.outcomes()).map(Outcome::state).containsOnly(Outcome.State.UNDECIDED);
        assertThat(findings.outcomes()).map(Outcome::canRunFully).containsExactly(false, true);
    }

    private ProveIt.Ending attempt(String text, BooleanSupplier cancelled) {
        Document document = desk.edit("notes.greedy", text);
        Findings findings = desk.settle(document);
        Outcome check = findings.outcomeAt(text.lastIndexOf("check")).orElseThrow();
        assertThat(check).matches(ProveIt::isOfferedFor);
        return ProveIt.attempt(document, findings, check, (task, done, total) -> {}, cancelled);
    }

    private static String textAfter(ProveIt.Ending ending) {
        assertThat(ending).isInstanceOf(ProveIt.Rewrite.class);
        return Edit.apply(((ProveIt.Rewrite) ending).text(), ((ProveIt.Rewrite) ending).edits());
    }

    /** A bar is a line break, and T a true claim. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '\'', textBlock = """
            check T                                     ; prove T
            check "label" T|  below 8 // why|show 1     ; prove "label" T // why|show 1
            check T // why|below 8 show 1               ; prove T // why| show 1
            check T|check T                             ; check T|prove T
            def N = 0..|check T                         ; def N = 0..|prove T
            def N = 0..|check (T) below 8               ; def N = 0..|prove "" (T)
            def N = 1 +|check (T)                       ; def N = 1 +|prove "" (T)
            check T and x in 0.. below 8|prove -1 < 0   ; prove T and x in 0.. below 8|prove -1 < 0
            """)
    void aProvedCheckBecomesAProveThatNeedsNoSecondProof(String before, String after) {
        String text = textAfter(attempt(before.replace("T", TRUE).replace('|', '\n'), () -> false));
        assertThat(text).isEqualTo(after.replace("T", TRUE).replace('|', '\n'));
        assertThat(desk.edit("notes.greedy", text).current().outcomeAt(text.indexOf("prove")))
                .map(Outcome::state)
                .contains(Outcome.State.PROVED);
    }

    @Test
    void aRefutedOrUndecidedClaimIsOnlyToldOf() {
        assertThat(attempt("check forall x in 0..: x < 1000", () -> false))
                .isInstanceOfSatisfying(
                        ProveIt.Message.class,
                        message -> assertThat(message.text()).startsWith("The claim fails at x = 1000"));
        assertThat(attempt("check " + CUBIC, () -> false))
                .isInstanceOfSatisfying(
                        ProveIt.Message.class,
                        message -> assertThat(message.text()).startsWith("The claim is undecided: "));
    }

    /** The edit comes when the attempt first asks whether it is cancelled. */
    private ProveIt.Ending attemptDuringEdit(String before, String after) {
        AtomicBoolean isEdited = new AtomicBoolean();
        return attempt(before, () -> {
            if (!isEdited.getAndSet(true)) {
                desk.edit("notes.greedy", after);
            }
            return false;
        });
    }

    @Test
    void theRewritingFollowsACheckThatHasMovedAndLeavesOneWhoseMeaningHasChanged() {
        String text = "def c = 1\ncheck forall x in 0..: x + c > x";
        assertThat(textAfter(attemptDuringEdit(text, "show 1\n" + text)))
                .isEqualTo("show 1\n" + text.replace("check", "prove"));
        assertThat(attemptDuringEdit(text, text.replace("1", "0"))).isEqualTo(new ProveIt.Message(ProveIt.OVERTAKEN));
    }

    @Test
    void aCancelledAttemptLeavesTheCheckItsVerdict() {
        assertThatThrownBy(() -> attempt("check " + TRUE, () -> true)).isInstanceOf(CancellationException.class);
        assertThat(Desk.textsOf(desk.settle("check " + TRUE))).containsExactly("holds below 32");
    }
}
