package org.greedy.runtime.internal.formats;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.IntFunction;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.internal.algebras.Corner;
import org.greedy.runtime.internal.numbers.Naturals;

/** The ways of writing a corner of a table. None holds more than a few rows in memory. */
public enum TableFormat {
    /** Aligned, with the row and column numbers. */
    TEXT,
    /** The cells only. */
    CSV,
    /** An array of rows. */
    JSON,
    /** NumPy's binary format, in the narrowest unsigned type of at least 16 bits that is known to be enough. */
    NPY;

    private static final double MOST_CELLS = 1L << 34;

    /** Every cell is computed before the first byte is written, so an error leaves no partial table. */
    public void write(Corner corner, OutputStream out) throws IOException {
        if ((double) corner.rows() * corner.columns() > MOST_CELLS) {
            throw new LimitReached("the size limit was reached: the table would have more than 2^34 cells");
        }
        Optional<Int> ceiling = corner.table().ceiling(corner.rows(), corner.columns());
        Int largest = ceiling.filter(bound -> this != TEXT && Naturals.isBelow(bound, 1 << 16))
                .orElseGet(corner::largest);
        if (this == NPY) {
            Npy.write(corner, largest, out);
            return;
        }
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
        switch (this) {
            case TEXT -> writeAligned(corner, largest, writer);
            case CSV -> writeRows(corner, writer, x -> "", ",", 0, x -> "\n");
            default ->
                writeRows(
                        corner,
                        writer,
                        x -> x == 0 ? "[[" : " [",
                        ", ",
                        0,
                        x -> x == corner.rows() - 1 ? "]]\n" : "],\n");
        }
        writer.flush();
    }

    private void writeAligned(Corner corner, Int largest, Writer writer) throws IOException {
        int width = Math.max(
                Integer.toString(corner.columns() - 1).length(),
                largest.isFinite() ? largest.toString().length() : widest(corner));
        int margin = Integer.toString(corner.rows() - 1).length();
        writer.write(padded("", margin) + " |");
        for (int y = 0; y < corner.columns(); y++) {
            writer.write(padded(Integer.toString(y), width + 1));
        }
        writer.write("\n" + "-".repeat(margin + 1) + "+");
        for (int y = 0; y < corner.columns(); y++) {
            writer.write("-".repeat(width + 1));
        }
        writer.write("\n");
        writeRows(corner, writer, x -> padded(Integer.toString(x), margin) + " | ", " ", width, x -> "\n");
    }

    private void writeRows(
            Corner corner,
            Writer writer,
            IntFunction<String> start,
            String separator,
            int width,
            IntFunction<String> end)
            throws IOException {
        StringBuilder line = new StringBuilder();
        corner.forEachRow("writing rows", (x, cells) -> {
            line.setLength(0);
            line.append(start.apply(x));
            for (int y = 0; y < cells.length; y++) {
                line.append(y == 0 ? "" : separator);
                if (width == 0 && cells[y] >= 0) {
                    line.append(cells[y]);
                } else {
                    Int value = corner.exact(x, cells, y);
                    line.append(
                            this == JSON && !value.isFinite()
                                    ? '"' + value.toString() + '"'
                                    : padded(value.toString(), width));
                }
            }
            writer.append(line).append(end.apply(x));
        });
    }

    /** With ordinals, the largest cell need not be the widest. */
    private static int widest(Corner corner) {
        int[] widest = {0};
        corner.forEachRow("computing rows", (x, cells) -> {
            for (int y = 0; y < cells.length; y++) {
                widest[0] =
                        Math.max(widest[0], corner.exact(x, cells, y).toString().length());
            }
        });
        return widest[0];
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
