package org.greedy.runtime.code;

import java.util.function.Supplier;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Calls;

/** Remembers the results of declarations, and lets them recurse millions of calls deep. */
public final class Memo {
    private final Calls calls = new Calls();

    /**
     * The result of a call, computed by its body the first time, and again if that is quick. A name must always
     * stand for the same body.
     */
    @SuppressWarnings("unchecked")
    public <T extends Value> T call(String name, Supplier<T> body, Value... arguments) {
        return (T) calls.call(name, arguments, body);
    }
}
