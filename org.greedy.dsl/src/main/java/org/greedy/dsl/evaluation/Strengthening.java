package org.greedy.dsl.evaluation;

import java.util.Optional;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.lowering.Lowering;
import org.greedy.dsl.source.Keyword;
import org.greedy.runtime.Result;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;

/** Seeks proofs for what was not written as a {@code prove}. */
public final class Strengthening {
    private Strengthening() {}

    /** The answer to a check, with its proof or its counterexample if it held only below a window and one is found. */
    public static Answer of(Evaluation evaluation, Answer checked) {
        if (!checked.question().isCheck() || !has(checked, Verdict.HOLDS_BELOW)) {
            return checked;
        }
        Answer proved = evaluation.prove(checked.question(), Window.DEFAULT);
        Answer best = has(proved, Verdict.UNDECIDED) ? checked : proved;
        return new Answer(
                best.question(),
                best.result(),
                best.proof(),
                best.error(),
                best.warnings(),
                checked.time().plus(proved.time()));
    }

    /** Tries to prove the expression of a show, which may be a truth value. */
    public static Answer ofExpression(Evaluation evaluation, Question show, Window window) {
        Statement.Query claim = new Statement.Query(
                Keyword.PROVE, Optional.empty(), show.query().term(), Optional.empty(), show.span());
        return evaluation.prove(Lowering.lower(evaluation.program().theory(), claim), window);
    }

    private static boolean has(Answer answer, Verdict verdict) {
        return answer.result().map(Result::verdict).equals(Optional.of(verdict));
    }
}
