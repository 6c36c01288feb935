package org.greedy.runtime.internal.plots;

import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Gives ordered spots their coordinates, so that arrows run as level as they can and no spots overlap. */
final class Placement {
    private static final int ROUNDS = 300;
    private static final double LEAST_GAP = 16;

    /** Neighbours in a column that touch, and so move as one. */
    private record Block(int size, double weight, double mean) {
        Block with(Block other) {
            double sum = weight + other.weight;
            return new Block(size + other.size, sum, (weight * mean + other.weight * other.mean) / sum);
        }
    }

    private Placement() {}

    /** Returns the box that the spots fill. */
    static Rectangle2D place(List<List<Spot>> columns) {
        for (int round = 0; round < ROUNDS; round++) {
            // At first all arrows pull alike. Later the nearly level ones pull harder, which makes them quite level.
            double slack = 100 * Math.pow(0.98, round);
            columns.forEach(column -> settle(column, slack));
        }
        double edge = 0;
        for (List<Spot> column : columns) {
            double reach = column.stream().mapToDouble(spot -> spot.width).max().orElse(0) / 2;
            edge += gapBefore(column) + 2 * reach;
            for (Spot spot : column) {
                spot.x = edge - reach;
                spot.reach = reach;
            }
        }
        return columns.stream()
                .flatMap(List::stream)
                .<Rectangle2D>map(spot -> new Rectangle2D.Double(
                        spot.x - spot.reach, spot.y - spot.above, 2 * spot.reach, spot.above + spot.below))
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }

    /** Steep arrows need more room to be told apart. */
    private static double gapBefore(List<Spot> column) {
        double climb = column.stream()
                .flatMapToDouble(spot -> spot.left.stream().mapToDouble(other -> Math.abs(other.y - spot.y)))
                .max()
                .orElse(0);
        return LEAST_GAP + 0.3 * climb;
    }

    /** A bend is less disturbing next to a state than in the middle of an arrow. */
    private static double pull(Spot one, Spot other) {
        return one.isPassed() && other.isPassed() ? 6 : 1;
    }

    /** The heights nearest to those of the neighbours that keep the order, by pooling adjacent violators. */
    private static void settle(List<Spot> column, double slack) {
        double[] offsets = new double[column.size()];
        Deque<Block> blocks = new ArrayDeque<>();
        for (int i = 0; i < column.size(); i++) {
            Spot spot = column.get(i);
            double offset = i == 0 ? 0 : offsets[i - 1] + column.get(i - 1).below + spot.above;
            offsets[i] = offset;
            Block block = Stream.concat(spot.left.stream(), spot.right.stream())
                    .map(other ->
                            new Block(0, pull(spot, other) / (slack + Math.abs(other.y - spot.y)), other.y - offset))
                    .reduce(new Block(1, 1e-6, spot.y - offset), Block::with);
            while (!blocks.isEmpty() && blocks.peekLast().mean > block.mean) {
                block = blocks.removeLast().with(block);
            }
            blocks.addLast(block);
        }
        int row = 0;
        for (Block block : blocks) {
            for (int end = row + block.size; row < end; row++) {
                column.get(row).y = block.mean + offsets[row];
            }
        }
    }
}
