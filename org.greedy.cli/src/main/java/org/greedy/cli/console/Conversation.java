package org.greedy.cli.console;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.greedy.cli.io.Channel;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.dsl.ide.assist.Completion;
import org.greedy.dsl.ide.console.ConsoleSession;
import org.greedy.dsl.ide.console.Reply;
import org.greedy.dsl.ide.console.Surroundings;
import org.greedy.dsl.source.Source;
import org.greedy.runtime.Budget;

/** A session whose replies go to the standard streams. */
final class Conversation {
    private final Console console;
    private final Surroundings around;
    private final boolean isWithPerson;
    private final ConsoleSession session;
    private Status status;

    Conversation(Console console, Optional<Path> file, boolean isWithPerson) {
        this.console = console;
        this.isWithPerson = isWithPerson;
        around = new Surroundings(file, Map.of());
        session = new ConsoleSession(isWithPerson ? ConsoleSession.ROOM_ON_SCREEN : Integer.MAX_VALUE, fault -> {
            if (System.getenv("GREEDY_DEBUG") != null) {
                fault.printStackTrace();
            }
        });
    }

    /** Returns the most serious status of the replies. Messages count lines from the given one. */
    Status enter(String text, int line, Budget budget) {
        status = Status.HOLDS;
        session.enter(new Source(ConsoleSession.INPUT, "\n".repeat(line - 1) + text), around, budget, this::say);
        console.finish();
        return status;
    }

    Completion complete(String text, int caret) {
        return session.complete(text, caret, around);
    }

    private void say(Reply reply) {
        if (reply instanceof Reply.Answered answer) {
            print(answer);
        } else if (reply instanceof Reply.Problem problem) {
            console.diagnose(problem.diagnostic());
            status = status.and(problem.diagnostic().isError() ? Status.INVALID : Status.HOLDS);
        } else if (reply instanceof Reply.Note note && isWithPerson) {
            console.note(note.text());
        }
    }

    private void print(Reply.Answered answer) {
        Channel out = console.out();
        String text = answer.text().lines().map(Channel::plain).collect(Collectors.joining("\n"));
        String painted =
                switch (answer.state()) {
                    case PROVED, HOLDS -> out.paint(Channel.Colour.GREEN, text);
                    case HOLDS_BELOW -> out.paint(Channel.Colour.CYAN, text);
                    case FAILS -> out.paint(Channel.Colour.RED, text);
                    case UNDECIDED -> out.paint(Channel.Colour.YELLOW, text);
                    default -> text;
                };
        String caveat = answer.caveat().isEmpty()
                ? ""
                : (text.contains("\n") ? "\n" : "  ") + out.paint(Channel.Colour.CYAN, Channel.plain(answer.caveat()));
        console.print(painted + caveat + "\n");
        status = status.and(
                switch (answer.state()) {
                    case FAILS -> Status.FAILS;
                    case UNDECIDED -> Status.UNDECIDED;
                    default -> Status.HOLDS;
                });
    }
}
