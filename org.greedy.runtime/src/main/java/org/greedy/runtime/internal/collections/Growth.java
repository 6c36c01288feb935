package org.greedy.runtime.internal.collections;

import java.util.Optional;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.Real;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.numbers.Naturals;
import org.greedy.runtime.internal.reals.Numbers;
import org.greedy.runtime.internal.values.Kinds;
import org.greedy.runtime.internal.values.Texts;

/**
 * Finds the members, inside a window, of a comprehension over open ranges. Each open range runs until its member's
 * extent reaches the window; an outer value counts as its nearest inner member. That is right only if members grow
 * with their variable, which is checked on the way and for a few dozen values past the exit.
 */
final class Growth {
    static final int PROBES = 36;

    private static final int LONGEST_PLATEAU = 100_000;
    private static final int LARGEST_PROBE_BITS = 1 << 16;

    private final Window window;
    private final Int bound;
    private final Meter meter = Meter.current();
    private final Collector members = Collector.ofMembers();
    private long measured;
    private Value lastMember;

    /** How often in a row the same member has come again. */
    private int repeats;

    Growth(Window window) {
        this.window = window;
        bound = window.largest();
    }

    SetValue members(Comprehension comprehension) {
        visit(comprehension, true);
        return members.toSet();
    }

    /** The extent of the first members, whether or not they pass the filter; null if there are none. */
    Int nearest(Comprehension comprehension) {
        return visit(comprehension, false);
    }

    /** A member is computed before its filter, so it may be undefined where the filter would have left it out. */
    static Optional<Value> memberAt(Comprehension.Mapped loop, Value value) {
        try {
            return Optional.of(loop.member().apply(value));
        } catch (EvaluationError error) {
            if (loop.filter().test(value)) {
                throw error;
            }
            return Optional.empty();
        }
    }

    /** Returns the least extent met, or null. */
    private Int visit(Comprehension comprehension, boolean collect) {
        if (!(comprehension instanceof Comprehension.Loop loop)) {
            return visit(new Comprehension.Mapped(comprehension.toList(), any -> true, Comprehension.ITSELF), collect);
        }
        if (loop.domain() instanceof OpenRange range) {
            return collect ? runOpen(loop, range.nearest()) : first(loop, range.nearest());
        }
        Int least = loop.isEndless() ? bound : null;
        for (Value value : loop.isEndless() ? loop.domain().asSet().within(window) : loop.domain()) {
            Int extent = step(loop, value, collect);
            least = least == null ? extent : extent == null ? least : least.min(extent);
        }
        return least;
    }

    Int step(Comprehension.Loop loop, Value value, boolean collect) {
        meter.tick();
        if (loop instanceof Comprehension.Nested nested) {
            return visit(nested.inner().apply(value), collect);
        }
        Comprehension.Mapped mapped = (Comprehension.Mapped) loop;
        measured++;
        Value member = memberAt(mapped, value).orElse(null);
        if (member == null) {
            return null;
        }
        repeats = member.equals(lastMember) ? repeats + 1 : 0;
        lastMember = member;
        Int extent = Extent.of(member).orElseThrow(() -> needsBound(Kinds.of(member) + " does not grow"));
        if (!extent.isFinite()) {
            throw needsBound("no window reaches " + Texts.brief(extent));
        }
        if (collect && Extent.isInside(member, window) && mapped.filter().test(value)) {
            members.accept(member);
        }
        return extent;
    }

    private Int first(Comprehension.Loop loop, Int start) {
        Int extent = null;
        for (int k = 0; k < PROBES && extent == null; k++) {
            extent = step(loop, start.plus(k), false);
        }
        return extent;
    }

    private Int runOpen(Comprehension.Loop loop, Int start) {
        Int least = null;
        Int latest = null;
        long stalled = 0;
        long measuredBefore = measured;
        for (Int k = start; ; k = k.plus(1)) {
            Int extent = step(loop, k, true);
            if (extent != null && !extent.equals(latest)) {
                requireGrowth(latest, extent, k);
                least = least == null ? extent : least;
                latest = extent;
                stalled = 0;
                measuredBefore = measured;
                if (extent.compareTo(bound) >= 0) {
                    probe(loop, k, extent);
                    return least;
                }
            } else if (++stalled + measured - measuredBefore > 2 * LONGEST_PLATEAU && isTooLong(stalled, latest)) {
                throw needsBound(
                        latest == null ? "it has no members" : "its members stop growing at " + Texts.brief(latest));
            }
        }
    }

    /** One coordinate may hide the growth of another until it has caught up. */
    private static boolean isTooLong(long stalled, Int extent) {
        return extent == null || stalled > PROBES + 4 * Math.abs(Naturals.estimate(extent));
    }

    /** Reals may shrink for a long time before their integer parts do. The last member is the one at the exit. */
    private void probeReals(Comprehension.Mapped loop, Int exit) {
        Optional<Value> before = Extent.largestIn(lastMember).filter(Real.class::isInstance);
        before.flatMap(any -> memberAt(loop, exit.plus(1)))
                .flatMap(Extent::largestIn)
                .ifPresent(after -> requireGrowth(before.get(), after, exit.plus(1)));
    }

    private void probe(Comprehension.Loop loop, Int exit, Int extentAtExit) {
        if (loop instanceof Comprehension.Mapped mapped) {
            probeReals(mapped, exit);
        }
        Int latest = extentAtExit;
        repeats = 0;
        // While the very same member keeps coming, nothing has been learnt about its growth.
        for (int k = 1; k <= PROBES || repeats >= k - 1 && k <= LONGEST_PLATEAU; k++) {
            if (latest.toBigInteger().bitLength() >= LARGEST_PROBE_BITS) {
                return;
            }
            if (k == LONGEST_PLATEAU && isTooLong(k, latest)) {
                throw needsBound("its members stop growing at " + Texts.brief(latest));
            }
            Int extent = step(loop, exit.plus(k), false);
            if (extent != null) {
                requireGrowth(latest, extent, exit.plus(k));
                latest = extent;
            }
        }
    }

    static void requireGrowth(Value earlier, Value later, Int variable) {
        if (earlier != null && Numbers.compare(later, earlier) < 0) {
            throw needsBound("its members shrink from " + Texts.brief(earlier) + " to " + Texts.brief(later)
                    + " when the variable reaches " + Texts.brief(variable));
        }
    }

    private static EvaluationError needsBound(String why) {
        return new EvaluationError("not-growing", "an open range here needs an upper bound: " + why);
    }
}
