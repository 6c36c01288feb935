package org.greedy.runtime.internal.collections;

import java.util.List;
import java.util.Optional;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.reals.RealNumber;

/** How far out a value lies: its largest coordinate, rounded down. Only what is made of numbers has an extent. */
public final class Extent {
    private Extent() {}

    public static Optional<Int> of(Value value) {
        if (value instanceof Int n) {
            return Optional.of(n);
        }
        if (value instanceof RealNumber real) {
            return Optional.of(real.floor());
        }
        if (!(value instanceof CollectionValue items) || value instanceof InfiniteSet) {
            return Optional.empty();
        }
        Int largest = null;
        for (Value item : items.items()) {
            Optional<Int> extent = of(item);
            if (extent.isEmpty()) {
                return extent;
            }
            largest = largest == null ? extent.get() : largest.max(extent.get());
        }
        return Optional.of(largest == null ? Int.ZERO : largest);
    }

    /** What has no extent cannot be cut off. */
    public static boolean isInside(Value value, Window window) {
        List<Int> bounds = window.bounds();
        if (bounds.size() > 1
                && value instanceof ListValue vector
                && vector.items().size() == bounds.size()) {
            for (int i = 0; i < bounds.size(); i++) {
                if (!isBelow(vector.items().get(i), bounds.get(i))) {
                    return false;
                }
            }
            return true;
        }
        return isBelow(value, window.largest());
    }

    private static boolean isBelow(Value value, Int bound) {
        return value instanceof Int n
                ? n.compareTo(bound) < 0
                : of(value).map(extent -> extent.compareTo(bound) < 0).orElse(true);
    }
}
