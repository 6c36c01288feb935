package org.greedy.runtime.internal.collections;

import java.util.List;
import java.util.Optional;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.reals.Numbers;

/** How far out a value lies: its largest coordinate, rounded down. Only what is made of numbers has an extent. */
public final class Extent {
    private Extent() {}

    public static Optional<Int> of(Value value) {
        return largestIn(value)
                .map(largest -> largest instanceof Int n ? n : largest.asReal().floor());
    }

    /** The largest coordinate, not rounded. */
    static Optional<Value> largestIn(Value value) {
        if (Numbers.isNumber(value)) {
            return Optional.of(value);
        }
        if (!(value instanceof CollectionValue items) || value instanceof InfiniteSet) {
            return Optional.empty();
        }
        Value largest = null;
        for (Value item : items.items()) {
            Optional<Value> inner = largestIn(item);
            if (inner.isEmpty()) {
                return inner;
            }
            largest = largest == null || Numbers.compare(inner.get(), largest) > 0 ? inner.get() : largest;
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
