package org.greedy.dsl.ide.results;

import com.google.common.hash.HashCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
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

    /** What is shown beside each question that is being worked on without limits. */
    private final Map<HashCode, String> running = new HashMap<>();

    private Interpreter interpreter;

    /** Answers whatever has no answer with this much effort, and says so after each. */
    public void evaluate(Analysis analysis, Effort effort, BooleanSupplier cancelled, Runnable answered) {
        Program program = analysis.program();
        interpreter = interpreter == null ? new Interpreter(program) : interpreter;
        interpreter.load(program, analysis.fingerprints());
        Evaluation evaluation =
                new Evaluation(interpreter, program, effort.budget().cancelledWhen(cancelled));
        for (int i = 0; i < program.questions().size() && !cancelled.getAsBoolean(); i++) {
            if (program.questions().get(i).isProof() == effort.isForProofs()
                    && needs(analysis.questions().get(i), effort)) {
                keep(
                        analysis.questions().get(i),
                        Kept.of(evaluation.answer(program.questions().get(i), Window.DEFAULT), effort, analysis));
                answered.run();
            }
        }
        for (Routine rule : Evaluation.fixedRules(program)) {
            HashCode fingerprint = analysis.fingerprints().of(rule.signature().callee());
            if (effort == Effort.LIVE && !cancelled.getAsBoolean() && needs(fingerprint, effort)) {
                keep(fingerprint, Kept.ofClauses(evaluation.checkClauses(rule), rule.extent(), analysis));
                answered.run();
            }
        }
    }

    /**
     * Runs a statement on the caller's thread and with tables of its own, so that live evaluation goes on beside it.
     */
    public void runFully(Analysis analysis, Span statement, Budget budget, Runnable changed) {
        analysis.fingerprintOf(statement)
                .ifPresent(question ->
                        run(question, "running fully…", () -> answerFully(analysis, question, budget), changed));
    }

    /**
     * Runs the prove that a check would become, in the same way. Its answer is then ready for the new text.
     *
     * @return whether it ran, which it does not beside another run of the check
     */
    public boolean proveInstead(HashCode check, Analysis rewritten, HashCode prove, Budget budget, Runnable changed) {
        return run(check, PROVING, () -> answerFully(rewritten, prove, budget), changed);
    }

    private void answerFully(Analysis analysis, HashCode fingerprint, Budget budget) {
        Question question =
                analysis.program().questions().get(analysis.questions().indexOf(fingerprint));
        Answer answer = new Evaluation(analysis.program(), budget).answer(question, Window.DEFAULT);
        keep(fingerprint, Kept.of(answer, Effort.FULL, analysis));
    }

    private boolean run(HashCode fingerprint, String activity, Runnable work, Runnable changed) {
        if (!start(fingerprint, activity)) {
            return false;
        }
        try {
            changed.run();
            work.run();
            return true;
        } finally {
            stop(fingerprint);
            changed.run();
        }
    }

    private synchronized boolean start(HashCode fingerprint, String activity) {
        return running.putIfAbsent(fingerprint, activity) == null;
    }

    private synchronized void stop(HashCode fingerprint) {
        running.remove(fingerprint);
    }

    private synchronized boolean needs(HashCode fingerprint, Effort effort) {
        return !running.containsKey(fingerprint)
                && (!kept.containsKey(fingerprint) || kept.get(fingerprint).needs(effort));
    }

    private synchronized void keep(HashCode fingerprint, Kept answer) {
        kept.merge(
                fingerprint,
                answer,
                (earlier, later) -> earlier.effort().compareTo(later.effort()) > 0 ? earlier : later);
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
            problems.addAll(
                    diagnosticsOf(analysis.questions().get(i), outcome.statement(), outcome.keyword(), analysis));
        }
        List<Routine> rules = Evaluation.fixedRules(analysis.program());
        rules.forEach(rule -> problems.addAll(diagnosticsOf(
                analysis.fingerprints().of(rule.signature().callee()), rule.extent(), rule.span(), analysis)));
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
        Kept answer = kept.get(fingerprint);
        if (running.containsKey(fingerprint)) {
            return Outcome.without(statement, Outcome.State.RUNNING, running.get(fingerprint));
        }
        if (answer == null || answer.needs(Effort.liveFor(question))) {
            return Outcome.without(statement, Outcome.State.WAITING, question.isProof() ? PROVING : "…");
        }
        return new Outcome(
                statement, answer.state(), answer.text(), answer.lemmas(), answer.fellShort(), answer.witness());
    }

    /** One that lies in another file is shown at a word of the statement that met it. */
    private List<Diagnostic> diagnosticsOf(HashCode fingerprint, Span statement, Span word, Analysis analysis) {
        return Stream.ofNullable(kept.get(fingerprint))
                .flatMap(answer -> answer.diagnostics().stream())
                .map(anchored -> anchored.in(statement, analysis))
                .map(found -> found.span().source() == analysis.source() ? found : found.quotedAt(word))
                .toList();
    }
}
