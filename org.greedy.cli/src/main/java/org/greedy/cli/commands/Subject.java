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
import org.greedy.dsl.ide.results.Answer;
import org.greedy.dsl.ide.results.Evaluation;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.source.Spelling;
import org.greedy.runtime.Budget;
import org.greedy.runtime.Verdict;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The expression that eval and table work on, and the file whose names it may use. */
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

    Status evaluate(Console console, BiFunction<Evaluation, Question, Answer> work) {
        Budget budget = Options.budget(timeout, console);
        Frontend.Compilation compilation = compile();
        compilation.diagnostics().forEach(console::diagnose);
        if (compilation.program().isEmpty()) {
            return Status.INVALID;
        }
        Program program = compilation.program().get();
        Answer answer =
                work.apply(new Evaluation(program, budget), program.questions().get(0));
        answer.diagnostics().forEach(console::diagnose);
        answer.result().ifPresent(result -> {
            if (result.verdict() == Verdict.UNDECIDED) {
                console.note(result.toString());
            } else if (result.verdict() == Verdict.HOLDS_BELOW) {
                console.note("provisional: computed from what the window below "
                        + result.below().orElseThrow() + " shows");
            }
        });
        return Status.of(answer);
    }

    private Frontend.Compilation compile() {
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
        if (words.size() > 2) {
            throw new Refusal("usage", "there is more than a file and an expression; put quotes around the expression");
        }
        Optional<Path> file = words.size() == 2 ? Optional.of(Options.path(words.get(0))) : Optional.empty();
        try {
            return new Frontend().compileExpression(words.get(words.size() - 1), file);
        } catch (IOException problem) {
            throw Inputs.cannotRead(words.get(0), problem);
        }
    }
}
