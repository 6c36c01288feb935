package org.greedy.proof.search;

import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Vectors of natural numbers. */
final class Points {
    private Points() {}

    /** All whose coordinates lie below a bound, the last coordinate fastest. */
    static Stream<long[]> below(long bound, int length) {
        return LongStream.range(0, (long) Math.pow(bound, length)).mapToObj(number -> {
            long[] point = new long[length];
            long rest = number;
            for (int i = length - 1; i >= 0; i--) {
                point[i] = rest % bound;
                rest /= bound;
            }
            return point;
        });
    }

    /** The largest cube with at most so many. */
    static Stream<long[]> nearest(int count, int length) {
        return below((long) (Math.pow(count, 1.0 / length) + 1e-9), length);
    }

    static long[] with(long[] point, long last) {
        long[] longer = Arrays.copyOf(point, point.length + 1);
        longer[point.length] = last;
        return longer;
    }
}
