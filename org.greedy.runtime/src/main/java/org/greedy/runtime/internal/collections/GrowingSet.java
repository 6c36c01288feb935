package org.greedy.runtime.internal.collections;

import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.values.Place;
import org.greedy.runtime.internal.values.Texts;

/** The infinite set of a comprehension over an open range. */
public final class GrowingSet extends CachingSet {
    /** A member further along its range than this is found by bisection. */
    private static final Int FAR = Int.of(1 << 16);

    private final Comprehension comprehension;
    private Place place = Place.UNKNOWN;

    GrowingSet(Comprehension comprehension) {
        this.comprehension = comprehension;
    }

    /** Says where a set was written, since its faults show only later, when it is used. */
    public static SetValue at(SetValue set, Place place) {
        if (set instanceof GrowingSet growing) {
            growing.place = place;
        }
        return set;
    }

    @Override
    protected SetValue search(Window window) {
        return place.answerFor(() -> new Growth(window).members(comprehension));
    }

    @Override
    protected Int nearest() {
        Int nearest = place.answerFor(() -> new Growth(Window.below(0)).nearest(comprehension));
        return nearest == null ? Int.ZERO : nearest;
    }

    @Override
    public boolean contains(Value value) {
        Int extent = Extent.of(value).orElse(null);
        if (extent == null) {
            return false;
        }
        if (!extent.isFinite()) {
            throw new LimitReached("no search of an infinite set reaches " + Texts.brief(extent));
        }
        if (extent.compareTo(FAR) > 0
                && comprehension instanceof Comprehension.Mapped loop
                && loop.domain() instanceof OpenRange range) {
            Int start = place.answerFor(() -> lastNearer(loop, range.nearest(), extent));
            if (start.minus(range.nearest()).compareTo(FAR) > 0) {
                var tail = new Comprehension.Mapped(
                        new OpenRange(start.minus(Growth.PROBES)), loop.filter(), loop.member());
                return place.answerFor(() -> new Growth(Window.below(extent.plus(1))).members(tail))
                        .contains(value);
            }
        }
        return isFound(value, extent);
    }

    /** The last value of the variable whose member is nearer than a target; the first value if that cannot be told. */
    private static Int lastNearer(Comprehension.Mapped loop, Int first, Int target) {
        Growth growth = new Growth(Window.below(target));
        Int low = first;
        Int atLow = null;
        Int high = null;
        while (high == null || high.minus(low).compareTo(Int.ONE) > 0) {
            // Short strides, since a member that grows fast is dear to compute far past the target.
            Int stride = low.minus(first).div(8).plus(1);
            Int middle = high == null ? low.plus(stride) : low.plus(high).div(2);
            Int extent = growth.step(loop, middle, false);
            if (extent == null) {
                return first;
            }
            Growth.requireGrowth(atLow, extent, middle);
            if (extent.compareTo(target) < 0) {
                low = middle;
                atLow = extent;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
