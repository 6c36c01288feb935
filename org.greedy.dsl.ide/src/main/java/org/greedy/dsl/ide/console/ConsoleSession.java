package org.greedy.dsl.ide.console;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.evaluation.Evaluation;
import org.greedy.dsl.ide.analysis.Analysis;
import org.greedy.dsl.ide.analysis.Section;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.assist.Proposal;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.dsl.parsing.Token;
import org.greedy.dsl.source.DeepStack;
import org.greedy.dsl.source.Diagnostic;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Keyword;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.source.Span;
import org.greedy.runtime.Budget;
import org.greedy.runtime.LimitReached;

/**
 * A console's declarations and tables. Each input is analysed with the file as it then stands, and whatever has not
 * changed keeps what it has computed. One thread enters the inputs, and any may ask for completions meanwhile.
 */
public final class ConsoleSession {
    /** The name by which messages call an input. */
    public static final String INPUT = "<input>";

    /** As many characters of one value as a person would scroll through. */
    public static final int ROOM_ON_SCREEN = 100_000;

    private static final Span NOTHING = Script.wholeOf(new Source(INPUT, ""));

    private final int room;
    private final Consumer<Throwable> faults;
    /** The declarations and imports under their names, the latest first. */
    private volatile Map<String, Span> kept = Map.of();

    private Interpreter interpreter;

    /**
     * @param room the most characters of one value
     * @param faults hears of Greedy's own
     */
    public ConsoleSession(int room, Consumer<Throwable> faults) {
        this.room = room;
        this.faults = faults;
    }

    /** Works through what was typed or pasted. Whatever goes wrong ends as a reply. */
    public void enter(Source typed, Surroundings around, Budget budget, Consumer<Reply> replies) {
        Span whole = Script.wholeOf(typed);
        shielded(whole, replies, () -> {
            for (Span input : Typed.inputsIn(typed)) {
                enter(input, around, budget, replies);
            }
            return null;
        });
    }

    private void shielded(Span place, Consumer<Reply> replies, DeepStack.Work<Void, IOException> work) {
        try {
            DeepStack.call(work);
        } catch (CancellationException stop) {
            replies.accept(new Reply.Answered(Outcome.State.UNDECIDED, "stopped", ""));
        } catch (UncheckedIOException cannotReply) {
            throw cannotReply;
        } catch (IOException unreadable) {
            replies.accept(
                    new Reply.Problem(Diagnostic.error(place, "cannot-read", FileProblems.describe(unreadable))));
        } catch (RuntimeException | Error problem) {
            // Xtext and Guice wrap what is thrown inside them.
            Throwable cause = Throwables.getRootCause(problem);
            if (cause instanceof VirtualMachineError || cause instanceof LimitReached) {
                interpreter = null;
                String limit = cause instanceof StackOverflowError ? "limit on nesting" : "memory limit";
                replies.accept(
                        new Reply.Answered(Outcome.State.UNDECIDED, "undecided: the " + limit + " was reached", ""));
            } else {
                faults.accept(problem);
                String message = "Greedy has a fault of its own; please report it with your input";
                replies.accept(new Reply.Problem(Diagnostic.error(place, "internal", message)));
            }
        }
    }

    private void enter(Span input, Surroundings around, Budget budget, Consumer<Reply> replies) throws IOException {
        List<Diagnostic> syntax = new Script(input, List.of(), around).syntaxErrors();
        if (!syntax.isEmpty()) {
            syntax.forEach(error -> replies.accept(new Reply.Problem(error)));
            return;
        }
        Turn turn = analyse(input, around, replies);
        Consumer<Diagnostic> tell =
                diagnostic -> replies.accept(new Reply.Problem(turn.script().locate(diagnostic)));
        turn.diagnostics().forEach(tell);
        if (Diagnostic.anyError(turn.diagnostics())) {
            return;
        }
        Program program = turn.analysis().program();
        interpreter = interpreter == null ? new Interpreter(program) : interpreter;
        interpreter.load(program, turn.analysis().fingerprints());
        Evaluation evaluation = new Evaluation(interpreter, program, budget);
        List<Diagnostic> inClauses = Evaluation.fixedRules(program).stream()
                .filter(rule -> turn.script().isInInput(rule.extent()))
                .flatMap(rule -> evaluation.checkClauses(rule).stream())
                .toList();
        inClauses.forEach(tell);
        if (inClauses.isEmpty()) {
            keep(turn, replies);
            turn.casualties().forEach(tell);
            ask(turn, evaluation, reply -> {
                if (reply instanceof Reply.Problem problem) {
                    tell.accept(problem.diagnostic());
                } else {
                    replies.accept(reply);
                }
            });
        }
    }

