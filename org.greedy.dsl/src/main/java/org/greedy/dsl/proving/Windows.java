package org.greedy.dsl.proving;

import java.util.Optional;
import java.util.function.Supplier;
import org.greedy.runtime.Result;
import org.greedy.runtime.Store;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Allowance;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.verdicts.Results;

/** Checks a claim through ever wider windows, and remembers how far it got. */
final class Windows {
    private static final int MOST_DOUBLINGS = 40;

    private final Supplier<Truth> claim;
    private Window next;
    private int doublings;
    private Optional<Result> widest = Optional.empty();

    Windows(Window first, Supplier<Truth> claim) {
        this.claim = claim;
        next = first;
    }

    private static boolean isFinal(Result result) {
        return result.verdict() == Verdict.HOLDS || result.verdict() == Verdict.FAILS;
    }

    /** Goes on for so many steps, or until the claim is decided for good. */
    Optional<Result> widen(long steps) {
        Store store = Context.current().storage();
        return Allowance.tried(steps, () -> {
                    for (; doublings < MOST_DOUBLINGS; doublings++) {
                        Result result = Allowance.of(steps, store, next, () -> Results.check(claim));
                        if (result.below().isEmpty()) {
                            return result;
                        }
                        widest = Optional.of(result);
                        next = new Window(next.bounds().stream()
                                .map(bound -> bound.times(2))
                                .toList());
                    }
                    return widest.orElseThrow();
                })
                .filter(Windows::isFinal);
    }

    /** The last resort. If not even the first window is done, that gets all the rest of the run. */
    Optional<Result> finish(long steps) {
        if (widest.isPresent()) {
            return widen(steps);
        }
        Result result = Results.check(claim);
        widest = Optional.of(result);
        return Optional.of(result).filter(Windows::isFinal);
    }

    /** How far the claim has been checked, as a clause. */
    String progress() {
        return widest.map(result -> result.verdict() == Verdict.HOLDS_BELOW
                        ? "it " + result
                        : (result.below().isPresent() ? "" : "no window was checked to its end: ")
                                + result.message().orElseThrow())
                .orElse("no window was checked to its end");
    }
}
