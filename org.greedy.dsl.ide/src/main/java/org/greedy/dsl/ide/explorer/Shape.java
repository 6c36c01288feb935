package org.greedy.dsl.ide.explorer;

import java.util.List;
import java.util.stream.Stream;
import org.greedy.runtime.internal.formats.FileFormat;
import org.greedy.runtime.internal.formats.TableFormat;
import org.greedy.runtime.internal.plots.PictureFormat;

/**
 * What lies on the grid.
 *
 * @param title such as W(5)
 * @param heaps 0 for an algebra
 * @param rowStride what each row adds to the label of the one before
 * @param marksMoves whether a scatter has the moves too, which a variant game's has not
 */
public record Shape(
        String title,
        int rows,
        int columns,
        int rowStride,
        int heaps,
        boolean isFinite,
        boolean isScatter,
        boolean marksMoves) {
    static final Shape NONE = new Shape("", 0, 0, 1, 0, false, false, false);

    public boolean isGame() {
        return heaps > 0;
    }

    /** What it can be exported as. */
    public List<FileFormat> formats() {
        return Stream.<FileFormat>concat(
                        Stream.of(TableFormat.values()).filter(format -> !isScatter || format == TableFormat.CSV),
                        Stream.of(PictureFormat.values()))
                .toList();
    }

    public boolean contains(Spot spot) {
        return spot.row() >= 0 && spot.row() < rows && spot.column() >= 0 && spot.column() < columns;
    }
}
