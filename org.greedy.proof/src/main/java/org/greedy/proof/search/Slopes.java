package org.greedy.proof.search;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.QuadraticField;
import org.greedy.runtime.internal.budget.Meter;

/** Reads a numeration off a set of pairs whose upper half keeps close to a line with a quadratic slope. */
final class Slopes {
    private static final int WINDOW = 512;
    /** By so much the heights above the line may differ. */
    private static final double WIDTH = 4;

    private static final int HIGHEST = 40;

    private Slopes() {}

    /** Tries the roots of a * t^2 + b * t + c, the simplest first. A rational slope suggests nothing. */
    static List<Numeration> suggestedBy(Oracle set) {
        List<long[]> far = Points.below(WINDOW, 2)
                .filter(pair -> 4 < pair[0] && pair[0] < pair[1] && set.at(pair) != Oracle.NONE)
                .toList();
        Set<Numeration> found = new LinkedHashSet<>();
        for (int height = 3; height <= HIGHEST && far.size() > 8; height++) {
            for (int a = 1; a < height; a++) {
                for (int b = a - height; b <= height - a; b++) {
                    int rest = height - a - Math.abs(b);
                    fieldOf(a, b, rest, far).ifPresent(found::add);
                    fieldOf(a, b, -rest, far).ifPresent(found::add);
                }
            }
        }
        return found.stream().limit(2).toList();
    }

    private static Optional<Numeration> fieldOf(int a, int b, int c, List<long[]> pairs) {
        int discriminant = b * b - 4 * a * c;
        if (discriminant <= 0) {
            return Optional.empty();
        }
        int factor = QuadraticField.squareFactor(discriminant);
        boolean fits =
                IntStream.of(1, -1).anyMatch(sign -> keepsClose(pairs, (sign * Math.sqrt(discriminant) - b) / (2 * a)));
        return fits && factor * factor != discriminant
                ? Optional.of(new QuadraticField(discriminant / factor / factor).numeration())
                : Optional.empty();
    }

    private static boolean keepsClose(List<long[]> pairs, double slope) {
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (long[] pair : pairs) {
            Meter.current().tick();
            double height = pair[1] - slope * pair[0];
            lowest = Math.min(lowest, height);
            highest = Math.max(highest, height);
            if (highest - lowest > WIDTH + slope) {
                return false;
            }
        }
        return true;
    }
}
