package org.greedy.dsl.sweeps;

import java.util.Locale;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.runtime.Verdict;

/** What has become of a case. */
public enum CaseState {
    VALUE("value", "values"),
    PROVISIONAL("provisional value", "provisional values"),
    PROVED("proved", "proved"),
    HOLDS("holds", "hold"),
    HOLDS_BELOW("holds below its window", "hold below their window"),
    FAILS("fails", "fail"),
    UNDECIDED("undecided", "undecided"),
    ERROR("error", "errors"),

    /** The sweep's condition is false, so there is no record. */
    LEFT_OUT("left out", "left out");

    private final String one;
    private final String many;

    CaseState(String one, String many) {
        this.one = one;
        this.many = many;
    }

    static CaseState of(Answer answer) {
        return answer.result()
                .map(result -> of(
                        result.verdict(),
                        result.value().isPresent(),
                        answer.proof().isPresent()))
                .orElse(ERROR);
    }

    static CaseState of(Verdict verdict, boolean hasValue, boolean hasProof) {
        return switch (verdict) {
            case HOLDS -> hasValue ? VALUE : hasProof ? PROVED : HOLDS;
            case HOLDS_BELOW -> hasValue ? PROVISIONAL : HOLDS_BELOW;
            case FAILS -> FAILS;
            case UNDECIDED -> UNDECIDED;
        };
    }

    String counted(long cases) {
        return String.format(Locale.ROOT, "%,d %s", cases, cases == 1 ? one : many);
    }
}
