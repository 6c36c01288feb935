package org.greedy.cli.commands;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.greedy.cli.io.Channel;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.cli.reports.JsonReport;
import org.greedy.cli.reports.Proofs;
import org.greedy.cli.reports.TextReport;
import org.greedy.dsl.evaluation.Advice;
import org.greedy.dsl.evaluation.Answer;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.evaluation.Json;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.ir.Question;
import org.greedy.runtime.Int;
import org.greedy.runtime.Result;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.formats.BFile;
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
        JSON,
        BFILE
    }

    static final class Names extends Formats {
        Names() {
            super(Format.class);
        }
    }

    @Mixin
    private final Subject subject = new Subject();

    @Option(
            names = "--below",
            paramLabel = "N",
            description = "The window: 32 unless given. 20,40 bounds each coordinate.")
    private String below;

    @Option(
            names = "--format",
            paramLabel = "F",
            completionCandidates = Names.class,
            description = "${COMPLETION-CANDIDATES}; text unless given.")
    private String format = "text";

    @Option(names = "--offset", paramLabel = "K", description = "The first index of a b-file: 0 unless given.")
    private String offset;

    @Option(names = "--prove", description = "Try to prove the expression, and print the verdict.")
    private boolean proves;

    @Mixin
    private final Destination destination = new Destination();

    private final Console console;

    public EvalCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Format chosen = Options.format(format, Format.class);
        Window window = below == null ? Window.DEFAULT : Options.window(below);
        Int firstIndex = firstIndex(chosen);
        if (proves && chosen == Format.BFILE) {
            throw new Refusal("usage", "--prove gives a verdict, as text or json, and no b-file");
        }
        List<String> expression = List.of(subject.expression());
        Consumer<AtomicFiles.Content> output = destination.open(console);
        Consumer<String> print = text -> output.accept(out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        return subject.evaluate(console, destination, expression, (evaluation, question) -> {
            if (proves) {
                return prove(evaluation, question, window, chosen, print);
            }
            if (chosen == Format.BFILE) {
                return evaluation.use(question, window, value -> {
                    List<Value> terms = BFile.termsOf(value);
                    output.accept(out -> BFile.write(terms, firstIndex, out));
                    Numbering.noteOn(
                                    question.query().term(),
                                    evaluation.program().theory())
                            .filter(any -> offset == null)
                            .ifPresent(note -> console.note("note: " + note));
                    BFile.noteOnLength(terms, firstIndex).ifPresent(note -> console.note("note: " + note));
                });
            }
            Optional<Question> played =
                    Advice.subjectOf(evaluation.program(), question).filter(any -> chosen == Format.TEXT);
            if (played.isPresent()) {
                return evaluation.use(played.get(), window, value -> print.accept(Advice.on(value)));
            }
            Answer answer = evaluation.answer(question, window);
            answer.result()
                    .flatMap(Result::value)
                    .ifPresent(
                            value -> print.accept((chosen == Format.JSON ? Json.of(value) : Texts.full(value)) + "\n"));
            return answer;
        });
    }

    private static Answer prove(
            Evaluation evaluation, Question question, Window window, Format chosen, Consumer<String> print) {
        Answer answer = Subject.prove(evaluation, question, window, "--prove");
        if (List.of(Status.HOLDS, Status.FAILS).contains(Status.of(answer))) {
            print.accept(
                    chosen == Format.JSON
                            ? JsonReport.text(answer) + "\n"
                            : Channel.plain(Proofs.verdictOf(answer)) + "\n" + TextReport.tablesOf(answer, ""));
        }
        return answer;
    }

    private Int firstIndex(Format chosen) {
        if (offset == null) {
            return Int.ZERO;
        }
        if (chosen != Format.BFILE) {
            throw new Refusal("usage", "--offset is the first index of a b-file; add --format bfile");
        }
        if (!offset.matches("-?\\d+")) {
            throw new Refusal("usage", "--offset takes an integer, not '" + offset + "'");
        }
        return Int.parse(offset);
    }
}
