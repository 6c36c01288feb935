package org.greedy.runtime;

import java.util.Arrays;
import org.greedy.runtime.internal.collections.FiniteSet;

/** A set, possibly infinite. */
public non-sealed interface SetValue extends CollectionValue {
    static SetValue of(Value... members) {
        return FiniteSet.of(Arrays.asList(members));
    }

    /** Whether the set is known to be finite. One that is given by an open range never is. */
    boolean isFinite();

    /** The finite set of the members that lie in a window. */
    SetValue within(Window window);

    @Override
    default SetValue asSet() {
        return this;
    }
}
