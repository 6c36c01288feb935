package org.greedy.dsl.ide.results;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.greedy.dsl.ir.Expr;
import org.greedy.dsl.ir.Question;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.games.Play;
import org.greedy.runtime.internal.games.Position;

/** Winning moves as a player wants them: one a line, with the position to reach and what to do. */
public final class Advice {
    private Advice() {}

    /** If a question asks for winning moves and nothing else: one for the list of its game and its position. */
    public static Optional<Question> subjectOf(Question question) {
        if (!(question.body() instanceof Expr.Invoke call)
                || !call.method().getName().equals("winningMoves")) {
            return Optional.empty();
        }
        try {
            Expr both = new Expr.Invoke(
                    ListValue.class.getMethod("of", Value[].class),
                    List.of(new Expr.Several(call.arguments(), Value[].class)),
                    call.span());
            return Optional.of(new Question(false, Optional.empty(), question.span(), both, question.window()));
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** It computes, and so needs a run. */
    public static String on(Value subject) {
        Position position =
                Position.of(subject.asList().get(0).asGame(), subject.asList().get(1));
        List<Play> plays = position.winningPlays();
        if (plays.isEmpty()) {
            return position.isLost()
                    ? "no winning move: " + position + " is a P-position\n"
                    : "no winning move on these heaps: " + position + " is won in the nim heap that follows the game\n";
        }
        int width = plays.stream()
                .mapToInt(play -> play.resultText().length())
                .max()
                .orElseThrow();
        return plays.stream()
                .map(play -> String.format("%-" + width + "s  %s\n", play.resultText(), play.instruction()))
                .collect(Collectors.joining());
    }
}
