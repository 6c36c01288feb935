package org.greedy.runtime.internal.claims;

import java.util.List;
import org.greedy.runtime.Algebra;
import org.greedy.runtime.Int;
import org.greedy.runtime.Value;

/** A cell of an algebra, or a position of a game, that was read on the way to a verdict. */
public record Reading(Value subject, List<Int> indices) {
    public static Reading of(Algebra algebra, long x, long y) {
        return new Reading(algebra, List.of(Int.of(x), Int.of(y)));
    }
}
