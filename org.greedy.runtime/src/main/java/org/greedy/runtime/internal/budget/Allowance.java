package org.greedy.runtime.internal.budget;

import java.util.Optional;
import java.util.function.Supplier;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Store;
import org.greedy.runtime.Window;

/** Gives a part of a run so many steps. Steps, unlike seconds, end an attempt at the same point on every machine. */
public final class Allowance {
    private Allowance() {}

    /** The work counts for the whole run too. Once either is spent, it ends in a {@link LimitReached}. */
    public static <T> T of(long steps, Supplier<T> work) {
        return of(steps, Context.current().storage(), Context.current().ownWindow(), work);
    }

    /** The same, with a store and a window of its own. */
    public static <T> T of(long steps, Store store, Window window, Supplier<T> work) {
        return Context.run(window, Meter.current().part(steps), (Storage) store, work);
    }

    /** The result of some work, unless it met a limit of its own. */
    public static <T> Optional<T> tried(long steps, Supplier<T> work) {
        Optional<T> result;
        try {
            result = Optional.of(of(steps, work));
        } catch (LimitReached limit) {
            result = Optional.empty();
        }
        stopIfSpent();
        return result;
    }

    /** After an attempt that met a limit: another may follow, unless it was the limit of the caller's own run. */
    public static void stopIfSpent() {
        Meter.current().stopIfSpent();
    }
}
