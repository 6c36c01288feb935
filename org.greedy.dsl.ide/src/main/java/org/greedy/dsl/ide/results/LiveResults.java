package org.greedy.dsl.ide.results;

import com.google.common.hash.HashCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.ir.Routine;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Window;

/**
 * The results of one open file. An answer is kept under its question's fingerprint, and a table with its declaration,
 * so an edit costs only what it changed. One thread evaluates; any may read the findings or run a question fully.
 */
public final class LiveResults {
    /** Beyond the current ones, so that an edit which is taken back costs nothing. */
    private static final int SPARE_ANSWERS = 500;

    private static final String PROVING = "proving…";

    private final Map<HashCode, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    private final FullAnswers full;
    private volatile LiveLimits limits = LiveLimits.DEFAULT;
    private Interpreter interpreter;

    /** The text that was last evaluated, and where it differs from the one before. */
    private String text = "";

    private int edited;

    public LiveResults() {
        this(new FullAnswers());
    }

    public LiveResults(FullAnswers full) {
        this.full = full;
    }

    /** The answers that fell short under other limits are to be found again. */
    public synchronized void limit(LiveLimits wanted) {
        if (!limits.equals(wanted)) {
            limits = wanted;
            kept.values().removeIf(Kept::fellShort);
        }
    }

    public synchronized void forgetFullRuns() {
        kept.values().removeIf(answer -> answer.effort() == Effort.FULL);
    }

    /** Answers whatever has no answer with this much effort, nearest to the last edit first, and says so after each. */
    public void evaluate(Analysis analysis, Effort effort, BooleanSupplier cancelled, Runnable answered) {
        Program program = analysis.program();
        LiveLimits given = limits;
        interpreter = interpreter == null ? new Interpreter(program) : interpreter;
        interpreter.load(program, analysis.fingerprints());
        Evaluation evaluation =
                new Evaluation(interpreter, program, effort.budget(given).cancelledWhen(cancelled));
        for (int i : inTurn(analysis, effort)) {
            HashCode fingerprint = analysis.questions().get(i);
            if (!cancelled.getAsBoolean() && needs(fingerprint, effort)) {
                Answer answer = evaluation.answer(program.questions().get(i), Window.DEFAULT);
                keep(fingerprint, Kept.of(answer, effort, given, analysis), given);
                answered.run();
            }
        }
        for (Routine rule : effort == Effort.LIVE ? Evaluation.fixedRules(program) : List.<Routine>of()) {
            HashCode fingerprint = analysis.fingerprints().of(rule.signature().callee());
            if (!cancelled.getAsBoolean() && needs(fingerprint, effort)) {
                keep(fingerprint, Kept.ofClauses(evaluation.checkClauses(rule), rule.extent(), analysis), given);
                answered.run();
            }
        }
    }

    /** The indices of the questions that an effort is for. */
    private List<Integer> inTurn(Analysis analysis, Effort effort) {
        if (!text.equals(analysis.source().text())) {
            edited = Difference.between(text, analysis.source().text()).start();
            text = analysis.source().text();
        }
        List<Question> questions = analysis.program().questions();
        return IntStream.range(0, questions.size())
                .filter(i -> questions.get(i).isProof() == effort.isForProofs())
                .boxed()
                .sorted(Comparator.comparingInt(i -> distance(questions.get(i).span(), edited)))
                .toList();
    }

    private static int distance(Span statement, int offset) {
        return Math.max(0, Math.max(statement.offset() - offset, offset - statement.end()));
    }

    /**
     * Runs a statement on the caller's thread and with tables of its own, so that live evaluation goes on beside it.
     * That gives the statement a live answer to fall back on, should this run be cancelled.
     */
    public void runFully(Analysis analysis, Span statement, Budget budget, Runnable changed) {
        analysis.fingerprintOf(statement)
                .ifPresent(question -> full.run(
                        analysis,
                        analysis.questions().indexOf(question),
                        new Evaluation(analysis.program(), budget),
                        changed));
        full.save();
    }

