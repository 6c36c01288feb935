package org.greedy.cli.io;

import java.util.Locale;
import org.greedy.runtime.Progress;
import org.greedy.runtime.internal.values.Texts;

/**
 * One line on a terminal, drawn once work has gone on for a while. It needs no thread: the work itself reports.
 *
 * <p>The library me.tongfei:progressbar 0.10.2 would not replace this class. It draws at once, also on a pipe, leaves
 * an empty line behind on a terminal, and brings a thread and 490 KB of jars with JLine's native code.
 */
final class ProgressBar implements Progress {
    private static final long QUIET_NANOS = 700_000_000;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final int WIDTH = 24;
    private static final String ERASE = "\r\033[K";

    private final Channel terminal;
    private boolean isWorking;
    private boolean isDrawn;
    private long started;
    private long due;

    ProgressBar(Channel terminal) {
        this.terminal = terminal;
    }

    @Override
    public void report(String task, long done, long total) {
        long now = System.nanoTime();
        if (!isWorking) {
            isWorking = true;
            started = now;
            due = now + QUIET_NANOS;
        }
        if (now - due < 0) {
            return;
        }
        due = now + REDRAW_NANOS;
        isDrawn = true;
        String state = total > 0
                ? String.format(Locale.ROOT, "%s %s, %,d done,", task, bar(Math.min(1, (double) done / total)), done)
                : Texts.progress(task, done, total);
        terminal.write(ERASE + unwrapped(state + " " + (now - started) / 1_000_000_000 + " s"));
    }

    /** A narrow terminal must cut the line off, since only one row is erased. */
    private static String unwrapped(String line) {
        return "\033[?7l" + line + "\033[?7h";
    }

    private static String bar(double share) {
        int filled = (int) (share * WIDTH);
        return "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + (int) (100 * share) + "%";
    }

    void clear() {
        if (isDrawn) {
            terminal.write(ERASE);
        }
        isDrawn = false;
        isWorking = false;
    }
}
