package org.greedy.dsl.ui.table;

import org.eclipse.swt.graphics.Point;
import org.greedy.dsl.ide.explorer.Area;
import org.greedy.dsl.ide.explorer.Spot;

/** Which part of the grid a canvas shows, and how large. Pixels count from the corner of the cells, past the headers. */
final class Viewport {
    static final double NUMBERS = 32;

    private static final double LARGEST = 96;

    private int rows;
    private int columns;
    private int width = 1;
    private int height = 1;
    private double cell = NUMBERS;
    private int left;
    private int top;

    void setGrid(int rowCount, int columnCount) {
        rows = rowCount;
        columns = columnCount;
        scrollTo(left, top);
    }

    void setSize(int across, int down) {
        boolean wasWhole = cell < NUMBERS && cell <= whole();
        width = Math.max(1, across);
        height = Math.max(1, down);
        if (wasWhole) {
            zoom(0, 0, 0);
        }
        scrollTo(left, top);
    }

    /** The side of a cell: whole pixels, unless cells are too small to tell apart. */
    double cell() {
        return cell;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    Point origin() {
        return new Point(left, top);
    }

    Point extent() {
        return new Point((int) Math.ceil(columns * cell), (int) Math.ceil(rows * cell));
    }

    void scrollTo(int x, int y) {
        left = Math.max(0, Math.min(x, extent().x - width));
        top = Math.max(0, Math.min(y, extent().y - height));
    }

    /** Keeps what lies under a pixel where it is. It goes no further out than to show the whole grid. */
    void zoom(double size, int x, int y) {

        double bounded = Math.min(LARGEST, Math.max(size, Math.min(NUMBERS, whole())));
        double next = bounded >= 4 ? Math.floor(bounded) : bounded;
        double factor = next / cell;
        cell = next;
        scrollTo((int) Math.round((left + x) * factor - x), (int) Math.round((top + y) * factor - y));
    }

    private double whole() {
        return Math.min((double) width / Math.max(1, columns), (double) height / Math.max(1, rows));
    }

    void reveal(Spot spot) {
        int side = (int) Math.ceil(cell);
        int x = left + xOf(spot.column());
        int y = top + yOf(spot.row());
        scrollTo(Math.min(x, Math.max(left, x + side - width)), Math.min(y, Math.max(top, y + side - height)));
    }

    /** Scrolls a cell to some share of the width and the height. */
    void place(Spot spot, double share) {
        scrollTo((int) Math.round(spot.column() * cell - share * (width - cell)), (int)
                Math.round(spot.row() * cell - share * (height - cell)));
    }

    int xOf(int column) {
        return (int) Math.ceil(column * cell) - left;
    }

    int yOf(int row) {
        return (int) Math.ceil(row * cell) - top;
    }

    int columnAt(int x) {
        return (int) Math.floor((left + x) / cell);
    }

    int rowAt(int y) {
        return (int) Math.floor((top + y) / cell);
    }

    Area visible() {
        return new Area(
                Math.min(rows, rowAt(0)),
                Math.min(columns, columnAt(0)),
                Math.min(rows, (int) Math.ceil((top + height) / cell)),
                Math.min(columns, (int) Math.ceil((left + width) / cell)));
    }
}
