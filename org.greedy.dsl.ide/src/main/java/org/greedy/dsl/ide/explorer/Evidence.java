package org.greedy.dsl.ide.explorer;

import java.util.List;
import java.util.Optional;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.claims.Reason;

/** What a board shows of a failing check: the cells that it read, or else where its sets differ. */
record Evidence(List<Spot> cells, Optional<Differences> differences) {
    static final Evidence NONE = new Evidence(List.of(), Optional.empty());

    /** Within the run of the check. */
    static Evidence of(Reason reason, Board board) {
        Optional<Differences> differences = reason.contrast()
                .flatMap(contrast -> Context.current()
                        .apart(() -> Differences.of(contrast, board))
                        .value());
        return differences.isPresent()
                ? new Evidence(List.of(), differences)
                : new Evidence(
                        reason.readings().stream()
                                .flatMap(reading -> board.place(reading).stream())
                                .distinct()
                                .toList(),
                        differences);
    }
}
