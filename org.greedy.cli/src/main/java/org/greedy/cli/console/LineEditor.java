package org.greedy.cli.console;

import java.nio.file.Path;
import org.jline.keymap.KeyMap;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import picocli.CommandLine.Option;

/** JLine's editor, for which Ctrl-C is a key. Its signal would end the script that started Java, and so the console. */
final class LineEditor extends LineReaderImpl {
    private static final String ABANDON = "abandon";

    LineEditor(Terminal terminal, Lines lines, Path history) {
        super(terminal, "greedy", null);
        setParser(lines);
        setCompleter(lines);
        setVariable(HISTORY_FILE, history);
        setVariable(SECONDARY_PROMPT_PATTERN, "| ");
        option(Option.DISABLE_EVENT_EXPANSION, true);
        option(Option.HISTORY_IGNORE_SPACE, false);
        option(Option.CASE_INSENSITIVE, true);
        getWidgets().put(ABANDON, () -> {
            throw new UserInterruptException("");
        });
        getKeyMaps().values().forEach(keys -> keys.bind(new Reference(ABANDON), KeyMap.ctrl('C')));
    }

    /** Has each key come at once and unechoed, also between two lines. Closing the terminal undoes it. */
    void takeKeys() {
        terminal.enterRawMode();
        Attributes attributes = terminal.getAttributes();
        attributes.setControlChar(Attributes.ControlChar.VINTR, 0);
        terminal.setAttributes(attributes);
    }

    /** The shell has set the terminal back after a Ctrl-Z. */
    @Override
    protected synchronized void handleSignal(Terminal.Signal signal) {
        if (signal == Terminal.Signal.CONT) {
            takeKeys();
        }
        super.handleSignal(signal);
    }
}
