package org.greedy.dsl.evaluation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.ir.Routine;
import org.greedy.dsl.proving.Finding;
import org.greedy.dsl.proving.Proving;
import org.greedy.dsl.source.Codes;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Span;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Certificate;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Result;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.firstorder.Problem;
import org.greedy.runtime.internal.origins.Place;
import org.greedy.runtime.internal.verdicts.Results;

/** Evaluates a program for someone who watches: errors become located diagnostics, and stop only their own question. */
public final class Evaluation {
    /** Building the clauses of a declaration computes no cell, so this is plenty for any but an odd one. */
    private static final long FUEL_FOR_CLAUSES = 1_000_000;

    private final Program program;
    private final Interpreter interpreter;
    private final Budget budget;

    /** Each question gets the whole budget. */
    public Evaluation(Program program, Budget budget) {
        this(new Interpreter(program), program, budget);
    }

    /** Uses an interpreter that has the program loaded, and whatever that has kept. */
    public Evaluation(Interpreter interpreter, Program program, Budget budget) {
        this.interpreter = interpreter;
        this.program = program;
        this.budget = budget;
    }

    public Program program() {
        return program;
    }

    /**
     * The errors that show even if nothing uses them: in the clauses of algebras and games without parameters, and in
     * the files that are loaded.
     */
    public List<Diagnostic> checkClauses() {
        return Stream.concat(
                        program.missingTables().stream(),
                        fixedRules(program).stream().flatMap(routine -> checkClauses(routine).stream()))
                .distinct()
                .toList();
    }

    /** The algebras and games whose clauses can be checked without arguments. */
    public static List<Routine> fixedRules(Program program) {
        return program.ownRoutines().stream()
                .filter(routine -> routine.hasClauses() && routine.parameters().isEmpty())
                .toList();
    }

    public Optional<Diagnostic> checkClauses(Routine routine) {
        try {
            DeepStack.call(
                    () -> budget.withFuel(FUEL_FOR_CLAUSES).run(Window.DEFAULT, () -> interpreter.call(routine)));
            return Optional.empty();
        } catch (EvaluationError error) {
            return Optional.of(diagnose(error, routine.span()));
        } catch (LimitReached leftToItsUsers) {
            return Optional.empty();
        }
    }

    /** The window serves a question that has none of its own. */
    public Answer answer(Question question, Window window) {
        return question.keyword() == Keyword.PROVE
                ? prove(question, window)
                : attempt(question, () -> interpreter.answer(question, window, budget));
    }

    /** Answers a question by a computation that stands for its expression. */
    public Answer answer(Question question, Window window, Supplier<Value> computation) {
        return attempt(
                question,
                () -> question.isCheck()
                        ? budget.check(window, () -> computation.get().asTruth())
                        : budget.show(window, computation));
    }

    /** Seeks a proof of any claim, whatever its keyword. The verdict is never "holds below". */
    public Answer prove(Question question, Window window) {
        List<Proof> proofs = new ArrayList<>();
        Answer answer = attempt(question, () -> {
            try {
                Finding finding = proving(question, window, Proving::find);
                finding.proof().ifPresent(proofs::add);
                return finding.result();
            } catch (LimitReached limit) {
                return Results.undecided(limit.getMessage());
            }
        });
        return new Answer(
                question, answer.result(), proofs.stream().findFirst(), answer.error(), List.of(), answer.time());
    }

    /** The checker's objection to a certificate for a claim, if it has one. It may end in a {@link LimitReached}. */
    public Optional<String> objection(Question question, Certificate certificate) {
        try {
            return proving(question, Window.DEFAULT, proving -> proving.objection(certificate));
        } catch (EvaluationError error) {
            return Optional.of("the claim is an error: " + error.getMessage());
        }
    }

    /** The first-order problems behind a claim about all algebras, if it can be read. It may end in a {@link LimitReached}. */
    public List<Problem> cases(Question question) {
        try {
            return question.isCheck() ? proving(question, Window.DEFAULT, Proving::cases) : List.of();
        } catch (EvaluationError inItsWindow) {
            return List.of();
        }
    }

    private <T> T proving(Question question, Window otherwise, Function<Proving, T> work) {
        return DeepStack.call(() -> budget.run(
                interpreter.windowOf(question, otherwise, budget),
                () -> work.apply(
                        new Proving(program, question.query().term(), () -> (Truth) interpreter.valueOf(question)))));
    }

    /**
     * Hands a question's value to a user of it, under the budget. The answer has a result only to say how that ended.
     */
    public Answer use(Question question, Consumer<Value> user) {
        return use(question, Window.DEFAULT, user);
    }

    public Answer use(Question question, Window window, Consumer<Value> user) {
        return attempt(question, () -> interpreter.use(question, window, budget, user));
    }

    private Answer attempt(Question question, Supplier<Result> evaluation) {
        long start = System.nanoTime();
        Optional<Result> result = Optional.empty();
        Optional<Diagnostic> error = Optional.empty();
        try {
            result = Optional.of(evaluation.get());
        } catch (EvaluationError problem) {
            error = Optional.of(diagnose(problem, question.span()));
        }
        boolean isComplete = result.filter(found ->
                        found.verdict() != Verdict.UNDECIDED || found.below().isPresent())
                .isPresent();
        List<Diagnostic> warnings = interpreter.takeEmptyQuantifiers().stream()
                .filter(any -> isComplete)
                .map(span -> new Diagnostic(
                        span.source().isPrelude() ? question.span() : span,
                        false,
                        Codes.NO_CASES,
                        "the window leaves this quantifier no case; widen it with below"))
                .toList();
        return new Answer(
                question, result, Optional.empty(), error, warnings, Duration.ofNanos(System.nanoTime() - start));
    }

    private Diagnostic diagnose(EvaluationError error, Span otherwise) {
        return Diagnostic.error(
                Place.of(error) instanceof Span span ? interpreter.locate(span) : otherwise,
                error.code(),
                error.getMessage());
    }
}
