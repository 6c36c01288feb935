package org.greedy.cli.io;

import org.greedy.runtime.Progress;

/** One line on a terminal, drawn once work has gone on for a while. It needs no thread: the work itself reports. */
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
        terminal.write(ERASE + task + (total > 0 ? " " + bar(Math.min(1, (double) done / total)) : "") + " "
                + (now - started) / 1_000_000_000 + " s");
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
