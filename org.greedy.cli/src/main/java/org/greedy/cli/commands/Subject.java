package org.greedy.cli.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.core.Type;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.evaluation.Strengthening;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Spelling;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The expressions that eval, table and plot work on, each as a whole under one time-out. */
public final class Subject extends Words {
    @Option(names = "--timeout", paramLabel = "SECONDS", description = "None unless given.")
    private String timeout = "0";

    public static String unknownOption(String word, CommandSpec command) {
        String name = word.split("=")[0];
        String hint = Spelling.hint(name, command.optionsMap().keySet());
        return "unknown option '" + name + "'"
                + (hint.isEmpty() ? "; see " + command.qualifiedName() + " --help" : hint);
    }

    /** Works on each expression in turn, until one gives no result. */
    Status evaluate(
            Console console,
            Destination destination,
            List<String> expressions,
            BiFunction<Evaluation, Question, Answer> work) {
        Budget budget = Options.budget(timeout, console);
        Frontend frontend = new Frontend();
        Optional<Program> program = compile(frontend, expressions, console);
        if (program.isEmpty()) {
            return Status.INVALID;
        }
        destination.spare(frontend.filesOf(program.get()));
        Evaluation evaluation = new Evaluation(program.get(), budget);
        for (Question question : program.get().questions()) {
            Answer answer = work.apply(evaluation, question);
            answer.diagnostics().forEach(console::diagnose);
            answer.result().ifPresent(result -> {
                if (result.verdict() == Verdict.UNDECIDED) {
                    console.note(result.toString());
                } else if (result.verdict() == Verdict.HOLDS_BELOW) {
                    console.note("provisional: "
                            + result.message()
                                    .orElse("computed from what the window below "
                                            + result.below().orElseThrow() + " shows"));
                }
            });
            if (Status.of(answer) != Status.HOLDS) {
                return Status.of(answer);
            }
        }
        return Status.HOLDS;
    }

    /** Tries to prove an expression, for the option that asks for that. */
    static Answer prove(Evaluation evaluation, Question question, Window window, String option) {
        Type type = question.query().term().type();
        if (!Type.TRUTH.accepts(type)) {
            throw new Refusal(
                    "usage",
                    option + " needs a claim, and the expression is " + type
                            + "; a claim is what follows prove, as in \"forall n in 1..: Kayles[n] != 0\"");
        }
        return Strengthening.ofExpression(evaluation, question, window);
    }
}
