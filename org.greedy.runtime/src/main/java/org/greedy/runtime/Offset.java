package org.greedy.runtime;

/**
 * A part of a neighbourhood: the cell (x - dx, y - dy) and, if it is a line, every (x - k dx, y - k dy) beyond.
 */
public record Offset(int dx, int dy, boolean isLine) implements Value {
    public static Offset line(int dx, int dy) {
        return new Offset(dx, dy, true);
    }

    public static Offset step(int dx, int dy) {
        return new Offset(dx, dy, false);
    }

    public Offset transposed() {
        return new Offset(dy, dx, isLine);
    }

    @Override
    public String toString() {
        return (isLine ? "line(" : "step(") + dx + ", " + dy + ")";
    }
}
