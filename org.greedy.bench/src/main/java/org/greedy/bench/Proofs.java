package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.greedy.bench.Product.Timed;

/** Each prove of three files, in a process of its own. The property {@code only} picks those that contain its text. */
record Proofs(Product product) {
    private static final List<String> FILES = List.of("games.greedy", "tables.greedy", "traps.greedy");
    private static final int SLOWEST = 5;
    private static final int WIDTH = 80;

    private record Row(String statement, Timed timed) {
        double seconds() {
            return timed.seconds();
        }

        double wholeSeconds() {
            return timed.process().seconds();
        }

        long megabytes() {
            return timed.process().peakBytes() >> 20;
        }
    }

    void run() throws IOException, InterruptedException {
        List<Row> rows = new ArrayList<>();
        for (String file : FILES) {
            rows.addAll(measure(file));
        }
        if (rows.isEmpty()) {
            print("No statement contains the text of -Donly");
            return;
        }
        print("%nProofs, a process for each of %d: seconds without and with start-up, and peak memory", rows.size());
        print("  the slowest");
        rows.stream()
                .sorted(Comparator.comparingDouble(Row::seconds).reversed())
                .limit(SLOWEST)
                .forEach(Proofs::show);
        print("  the median");
        print(
                "    %5.2f s  %5.2f s  %5.0f MB",
                median(rows, Row::seconds), median(rows, Row::wholeSeconds), median(rows, Row::megabytes));
        print("  the greatest memory");
        rows.stream().max(Comparator.comparingLong(Row::megabytes)).ifPresent(Proofs::show);
    }

    /** A statement takes one line, and gets the declarations above it. A wrong verdict ends the benchmark. */
    private List<Row> measure(String file) throws IOException, InterruptedException {
        List<Row> rows = new ArrayList<>();
        StringBuilder declarations = new StringBuilder();
        for (String line : textOf(file).lines().toList()) {
            if (!line.startsWith("prove ")) {
                declarations.append(line).append('\n');
            } else if (line.contains(System.getProperty("only", ""))) {
                rows.add(new Row(line, product.median(declarations + line, line.endsWith("// fails") ? 1 : 0)));
            }
        }
        return rows;
    }

    private static String textOf(String file) throws IOException {
        try (InputStream in = Proofs.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static double median(List<Row> rows, ToDoubleFunction<Row> figure) {
        return Command.median(rows.stream().mapToDouble(figure).toArray());
    }

    private static void show(Row row) {
        String text = row.statement();
        print(
                "    %5.2f s  %5.2f s  %5d MB  %s",
                row.seconds(),
                row.wholeSeconds(),
                row.megabytes(),
                text.length() > WIDTH ? text.substring(0, WIDTH - 3) + "..." : text);
    }
}
