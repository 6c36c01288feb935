package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Sweeps, each as a whole process. A sweep of two trivial cases gives the start-up. The launcher gets Spark if need be. */
record Sweeps(Product product) {
    private static final String RULES = """
            algebra W(s) { seed (0, 0) = s  mex row, column, diagonal }
            def work(n) = forall k in 0..<%d: (k * k + n) %% 4 != (k * k + n + 1) %% 4
            """;
    private static final String NOTHING = "[n for n in 0..1]";
    private static final int CASES_OF_A_SECOND = 60;

    void run() throws IOException, InterruptedException {
        print("%nSweeps");
        write(1);
        double start = median(NOTHING);
        String tables = "[W(s)[1000, 1000] for s in 0..<3000]";
        double one = median(tables, "--workers", 1);
        double two = median(tables, "--workers", 2);
        print(
                "  3,000 tables: one worker %.1f s, two %.1f s, ratio %.2f; without %.1f s of start-up %.2f",
                one, two, one / two, start, (one - start) / (two - start));
        for (int power = 5; power <= 6; power++) {
            report("10^" + power + " trivial cases", sweep("[n * n for n in 0..<10^" + power + "]"));
        }
        for (int power = 4; power <= 5; power++) {
            report("10^" + power + " small tables", sweep("[W(s)[60, 60] for s in 0..<10^" + power + "]"));
        }
        onSpark(start);
    }

    private void onSpark(double start) throws IOException, InterruptedException {
        sweep(NOTHING, "--spark", "local[2]");
        double sparkStart = median(NOTHING, "--spark", "local[2]");
        long steps = 10_000_000;
        write(steps);
        write(Math.round(
                steps * 10 / (sweep("[work(n) for n in 0..<20]", "--workers", 2).seconds() - start)));
        String cases = "[work(n) for n in 0..<" + CASES_OF_A_SECOND + "]";
        double[] own = new double[Product.RUNS];
        double[] spark = new double[Product.RUNS];
        for (int turn = 0; turn < Product.RUNS; turn++) {
            own[turn] = sweep(cases, "--workers", 2).seconds() - start;
            spark[turn] = sweep(cases, "--spark", "local[2]").seconds() - sparkStart;
        }
        print(
                "  %d cases of about a second: two workers %.1f s, local[2] %.1f s without %.1f s of start-up, ratio %.2f",
                CASES_OF_A_SECOND,
                Command.median(own),
                Command.median(spark),
                sparkStart,
                Command.median(spark) / Command.median(own));
        report("10^6 trivial cases on local[2]", sweep("[n * n for n in 0..<10^6]", "--spark", "local[2]"));
    }

    private static void report(String task, Command process) {
        print("  %-32s %5.1f s %5d MB", task, process.seconds(), process.peakBytes() >> 20);
    }

    private Path rules() {
        return product.work().resolve("sweep.greedy");
    }

    private void write(long steps) throws IOException {
        Files.writeString(rules(), String.format(Locale.ROOT, RULES, steps));
    }

    private double median(String expression, Object... options) throws IOException, InterruptedException {
        List<Command> runs = new ArrayList<>();
        for (int run = 0; run < Product.RUNS; run++) {
            runs.add(sweep(expression, options));
        }
        return Command.median(runs).seconds();
    }

    private Command sweep(String expression, Object... options) throws IOException, InterruptedException {
        Path results = product.work().resolve("sweep.jsonl");
        Files.deleteIfExists(results);
        Object[] words = {product.greedy(), "sweep", rules(), expression, "-o", results};
        return Command.run(Stream.concat(Stream.of(words), Stream.of(options)).toArray());
    }
}
