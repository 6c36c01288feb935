package org.greedy.dsl.sweeps;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.evaluation.Strengthening;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.FunctionValue;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Progress;
import org.greedy.runtime.Result;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Storage;
import org.greedy.runtime.internal.claims.Claim;
import org.greedy.runtime.internal.origins.Place;
import org.greedy.runtime.internal.verdicts.Results;

/**
 * Answers cases one after another, each with the whole time-out and the whole of this worker's memory. It has an
 * interpreter of its own, so it serves one thread at a time, which needs a deep stack.
 */
public final class Worker {
    /** So much of what earlier cases computed is kept, beside what the latest used. */
    private static final long BYTES_KEPT = 32 << 20;

    private final Sweep sweep;
    private final RecordFormat format;
    private final UnaryOperator<Diagnostic> relocation;
    private final Storage store;
    private final Window window;
    private Interpreter interpreter;
    private Cases cases;
    private FunctionValue item;
    private Optional<FunctionValue> filter;
    private boolean isLeftOut;

    /** So many workers share the heap. An error is moved to the user's own file, if this worker reads a copy. */
    Worker(Sweep sweep, RecordFormat format, int sharers, UnaryOperator<Diagnostic> relocation) {
        this.sweep = sweep;
        this.format = format;
        this.relocation = relocation;
        store = new Storage(Runtime.getRuntime().maxMemory() / 2 / sharers, 1);
        window = sweep.settings.window();
    }

    /** The number of indices. */
    int count(Progress progress, BooleanSupplier cancelled) {
        return onDomains(budget(cancelled).reportingTo(progress), () -> cases.count());
    }

    private Budget budget(BooleanSupplier cancelled) {
        return Budget.UNLIMITED.keepingIn(store).cancelledWhen(cancelled);
    }

    /** The domains belong to no one case, so they have no time-out, and their errors end the sweep. */
    private <T> T onDomains(Budget budget, Supplier<T> work) {
        try {
            return budget.run(window, () -> {
                if (interpreter == null) {
                    prepare();
                }
                return work.get();
            });
        } catch (EvaluationError error) {
            Span span = Place.of(error) instanceof Span known ? known : sweep.question.span();
            throw new SweepProblem(relocation.apply(Diagnostic.error(span, error.code(), error.getMessage())));
        }
    }

    private void prepare() {
        interpreter = new Interpreter(sweep.program);
        cases = new Cases(sweep, interpreter);
        item = functionOf(sweep.item);
        filter = sweep.loops.filter().map(this::functionOf);
    }

    private FunctionValue functionOf(Term term) {
        return interpreter
                .valueOf(sweep.functionOf(term, sweep.loops.levels().size()))
                .asFunction();
    }

    private record Found(Value[] items, Map<String, Value> variables) {}

    /** It ends in a {@link CancellationException} if it is cancelled. */
    public CaseRecord answer(int index, BooleanSupplier cancelled) {
        store.tidy(BYTES_KEPT);
        Budget budget = budget(cancelled);
        Found found = onDomains(budget, () -> new Found(cases.seek(index), cases.variables()));
        long start = System.nanoTime();
        Answer answer;
        try {
            Answer decided = decide(found.items, budget.withTimeout(sweep.settings.timeout()));
            return isLeftOut ? CaseRecord.leftOut(index) : budget.run(window, () -> recordOf(index, found, decided));
        } catch (CancellationException stopped) {
            throw stopped;
        } catch (LimitReached limit) {
            Result undecided = Results.undecided(limit.getMessage() + " while writing the result");
            answer = ending(Optional.of(undecided), Optional.empty(), start);
        } catch (RuntimeException fault) {
            // Or else the same command would stop at this case for ever.
            interpreter = null;
            String message = "Greedy has a fault of its own; please report it with this case";
            answer = ending(
                    Optional.empty(), Optional.of(Diagnostic.error(sweep.item.span(), "internal", message)), start);
        }
        return recordOf(index, found, answer);
    }

    private Answer ending(Optional<Result> result, Optional<Diagnostic> error, long start) {
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new Answer(sweep.question, result, Optional.empty(), error, List.of(), time);
    }

    private CaseRecord recordOf(int index, Found found, Answer answer) {
        Answer located = new Answer(
                sweep.question,
                answer.result(),
                answer.proof(),
                answer.error().map(relocation),
                answer.warnings(),
                answer.time());
        return new CaseRecord(index, CaseState.of(answer), format.write(index, found.variables, located));
    }

    private Answer decide(Value[] items, Budget budget) {
        Evaluation evaluation = new Evaluation(interpreter, sweep.program, budget);
        isLeftOut = false;
        Answer answer = evaluation.answer(sweep.question, window, () -> compute(items));
        if (isLeftOut || !sweep.settings.proves() || CaseState.of(answer) != CaseState.HOLDS_BELOW) {
            return answer;
        }
        Question claim = sweep.claimOf(cases.terms());
        return Strengthening.of(
                evaluation,
                new Answer(claim, answer.result(), answer.proof(), answer.error(), answer.warnings(), answer.time()));
    }

    private Value compute(Value[] items) {
        if (filter.isEmpty() || filter.get().apply(items).asTruth().test()) {
            return item.apply(items);
        } else if (Context.current().isProvisional()) {
            throw new LimitReached("the condition is false only as far as the window below " + window + " shows");
        }
        isLeftOut = true;
        return Claim.HOLDS;
    }
}
