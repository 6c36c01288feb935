package org.greedy.cli;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.greedy.cli.io.Status;

/**
 * The script that started this process, if one did. Java ends with status 1 when it cannot start, so the script waits for
 * it, and names another status that is to stand for a failing check.
 */
final class Launcher {
    private static final Optional<Integer> FAILS = Optional.ofNullable(Integer.getInteger("greedy.fails"));

    private static final long NANOS_BETWEEN_LOOKS = 200_000_000;

    private Launcher() {}

    static int statusFor(int status) {
        return status == Status.FAILS.code() ? FAILS.orElse(status) : status;
    }

    /** A script that is killed outright passes no signal on, and the work must not go on without it. */
    static void endWithScript() {
        if (Boolean.getBoolean("greedy.supervised")) {
            Thread watch = new Thread(Launcher::awaitEndOfScript, "greedy-script");
            watch.setDaemon(true);
            watch.start();
        }
    }

    /** Java's own wait looks ever more seldom, and a sweep would hold its file for seconds after the kill. */
    private static void awaitEndOfScript() {
        Optional<ProcessHandle> script = ProcessHandle.current().parent();
        while (isChildOf(script)) {
            LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
        }
        System.exit(Status.INVALID.code());
    }

    private static boolean isChildOf(Optional<ProcessHandle> script) {
        try {
            return ProcessHandle.current().parent().equals(script);
        } catch (OutOfMemoryError forAMoment) {
            return true;
        }
    }
}
