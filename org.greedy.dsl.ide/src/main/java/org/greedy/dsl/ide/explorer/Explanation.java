package org.greedy.dsl.ide.explorer;

import java.util.List;
import java.util.Optional;

/**
 * Why a cell holds its value.
 *
 * @param steps for a mex, one for each smaller value
 */
public record Explanation(Spot spot, String summary, List<Step> steps, List<Spot> neighbourhood) {
    /** A value, what rules it out, and where that stands if it is on the grid. */
    public record Step(int value, String reason, Optional<Spot> spot) {}

    static Explanation brief(Spot spot, String summary) {
        return new Explanation(spot, summary, List.of(), List.of());
    }
}
