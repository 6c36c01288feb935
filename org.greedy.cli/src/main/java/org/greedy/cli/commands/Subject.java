package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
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
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Spelling;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The expressions that eval, table and plot work on, and the file whose names it may use. */
public final class Subject {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            arity = "0..*",
            paramLabel = "[FILE] EXPR",
            hideParamSyntax = true,
            description = "An expression, after the file that declares its names if the library is not enough.")
    private List<String> words = List.of();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "None unless given.")
    private String timeout = "0";

    public static String unknownOption(String word, CommandSpec command) {
        String name = word.split("=")[0];
        String hint = Spelling.hint(name, command.optionsMap().keySet());
        return "unknown option '" + name + "'"
                + (hint.isEmpty() ? "; see " + command.qualifiedName() + " --help" : hint);
    }

    /** The text of the one expression. */
    String expression() {
        return split(false).get(0);
    }

    List<String> expressions() {
        return split(true);
    }

    /** Works on each expression in turn, until one gives no result. */
    Status evaluate(
            Console console,
            Destination destination,
            List<String> expressions,
            BiFunction<Evaluation, Question, Answer> work) {
        Budget budget = Options.budget(timeout, console);
        Frontend frontend = new Frontend();
        Frontend.Compilation compilation = compile(frontend, expressions);
        compilation.diagnostics().forEach(console::diagnose);
        if (compilation.program().isEmpty()) {
            return Status.INVALID;
        }
        destination.spare(frontend.filesOf(compilation.program().get()));
        Evaluation evaluation = new Evaluation(compilation.program().get(), budget);
        for (Question question : compilation.program().get().questions()) {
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

    private Frontend.Compilation compile(Frontend frontend, List<String> expressions) {
        Optional<Path> file =
                expressions.size() < words.size() ? Optional.of(Options.path(words.get(0))) : Optional.empty();
        try {
            return frontend.compileExpressions(expressions, file);
        } catch (IOException problem) {
            Options.refuseIfTypeset(words.get(0));
            throw Inputs.cannotRead(words.get(0), problem);
        }
    }

    /** The words after the file. Where there may be several, only its name tells a file from an expression. */
    private List<String> split(boolean allowsSeveral) {
        // An expression may start with a minus, so the parser leaves what only looks like an option to us.
        words.stream()
                .filter(word -> word.matches("--[a-zA-Z].*") || words.size() > 2 && word.matches("-[a-zA-Z]+"))
                .findFirst()
                .ifPresent(word -> {
                    throw new Refusal("usage", unknownOption(word, command));
                });
        if (words.isEmpty() || words.get(words.size() - 1).endsWith(".greedy")) {
            throw new Refusal(
                    "usage", "an expression is missing, as in: " + command.qualifiedName() + " FILE \"W(5)\"");
        }
        if (words.size() > 2 && !allowsSeveral) {
            words.forEach(Options::refuseIfTypeset);
            throw new Refusal("usage", "there is more than a file and an expression; put quotes around the expression");
        }
        boolean hasFile = words.size() > 1 && (!allowsSeveral || words.get(0).endsWith(".greedy"));
        return words.subList(hasFile ? 1 : 0, words.size());
    }
}
