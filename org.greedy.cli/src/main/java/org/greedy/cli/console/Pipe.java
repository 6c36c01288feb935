package org.greedy.cli.console;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Status;
import org.greedy.dsl.ide.console.Typed;
import org.greedy.runtime.Budget;

/** A console for a program. Each input is answered as soon as it is complete, so the program may wait for that. */
public final class Pipe {
    private static final int DEEPEST_INDENT = 1_000;

    private Pipe() {}

    public static Status serve(InputStream in, Console console, Optional<Path> file, Budget budget) throws IOException {
        Conversation conversation = new Conversation(console, file, false);
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        Status status = Status.HOLDS;
        List<String> input = new ArrayList<>();
        int first = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            input.add(line);
            String text = String.join("\n", input);
            if (!Typed.goesOn(text) && !isIndentedNext(lines, input.get(0))) {
                status = status.and(conversation.enter(text, first, budget));
                first += input.size();
                input.clear();
            }
        }
        return status.and(conversation.enter(String.join("\n", input), first, budget));
    }

    /** Whether a line that has already arrived goes on with an input, as it would in a file. */
    private static boolean isIndentedNext(BufferedReader lines, String first) throws IOException {
        int margin = first.length() - first.stripLeading().length();
        int indent = 0;
        lines.mark(DEEPEST_INDENT);
        while (indent < DEEPEST_INDENT && lines.ready() && " \t".indexOf(lines.read()) >= 0) {
            indent++;
        }
        lines.reset();
        return indent > margin;
    }
}
