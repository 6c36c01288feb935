package org.greedy.dsl.proving;

import java.util.Map;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.sentences.OutOfReach;
import org.greedy.dsl.source.DeepStack;
import org.greedy.proof.search.Prover;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Result;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.Witness;

/** What became of a claim, by any of the ways to decide it. */
record Ruling(Kind kind, Map<String, Value> witness, String text) {
    /** A claim that holds only below a window is open. */
    enum Kind {
        HOLDS,
        FAILS,
        ERROR,
        OPEN
    }

    static Ruling of(Answer answer) {
        return answer.result()
                .map(Ruling::of)
                .orElseGet(() -> new Ruling(
                        Kind.ERROR, Map.of(), answer.error().orElseThrow().toString()));
    }

    private static Ruling of(Result result) {
        Kind kind =
                switch (result.verdict()) {
                    case HOLDS -> Kind.HOLDS;
                    case FAILS -> Kind.FAILS;
                    case HOLDS_BELOW, UNDECIDED -> Kind.OPEN;
                };
        return new Ruling(kind, result.witness().map(Witness::variables).orElse(Map.of()), result.toString());
    }

    /** With no window first, which would hide a wrong proof of any claim that fails early. */
    static Ruling byAutomata(Program program, Question question, Budget budget) {
        try {
            return of(DeepStack.call(() -> budget.run(
                    Window.DEFAULT,
                    () -> new Attempt(program, question.query().term(), false)
                            .decide()
                            .result())));
        } catch (EvaluationError error) {
            return new Ruling(Kind.ERROR, Map.of(), error.getMessage());
        } catch (OutOfReach | Attempt.Obstacle | LimitReached | Prover.Stuck failure) {
            return new Ruling(Kind.OPEN, Map.of(), failure.getMessage());
        }
    }
}
