package org.greedy.runtime.internal.plots;

import java.awt.geom.Path2D;

/** The shape of a point. All but the first are open, so that a point that lies in several sets shows each of them. */
enum Marker {
    DISC(16, 0, 0.8),
    SQUARE(4, 0.5, 1.5),
    TRIANGLE(3, 0, 1.5),
    DIAMOND(4, 0, 1.6),
    WEDGE(3, 0.5, 1.5),
    /** Singles a point out, and stands for no series. */
    RING(32, 0, 1);

    private final int corners;
    private final double turn;
    private final double reach;

    Marker(int corners, double turn, double reach) {
        this.corners = corners;
        this.turn = turn;
        this.reach = reach;
    }

    static Marker ofSeries(int index) {
        return values()[index % RING.ordinal()];
    }

    /** What is too small to be seen through is filled. */
    boolean isFilled(double radius) {
        return this == DISC || radius < 1;
    }

    static double lineWidth(double radius) {
        return Math.min(0.9, 0.35 * radius);
    }

    /** Around the origin. */
    Path2D outline(double radius) {
        Path2D path = new Path2D.Double();
        for (int k = 0; k < corners; k++) {
            double angle = 2 * Math.PI * (k + turn) / corners;
            double x = reach * radius * StrictMath.sin(angle);
            double y = -reach * radius * StrictMath.cos(angle);
            if (k == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        path.closePath();
        return path;
    }
}