    /** An import that cannot be read would silence the errors about unknown names, so it is left out, with a warning. */
    private Turn analyse(Span input, Surroundings around, Consumer<Reply> replies) throws IOException {
        Map<String, Span> earlier = new LinkedHashMap<>(kept);
        Token.statementsOf(Token.codeOf(input.text())).stream()
                .filter(tokens -> tokens.size() > 1 && tokens.get(0).is(Keyword::declares))
                .forEach(tokens -> earlier.remove(tokens.get(1).text()));
        Script script = new Script(input, earlier.values(), around);
        Turn turn = new Turn(script, script.analyse());
        List<Diagnostic> lost = turn.lostImports();
        if (lost.isEmpty()) {
            return turn;
        }
        lost.forEach(error -> replies.accept(new Reply.Problem(
                new Diagnostic(script.originOf(error.span()), false, error.code(), error.message()))));
        Script rest = script.without(lost.stream().map(Diagnostic::span).toList());
        return new Turn(rest, rest.analyse());
    }

    private void keep(Turn turn, Consumer<Reply> replies) {
        Map<String, Span> next = turn.keepsakes();
        for (Section section : turn.statements()) {
            if (section.keyword().filter(Keyword::declares).isPresent()) {
                boolean isKnown = kept.containsKey(section.handle().text());
                replies.accept(new Reply.Note((isKnown ? "replaced " : "declared ") + section.title()));
            }
        }
        kept.forEach(next::putIfAbsent);
        kept = next;
    }

    private void ask(Turn turn, Evaluation evaluation, Consumer<Reply> replies) throws IOException {
        Answers answers = new Answers(evaluation, room, replies);
        Map<Span, Question> questions =
                evaluation.program().questions().stream().collect(Collectors.toMap(Question::span, each -> each));
        for (Section section : turn.statements()) {
            if (section.fault().isPresent()) {
                turn.obstaclesTo(section, section.fault().get())
                        .forEach(error -> replies.accept(new Reply.Problem(error)));
            } else if (section.keyword().filter(Keyword::asks).isPresent()) {
                answers.answer(
                        questions.get(section.span()),
                        turn.script().isBare() && section.span().offset() == 0);
            }
        }
    }

    /** What may be written at a caret of the input. It reads files, so it is not for a UI thread. */
    public Completion complete(String text, int caret, Surroundings around) {
        try {
            Analysis analysis = new Script(NOTHING, kept.values(), around).analyse();
            Completion ofStatement = Completion.at(text, caret, analysis);
            if (!Typed.isExpression(text)) {
                return ofStatement;
            }
            Completion ofExpression = Completion.at(Script.SHOW + text, Script.SHOW.length() + caret, analysis);
            int start = ofExpression.start() - Script.SHOW.length();
            Stream<Proposal> statements = ofStatement.proposals().stream()
                    .filter(keyword -> text.substring(0, start).isBlank()
                            && !keyword.label().equals(Keyword.PACKAGE.toString()));
            return new Completion(
                    start,
                    Stream.concat(ofExpression.proposals().stream(), statements).toList());
        } catch (IOException | RuntimeException | Error fault) {
            faults.accept(fault);
            return new Completion(caret, List.of());
        }
    }
}
