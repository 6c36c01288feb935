package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Figures, beside the same cells as numbers, and the papers. */
record Publishing(Product product) {
    private static final int SIZE = 4096;

    void run() throws IOException, InterruptedException {
        Path rules = product.root().resolve("examples/first.greedy");
        print("%nW(5) at size %d, as a whole process that writes a file", SIZE);
        double numbers = Double.NaN;
        for (String format : List.of("npy", "png", "svg")) {
            Path file = product.work().resolve("figure." + format);
            String command = format.equals("npy") ? "table" : "plot";
            Command process =
                    Command.median(Product.RUNS, product.greedy(), command, rules, "W(5)", "--size", SIZE, "-o", file);
            numbers = Double.isNaN(numbers) ? process.seconds() : numbers;
            print(
                    "  %s  %5.2f s  %5d MB  ratio %.1f  file %d kB",
                    format,
                    process.seconds(),
                    process.peakBytes() >> 20,
                    process.seconds() / numbers,
                    Files.size(file) >> 10);
        }
        Command examples = Command.median(
                Product.RUNS, product.greedy(), "check", product.root().resolve("examples"));
        print("%ngreedy check examples  %.1f s  %d MB", examples.seconds(), examples.peakBytes() >> 20);
    }
}
