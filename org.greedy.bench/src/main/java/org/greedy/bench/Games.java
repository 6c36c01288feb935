package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** P-positions, octal games and Beatty sequences. Each figure is the median of three processes. */
record Games(Product product) {

    private static final String RULES = """
            game Maharaja extends Wythoff { move (1, 2), (2, 1) }
            game Spelled { heaps 1  move 1 where heap == 1  split (a, heap - 2 - a) for a in 1..heap - 2 }
            """;

    /** The three ways take turns, and the best round of each counts, so that none pays for warming Java up. */
    private static final String BEATTY = """
            import java.math.BigInteger;
            import java.util.function.IntFunction;
            import org.greedy.runtime.Int;
            import org.greedy.runtime.Real;
            import org.greedy.runtime.internal.numbers.Roots;

            class Beatty {
                static int sink;

                static double nanos(int count, IntFunction<Object> term) {
                    long start = System.nanoTime();
                    for (int k = 0; k < count; k++) {
                        sink += term.apply(k).hashCode();
                    }
                    return (System.nanoTime() - start) / (double) count;
                }

                public static void main(String[] arguments) {
                    Real phi = Int.of(5).asReal().sqrt().plus(Int.ONE.asReal()).over(Int.of(2).asReal());
                    for (int digits : new int[] {6, 30, 1000}) {
                        Int n = Int.of(10).pow(digits);
                        int count = 6_000_000 / (digits * digits) + 100;
                        double ours = Double.MAX_VALUE;
                        double root = Double.MAX_VALUE;
                        double jdk = Double.MAX_VALUE;
                        for (int round = 0; round < 30; round++) {
                            ours = Math.min(ours, nanos(count, k -> phi.floorTimes(n.plus(k))));
                            root = Math.min(root, nanos(count, k -> Roots.floor(n.plus(k).pow(2).times(5))));
                            jdk = Math.min(jdk, nanos(count, k -> n.plus(k).pow(2).times(5).toBigInteger().sqrt()));
                        }
                        System.out.printf(
                                java.util.Locale.ROOT,
                                "  n near 10^%-4d %8.0f ns, %.1f times the runtime's root, %.2f times BigInteger's%n",
                                digits, ours, ours / root, ours / jdk);
                    }
                }
            }
            """;

    void run() throws IOException, InterruptedException {
        print("%nP-positions, start-up aside; the memory is the whole process's");
        print("  %-20s %22s %5d MB", "nothing", "", median("show 0").process().peakBytes() >> 20);
        sieve("Wythoff", 100_000, 400_000);
        sieve("Maharaja", 20_000, 80_000);
        sieve("star(star(Wythoff))", 1024, 4096);
        octal();
        print("%nfloor(n * phi) against the integer square root of 5 n^2, in Java");
        print("%s", product.runJava("Beatty", BEATTY).stripTrailing());
    }

    private void sieve(String game, int... windows) throws IOException, InterruptedException {
        for (int window : windows) {
            Product.Timed run = median("show size(pPositions(" + game + ")) below " + window);
            print(
                    "  %-20s below %6d  %6.2f s %5d MB",
                    game, window, run.seconds(), run.process().peakBytes() >> 20);
        }
    }

    /** The check fails, and the benchmark with it, unless both programs prove the same period. */
    private void octal() throws IOException, InterruptedException {
        Path yardstick = product.yardstick("octal");
        print("%nProving a period, start-up aside");
        for (String code : List.of("0.127", "0.56", "0.16")) {
            String[] words = Command.median(Product.RUNS, yardstick, code)
                    .output()
                    .strip()
                    .split(" ");
            double inC = Double.parseDouble(words[2]);
            String written = "octal(\"" + code + "\")";
            for (String game : code.equals("0.16") ? List.of(written, "Spelled") : List.of(written)) {
                double ours = median("check period(" + game + ") == (" + words[0] + ", " + words[1] + ", 0)")
                        .seconds();
                print("  %-16s greedy %5.2f s, C %5.2f s, ratio %.1f", game, ours, inC, ours / inC);
            }
        }
    }

    private Product.Timed median(String statement) throws IOException, InterruptedException {
        return product.median(RULES + statement);
    }
}