    /**
     * Runs the prove that a check would become, in the same way. Its answer is then ready for the new text.
     *
     * @return whether it ran, which it does not beside another run of the check
     */
    public boolean proveInstead(HashCode check, Analysis rewritten, HashCode prove, Budget budget, Runnable changed) {
        Evaluation evaluation = new Evaluation(rewritten.program(), budget);
        int question = rewritten.questions().indexOf(prove);
        boolean hasRun = full.run(check, PROVING, () -> full.answer(rewritten, question, evaluation), changed)
                .isPresent();
        full.save();
        return hasRun;
    }

    /** The answer of a full run is copied, so that it stays in this file when others crowd it out. */
    private Optional<Kept> answerTo(HashCode fingerprint) {
        full.find(fingerprint).ifPresent(answer -> kept.put(fingerprint, answer));
        return Optional.ofNullable(kept.get(fingerprint));
    }

    private synchronized boolean needs(HashCode fingerprint, Effort effort) {
        return answerTo(fingerprint).map(answer -> answer.needs(effort)).orElse(true);
    }

    private synchronized void keep(HashCode fingerprint, Kept answer, LiveLimits given) {
        if (!answer.fellShort() || given.equals(limits)) {
            kept.merge(
                    fingerprint,
                    answer,
                    (earlier, later) -> earlier.effort().compareTo(later.effort()) > 0 ? earlier : later);
        }
    }

    public synchronized Findings findings(Analysis analysis) {
        List<Outcome> outcomes = new ArrayList<>();
        Set<Diagnostic> problems = new LinkedHashSet<>(analysis.diagnostics());
        analysis.program().missingTables().stream()
                .filter(error -> error.span().source() == analysis.source())
                .forEach(problems::add);
        List<Question> questions = analysis.program().questions();
        for (int i = 0; i < questions.size(); i++) {
            Question question = questions.get(i);
            Outcome outcome = outcomeOf(question, analysis.questions().get(i));
            outcomes.add(outcome);
            if (outcome.state() == Outcome.State.FAILS) {
                problems.add(Diagnostic.error(
                        outcome.keyword(),
                        Findings.CHECK_FAILS,
                        question.label()
                                        .map(label -> '"' + question.title() + '"')
                                        .orElse(question.isProof() ? "the claim" : "the check")
                                + " " + outcome.text()));
            }
            problems.addAll(diagnosticsOf(analysis.questions().get(i), question.span(), outcome::keyword, analysis));
        }
        List<Routine> rules = Evaluation.fixedRules(analysis.program());
        rules.forEach(rule -> problems.addAll(diagnosticsOf(
                analysis.fingerprints().of(rule.signature().callee()), rule.extent(), rule::span, analysis)));
        for (Section section : analysis.index().sections()) {
            section.fault()
                    .ifPresent(name -> outcomes.add(Outcome.without(
                            section.span(), Outcome.State.BLOCKED, "not run: " + name + " has an error")));
        }
        outcomes.sort(Comparator.comparingInt(outcome -> outcome.statement().offset()));
        while (kept.size() > questions.size() + rules.size() + SPARE_ANSWERS) {
            kept.remove(kept.keySet().iterator().next());
        }
        return new Findings(analysis, outcomes, List.copyOf(problems));
    }

    private Outcome outcomeOf(Question question, HashCode fingerprint) {
        Span statement = question.span();
        // A run keeps its answer before it ends, so in this order no moment is seen that has neither.
        Optional<String> activity = full.activityOf(fingerprint);
        Optional<Kept> answer = answerTo(fingerprint);
        if (activity.isPresent()) {
            return Outcome.without(statement, Outcome.State.RUNNING, activity.get());
        }
        return answer.filter(found -> !found.needs(Effort.liveFor(question)))
                .map(found -> found.at(statement))
                .orElseGet(() -> Outcome.without(statement, Outcome.State.WAITING, question.isProof() ? PROVING : "…"));
    }

    /** One that lies in another file is shown at a word of the statement that met it. */
    private List<Diagnostic> diagnosticsOf(
            HashCode fingerprint, Span statement, Supplier<Span> word, Analysis analysis) {
        Kept answer = kept.get(fingerprint);
        if (answer == null || answer.diagnostics().isEmpty()) {
            return List.of();
        }
        return answer.diagnostics().stream()
                .map(anchored -> anchored.in(statement, analysis))
                .map(found -> found.span().source() == analysis.source() ? found : found.quotedAt(word.get()))
                .toList();
    }
}
