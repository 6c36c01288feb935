package org.greedy.runtime.internal.values;

import java.util.function.Supplier;

/** An algebra or a game, which messages call by the first declaration that made it, such as {@code W(5)}. */
public abstract class Nameable {
    private Supplier<String> name;

    public final void offerName(Supplier<String> offered) {
        if (name == null) {
            name = offered;
        }
    }

    protected abstract String anonymousName();

    @Override
    public final String toString() {
        return name == null ? anonymousName() : name.get();
    }
}
