package org.greedy.runtime.internal.plots;

import java.util.ArrayList;
import java.util.List;

/** The room that a state, a label or a passing arrow takes in one column of a diagram. */
final class Spot {
    final double width;
    final double above;
    final double below;

    /** The spots that arrows join it to, in the two neighbouring columns. */
    final List<Spot> left = new ArrayList<>();

    final List<Spot> right = new ArrayList<>();

    /** Its rank in its column, from the top. */
    int row;

    double x;
    double y;

    /** Half the width of its column, where arrows run level. */
    double reach;

    Spot(double width, double above, double below) {
        this.width = width;
        this.above = above;
        this.below = below;
    }

    /** Whether one line runs through it. */
    boolean isPassed() {
        return left.size() == 1 && right.size() == 1;
    }

    void joinTo(Spot next) {
        right.add(next);
        next.left.add(this);
    }
}
