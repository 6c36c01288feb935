package org.greedy.cli.commands;

import java.util.Optional;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.cli.reports.Json;
import org.greedy.dsl.ide.results.Advice;
import org.greedy.dsl.ide.results.Answer;
import org.greedy.dsl.ir.Question;
import org.greedy.runtime.Result;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.values.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code greedy eval}. */
@Command(
        name = "eval",
        description = "Print the value of one expression.",
        customSynopsis = "greedy eval [FILE] EXPR [OPTIONS]")
public final class EvalCommand implements Action {
    private enum Format {
        TEXT,
        JSON
    }

    @Mixin
    private final Subject subject = new Subject();

    @Option(
            names = "--below",
            paramLabel = "N",
            description = "The window: 32 unless given. 20,40 bounds each coordinate.")
    private String below;

    @Option(names = "--format", paramLabel = "F", description = "text (the default) or json.")
    private String format = "text";

    private final Console console;

    public EvalCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Format chosen = Options.format(format, Format.class);
        Window window = below == null ? Window.DEFAULT : Options.window(below);
        return subject.evaluate(console, (evaluation, question) -> {
            Optional<Question> played = Advice.subjectOf(question).filter(any -> chosen == Format.TEXT);
            if (played.isPresent()) {
                return evaluation.use(played.get(), window, value -> console.print(Advice.on(value)));
            }
            Answer answer = evaluation.answer(question, window);
            answer.result()
                    .flatMap(Result::value)
                    .ifPresent(value ->
                            console.print((chosen == Format.JSON ? Json.of(value) : Texts.full(value)) + "\n"));
            return answer;
        });
    }
}
