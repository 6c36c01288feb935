package org.greedy.dsl.ide.results;

import java.time.Duration;
import java.util.List;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.ir.Question;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Result;
import org.greedy.runtime.Store;
import org.greedy.runtime.Verdict;

/** How much an editor spends on one question. A glance at all of them comes first, so that a slow one delays no other. Proofs have efforts of their own, each after the same for the other questions. */
public enum Effort {
    GLANCE(Duration.ofMillis(100)),
    GLANCE_AT_PROOF(Duration.ofMillis(300)),
    LIVE(Duration.ofSeconds(2)),
    LIVE_PROOF(Duration.ofSeconds(5)),
    FULL(Duration.ZERO);

    private static final long LIVE_BYTES = 256_000_000;

    private final Duration time;

    Effort(Duration time) {
        this.time = time;
    }

    /** Those that nobody has to ask for, in their order. */
    public static List<Effort> unasked() {
        return List.of(GLANCE, GLANCE_AT_PROOF, LIVE, LIVE_PROOF);
    }

    static Effort liveFor(Question question) {
        return question.isProof() ? LIVE_PROOF : LIVE;
    }

    boolean isForProofs() {
        return this == GLANCE_AT_PROOF || this == LIVE_PROOF;
    }

    public Budget budget() {
        return this == FULL ? Budget.UNLIMITED : limitedTo(time, LIVE_BYTES);
    }

    /** The memory is for all the tables that grow under this budget together. */
    public static Budget limitedTo(Duration time, long bytes) {
        return Budget.UNLIMITED
                .withTimeout(time)
                .keepingIn(Store.of(bytes, Runtime.getRuntime().availableProcessors()));
    }

    /** Whether more effort might have given another answer. A limit that is passed over can weaken a verdict. */
    boolean fellShortOf(Answer answer) {
        return this != FULL
                && answer.result()
                        .filter(result -> result.verdict() != Verdict.HOLDS && result.verdict() != Verdict.FAILS)
                        .filter(result -> answer.time().compareTo(time) >= 0
                                || (isForProofs()
                                        ? lackedMemory(result)
                                        : result.below().isEmpty()))
                        .isPresent();
    }

    /** A claim that is out of the prover's reach is undecided too, and stays so under any budget. */
    private static boolean lackedMemory(Result result) {
        return result.message().filter(why -> why.contains("memory limit")).isPresent();
    }
}
