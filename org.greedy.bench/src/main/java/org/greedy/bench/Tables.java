package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Mex tables, and the start-up. The property {@code size} sets the side of the table. */
final class Tables {
    private static final int NPY_HEADER = 128;
    private static final String RULES = """
            algebra W(s) { seed (0, 0) = s  mex row, column, diagonal }
            algebra Lopsided { seed (0, 1) = 5  mex row, column, diagonal }
            algebra Maharaja extends W(0) { mex step(1, 2), step(2, 1) }
            algebra Queens { mex row, column, diagonal, antidiagonal }
            """;

    private final int size = Integer.getInteger("size", 16384);
    private final Product product;
    private final Path greedy;
    private final Path work;
    private final Path rules;

    Tables(Product product) throws IOException {
        this.product = product;
        greedy = product.greedy();
        work = product.work();
        rules = Files.writeString(work.resolve("rules.greedy"), RULES);
    }

    void run() throws IOException, InterruptedException {
        againstC();
        filling();
        latin();
        startUp();
    }

    private void againstC() throws IOException, InterruptedException {
        Path yardstick = product.yardstick("mex_table");
        Path expected = work.resolve("c.bin");
        Path actual = work.resolve("greedy.npy");

        Command bands = Command.run(yardstick, "bands", size, 5, "rcd", expected);
        Command cells = Command.run(yardstick, "cells", size, 5, "rcd", expected);
        Command ours =
                Command.median(3, greedy, "table", rules, "W(5)", "--size", size, "--format", "npy", "-o", actual);
        print("%nW(5) at size %d, written to a file", size);
        print("  mex_table cells  %6.2f s  %5d MB", cells.seconds(), cells.peakBytes() >> 20);
        print("  mex_table bands  %6.2f s  %5d MB", bands.seconds(), bands.peakBytes() >> 20);
        print("  greedy table     %6.2f s  %5d MB", ours.seconds(), ours.peakBytes() >> 20);
        print(
                "  greedy is %.1f times as fast as cells, and %.1f times as fast as bands",
                cells.seconds() / ours.seconds(), bands.seconds() / ours.seconds());
        requireSameCells(expected, actual);
        print("  the cells are the same");
        Files.delete(expected);
        Files.delete(actual);
    }

    private static void requireSameCells(Path raw, Path npy) throws IOException {
        try (InputStream expected = Files.newInputStream(raw);
                InputStream actual = Files.newInputStream(npy)) {
            actual.skipNBytes(NPY_HEADER);
            byte[] block;
            do {
                block = expected.readNBytes(1 << 20);
                if (!Arrays.equals(block, actual.readNBytes(1 << 20))) {
                    throw new IllegalStateException("greedy and the yardstick give different cells");
                }
            } while (block.length > 0);
        }
    }

    /** Reading the last cell of a corner fills all of it. */
    private void filling() throws IOException, InterruptedException {

        Command.run(greedy, "generate", rules, "-o", work);
        print("%nFilling a corner of size %d, start-up aside", size);
        for (String table : List.of("W(5)", "Lopsided()", "Maharaja()", "Queens()")) {
            double interpreted = secondsOf("show " + table + "[" + (size - 1) + ", " + (size - 1) + "]");
            String main = """
                    class Fill {
                        public static void main(String[] arguments) {
                            long start = System.nanoTime();
                            Rules.%s.at(%d, %2$d);
                            System.out.print((System.nanoTime() - start) / 1e9);
                        }
                    }
                    """.formatted(table, size - 1);
            double generated = Double.parseDouble(product.runJava("Fill", main));
            print(
                    "  %-10s interpreted %6.2f s, generated %6.2f s, ratio %.2f",
                    table.replace("()", ""), interpreted, generated, interpreted / generated);
        }
    }

    private void latin() throws IOException, InterruptedException {
        print("%nChecking that W(5) is latin, filling included; a ratio of 4 is n^2");
        double previous = Double.NaN;
        for (int n = size / 8; n <= size / 2; n *= 2) {
            double seconds = secondsOf("check W(5) is latin below " + n);
            print(
                    "  below %5d  %6.2f s%s",
                    n,
                    seconds,
                    Double.isNaN(previous) ? "" : String.format(Locale.ROOT, ", ratio %.1f", seconds / previous));
            previous = seconds;
        }
    }

    private double secondsOf(String statement) throws IOException, InterruptedException {
        return product.time(RULES + statement).seconds();
    }

    private void startUp() throws IOException, InterruptedException {
        print("%nWhole process, median of 5");
        print(
                "  greedy --help                       %.2f s",
                Command.median(5, greedy, "--help").seconds());
        print(
                "  greedy check examples/first.greedy  %.2f s",
                Command.median(5, greedy, "check", product.root().resolve("examples/first.greedy"))
                        .seconds());
    }
}
