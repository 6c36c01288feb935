package org.greedy.dsl.sentences;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.greedy.proof.logic.Variable;

/**
 * What an unknown stands for. Its variables are the parameters, then the coordinates that are not fixed, and for a
 * function the value.
 *
 * @param site the table or the game, in terms of the parameters
 * @param strip the row or the column, if it is one
 * @param level the value, if it is the set of the positions that have one
 * @param source why no other relation meets its laws
 */
public record Subject(Site site, List<Variable> parameters, Optional<Strip> strip, OptionalInt level, String source) {
    /** The cells whose coordinate on an axis, 0 or 1, is an index. */
    public record Strip(int axis, int index) {
        public <T> List<T> position(T fixed, T free) {
            return axis == 0 ? List.of(fixed, free) : List.of(free, fixed);
        }
    }
}
