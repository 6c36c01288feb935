package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ir.Program;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The words of a command line that are expressions, and the file whose names they may use. */
class Words {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            arity = "0..*",
            paramLabel = "[FILE] EXPR",
            hideParamSyntax = true,
            description = "An expression, after the file that declares its names if the library is not enough.")
    private List<String> words = List.of();

    /** The text of the one expression. */
    String expression() {
        return split(false).get(0);
    }

    List<String> expressions() {
        return split(true);
    }

    Optional<Path> fileBeside(List<String> expressions) {
        return expressions.size() < words.size() ? Optional.of(Options.path(words.get(0))) : Optional.empty();
    }

    /** Prints the diagnostics. Empty if one is an error. */
    Optional<Program> compile(Frontend frontend, List<String> expressions, Console console) {
        try {
            Frontend.Compilation compilation = frontend.compileExpressions(expressions, fileBeside(expressions));
            compilation.diagnostics().forEach(console::diagnose);
            return compilation.program();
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
                    throw new Refusal("usage", Subject.unknownOption(word, command));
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
