package org.greedy.cli.console;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.LogManager;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.dsl.source.DeepStack;
import org.greedy.runtime.Budget;
import org.jline.reader.EndOfFileException;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;

/** A console for a person. */
public final class Prompt {
    private static final String HELP = "Type an expression such as Wythoff[3, 4], a claim or a declaration.";
    private static final String KEYS = "Tab completes, Ctrl-C stops a computation, and Ctrl-D leaves.";
    private static final int CTRL_C = 3;
    private static final int MILLIS_BETWEEN_LOOKS = 20;

    /** Taken before a computation, which may leave no memory. */
    private static final int ROOM_FOR_KEYS = 1 << 16;

    private final Terminal terminal;
    private final Console console;
    private final Conversation conversation;
    private final LineEditor reader;
    private final AtomicBoolean isStopped = new AtomicBoolean();

    public Prompt(Terminal terminal, Console console, Optional<Path> file, Path history) {
        this.terminal = terminal;
        this.console = console;
        conversation = new Conversation(console, file, true);
        reader = new LineEditor(terminal, new Lines(conversation), history);
    }

    /** Empty unless both the input and the output are a terminal on which a line can be edited. */
    public static Optional<Terminal> terminal() throws IOException {
        if (System.console() == null) {
            return Optional.empty();
        }
        // JLine would log a stack trace for a history that cannot be kept.
        LogManager.getLogManager().reset();
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .encoding(StandardCharsets.UTF_8)
                .dumb(true)
                .build();
        return Optional.of(terminal).filter(found -> !found.getType().startsWith(Terminal.TYPE_DUMB));
    }

    /** Goes on until the person leaves. */
    public void serve(Budget budget) throws IOException {
        ExecutorService worker = Executors.newSingleThreadExecutor(DeepStack::newThread);
        try (terminal) {
            reader.takeKeys();
            terminal.handle(Terminal.Signal.CONT, signal -> reader.takeKeys());
            // Windows raises the signal all the same.
            terminal.handle(Terminal.Signal.INT, signal -> isStopped.set(true));
            help();
            // The first input then finds the language ready.
            worker.execute(() -> conversation.complete("", 0));
            for (Optional<String> line = read(); line.isPresent(); line = read()) {
                String text = line.get();
                isStopped.set(false);
                Status status = await(CompletableFuture.supplyAsync(
                        () -> conversation.enter(text, 1, budget.cancelledWhen(isStopped::get)), worker));
                if (status == Status.INVALID && text.strip().matches(":?(\\?|help|q|quit|exit)(\\(\\))?")) {
                    help();
                }
            }
        } finally {
            worker.shutdown();
        }
    }

    private void help() {
        console.note(HELP);
        console.note(KEYS);
    }

    private Optional<String> read() {
        try {
            return Optional.of(reader.readLine("> "));
        } catch (UserInterruptException abandoned) {
            return Optional.of("");
        } catch (EndOfFileException end) {
            return Optional.empty();
        }
    }

    /** Watches the keys during a computation, and keeps what is typed ahead for the next line. */
    private Status await(CompletableFuture<Status> work) throws IOException {
        StringBuilder ahead = new StringBuilder(ROOM_FOR_KEYS);
        while (!work.isDone()) {
            int key = nextKey();
            if (key == CTRL_C || key == NonBlockingReader.EOF) {
                isStopped.set(true);
                ahead.setLength(0);
            } else if (key != NonBlockingReader.READ_EXPIRED) {
                ahead.append((char) key);
            }
        }
        reader.runMacro(ahead.toString());
        return work.join();
    }

    /** A computation that fills the heap may make this thread the first to notice. That must not end the console. */
    private int nextKey() throws IOException {
        try {
            return terminal.reader().read(MILLIS_BETWEEN_LOOKS);
        } catch (OutOfMemoryError leftToTheComputation) {
            return NonBlockingReader.READ_EXPIRED;
        }
    }
}
