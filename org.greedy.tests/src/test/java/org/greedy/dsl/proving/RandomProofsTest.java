package org.greedy.dsl.proving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.greedy.Fixtures;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.proving.Ruling.Kind;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Int;
import org.greedy.runtime.Window;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds the prover, and its automata alone, to the interpreter on random claims. For a long run, set the properties
 * {@code greedy.specifications} and {@code greedy.firstSeed}.
 */
class RandomProofsTest {
    private static final Budget FOR_PROOFS = Budget.UNLIMITED.withFuel(3_000_000);
    private static final Budget FOR_CHECKS = Budget.UNLIMITED.withFuel(100_000);

    @ParameterizedTest
    @EnumSource
    void noVerdictContradictsEvaluation(RandomClaims.Topic topic, TestReporter reporter) {
        Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
        List<String> faults = new ArrayList<>();
        long first = Long.getLong("greedy.firstSeed", 1);
        for (long seed = first; seed < first + Integer.getInteger("greedy.specifications", 3); seed++) {
            for (Conjecture conjecture : RandomClaims.about(topic, seed)) {
                try {
                    counts.merge(compare(conjecture), 1, Integer::sum);
                } catch (AssertionError | RuntimeException fault) {
                    faults.add("seed %d: %s%n%s%nprove %s%n"
                            .formatted(seed, fault, conjecture.declarations(), conjecture.claim()));
                }
            }
        }
        reporter.publishEntry("by automata alone", counts.toString());
        assertThat(faults).isEmpty();
        int all = counts.values().stream().mapToInt(Integer::intValue).sum();
        assertThat(counts.get(Kind.HOLDS)).as("proved, of %d", all).isGreaterThan(all / 5);
        assertThat(counts.get(Kind.FAILS)).as("refuted, of %d", all).isGreaterThan(all / 10);
    }

    /** Gives the verdict of the automata. */
    private static Kind compare(Conjecture conjecture) {
        Program program = programOf(conjecture, conjecture.claim() + "\ncheck " + conjecture.pastTheWindow());
        Question question = program.questions().get(0);
        Evaluation checking = new Evaluation(program, FOR_CHECKS);
        List<Ruling> windows = List.of(5, 24, 200).stream()
                .limit(conjecture.variables().size() == 1 ? 3 : 2)
                .map(bound -> Ruling.of(checking.answer(question, Window.below(bound))))
                .toList();
        Ruling automata = Ruling.byAutomata(program, program.questions().get(1), FOR_PROOFS);
        // The whole prover spends most of its time in windows, so it gets only some of the claims.
        Ruling whole = conjecture.claim().hashCode() % 12 == 0
                ? Ruling.of(new Evaluation(program, FOR_PROOFS).prove(question, Window.DEFAULT))
                : automata;
        for (Ruling ruling : List.of(automata, whole)) {
            assertThat(ruling.text()).doesNotContain("the checker refuses", "a fault of Greedy");
            if (ruling.kind() == Kind.HOLDS) {
                confirmProof(conjecture, windows);
            } else if (ruling.kind() == Kind.FAILS) {
                confirmRefutation(conjecture, ruling);
            }
        }
        assertThat(List.of(automata.kind(), whole.kind()).containsAll(List.of(Kind.HOLDS, Kind.FAILS)))
                .as("%s, but %s", automata.text(), whole.text())
                .isFalse();
        if (automata.kind() == Kind.FAILS) {
            windows.forEach(window -> confirmLeast(conjecture, automata, window));
        }
        return automata.kind();
    }

    private static void confirmProof(Conjecture conjecture, List<Ruling> windows) {
        List<Ruling> checks = new ArrayList<>(windows);
        conjecture.consequences().forEach(consequence -> checks.add(evaluate(conjecture, consequence)));
        assertThat(checks)
                .as("it was proved")
                .allMatch(check -> check.kind() == Kind.HOLDS || check.kind() == Kind.OPEN);
    }

    private static void confirmRefutation(Conjecture conjecture, Ruling ruling) {
        assertThat(ruling.witness())
                .as(ruling.text())
                .containsKeys(conjecture.variables().toArray(String[]::new));
        String instance =
                Conjecture.at(conjecture.variables(), List.of(witnessOf(conjecture, ruling)), conjecture.body());
        assertThat(evaluate(conjecture, instance).kind()).as(ruling.text()).isIn(Kind.FAILS, Kind.OPEN);
    }

    private static void confirmLeast(Conjecture conjecture, Ruling automata, Ruling window) {
        if (window.kind() == Kind.FAILS) {
            assertThat(Arrays.compare(witnessOf(conjecture, automata), witnessOf(conjecture, window)))
                    .as("%s, but a window %s", automata.text(), window.text())
                    .isNotPositive();
        }
    }

    private static Int[] witnessOf(Conjecture conjecture, Ruling ruling) {
        return conjecture.variables().stream()
                .map(name -> ruling.witness().get(name).asInt())
                .toArray(Int[]::new);
    }

    private static Ruling evaluate(Conjecture conjecture, String claim) {
        Program program = programOf(conjecture, claim);
        return Ruling.of(
                new Evaluation(program, FOR_CHECKS).answer(program.questions().get(0), Window.DEFAULT));
    }

    private static Program programOf(Conjecture conjecture, String claim) {
        return Fixtures.program(conjecture.declarations() + "\ncheck " + claim);
    }
}
