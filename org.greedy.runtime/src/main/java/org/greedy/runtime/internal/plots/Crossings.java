package org.greedy.runtime.internal.plots;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Orders the spots of each column so that few arrows cross, by the sweeps of Sugiyama, Tagawa and Toda ("Methods for
 * visual understanding of hierarchical system structures").
 */
final class Crossings {
    private static final int STARTS = 60;
    private static final int SWEEPS = 8;

    private Crossings() {}

    static void reduce(List<List<Spot>> columns) {
        // A fixed seed, so that one automaton always gives one picture.
        Random random = new Random(0);
        List<List<Spot>> best = columns;
        int fewest = Integer.MAX_VALUE;
        for (int start = 0; start < STARTS && fewest > 0; start++) {
            columns.forEach(column -> Collections.shuffle(column, random));
            columns.forEach(Crossings::number);
            for (int sweep = 0; sweep < SWEEPS; sweep++) {
                sweep(columns, sweep % 2 == 0);
                columns.forEach(Crossings::swapNeighbours);
                int count = columns.stream().mapToInt(Crossings::countAfter).sum();
                if (count < fewest) {
                    fewest = count;
                    best = columns.stream().map(List::copyOf).toList();
                }
            }
        }
        for (int i = 0; i < columns.size(); i++) {
            Collections.copy(columns.get(i), best.get(i));
            number(columns.get(i));
        }
    }

    private static void sweep(List<List<Spot>> columns, boolean isRightward) {
        for (int i = 1; i < columns.size(); i++) {
            List<Spot> column = columns.get(isRightward ? i : columns.size() - 1 - i);
            column.sort(Comparator.comparingDouble(spot -> meanRow(isRightward ? spot.left : spot.right, spot.row)));
            number(column);
        }
    }

    private static double meanRow(List<Spot> spots, int otherwise) {
        double sum = 0;
        for (Spot spot : spots) {
            sum += spot.row;
        }
        return spots.isEmpty() ? otherwise : sum / spots.size();
    }

    private static void swapNeighbours(List<Spot> column) {
        for (int i = 1; i < column.size(); i++) {
            Spot upper = column.get(i - 1);
            Spot lower = column.get(i);
            if (count(lower.left, upper.left) + count(lower.right, upper.right)
                    < count(upper.left, lower.left) + count(upper.right, lower.right)) {
                Collections.swap(column, i - 1, i);
            }
        }
        number(column);
    }

    private static int countAfter(List<Spot> column) {
        int count = 0;
        for (int i = 0; i < column.size(); i++) {
            for (int k = i + 1; k < column.size(); k++) {
                count += count(column.get(i).right, column.get(k).right);
            }
        }
        return count;
    }

    /** The crossings between the arrows of two spots, given where those arrows lead. */
    private static int count(List<Spot> fromUpper, List<Spot> fromLower) {
        int count = 0;
        for (Spot one : fromUpper) {
            for (Spot other : fromLower) {
                count += one.row > other.row ? 1 : 0;
            }
        }
        return count;
    }

    private static void number(List<Spot> column) {
        for (int i = 0; i < column.size(); i++) {
            column.get(i).row = i;
        }
    }
}
