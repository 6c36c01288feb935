package org.greedy.dsl.ide.explorer;

/** A rectangle of the grid. The bottom and the right are not part of it. */
public record Area(int top, int left, int bottom, int right) {
    public static Area spanning(Spot one, Spot other) {
        return new Area(
                Math.min(one.row(), other.row()),
                Math.min(one.column(), other.column()),
                Math.max(one.row(), other.row()) + 1,
                Math.max(one.column(), other.column()) + 1);
    }

    public boolean contains(Spot spot) {
        return top <= spot.row() && spot.row() < bottom && left <= spot.column() && spot.column() < right;
    }

    public int rows() {
        return bottom - top;
    }

    public int columns() {
        return right - left;
    }
}
