package org.greedy.dsl.ide.results;

import com.google.common.collect.Comparators;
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
    GLANCE,
    GLANCE_AT_PROOF,
    LIVE,
    LIVE_PROOF,
    FULL;

    private static final Duration PROOF_GLANCE = Duration.ofMillis(300);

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

    /** Under the default limits. */
    public Budget budget() {
        return budget(LiveLimits.DEFAULT);
    }

    public Budget budget(LiveLimits limits) {
        return this == FULL ? Budget.UNLIMITED : limitedTo(timeUnder(limits), limits.megabytes() * 1_000_000L);
    }

    private Duration timeUnder(LiveLimits limits) {
        return switch (this) {
            case GLANCE -> LiveLimits.LEAST_TIME;
            case GLANCE_AT_PROOF -> Comparators.min(PROOF_GLANCE, limits.proofs());
            case LIVE -> limits.checks();
            case LIVE_PROOF -> limits.proofs();
            case FULL -> Duration.ZERO;
        };
    }

    /** The memory is for all the tables that grow under this budget together. */
    public static Budget limitedTo(Duration time, long bytes) {
        return Budget.UNLIMITED
                .withTimeout(time)
                .keepingIn(Store.of(bytes, Runtime.getRuntime().availableProcessors()));
    }

    /**
     * Whether more effort might have given another answer. A limit that is passed over can weaken a verdict. A full run
     * can lack only memory, of which another process may have more.
     */
    boolean fellShortOf(Answer answer, LiveLimits limits) {
        return answer.result()
                .filter(result -> result.verdict() != Verdict.HOLDS && result.verdict() != Verdict.FAILS)
                .filter(result -> this == FULL
                        ? lackedMemory(result)
                        : answer.time().compareTo(timeUnder(limits)) >= 0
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
