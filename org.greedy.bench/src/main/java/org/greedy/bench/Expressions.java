package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Rules that are the user's own expressions, beside plain Java; laws; and a quantifier over a family. */
record Expressions(Product product) {
    private static final String RULES = """
            algebra Times { mex { this[a, y] xor this[x, b] xor this[a, b] for a in 0..<x, b in 0..<y } }
            algebra Thirds { mex { this[x, b] for b in 0..<y where (x + b) % 3 != 0 }, { this[a, y] for a in 0..<x } }
            def hofstadter(n) =
              if n < 3 then 1 else hofstadter(n - hofstadter(n - 1)) + hofstadter(n - hofstadter(n - 2))
            def partitions(n, k) =
              if n == 0 then 1 else if n < 0 or k == 0 then 0
              else (partitions(n - k, k) + partitions(n, k - 1)) % 1000000007
            algebra W(s) { seed (0, 0) = s  mex row, column, diagonal }
            """;

    /** A question in Greedy and in generated Java, with # for the size. */
    private record Task(String name, int size, String greedy, String java) {}

    private static final List<Task> TASKS = List.of(
            new Task("Times", 255, "Times[#, #]", "Times().at(#, #)"),
            new Task("Thirds", 1023, "Thirds[#, #]", "Thirds().at(#, #)"),
            new Task("hofstadter", 1_900_000, "hofstadter(#)", "hofstadter(#)"),
            new Task("partitions", 3000, "partitions(#, #)", "partitions(#, #)"));

    void run() throws IOException, InterruptedException {
        Path rules = Files.writeString(product.work().resolve("formulas.greedy"), RULES);
        Command.run(product.greedy(), "generate", rules, "-o", product.work());
        print("%nAgainst hand-written Java, start-up aside");
        for (Task task : TASKS) {
            compare(task);
        }
        print("%nLaws, start-up aside");
        for (String group : List.of("Cyclic(512)", "restrict(NimSum, 512)")) {
            print("  %-22s is associative  %5.2f s", group, secondsOf("check " + group + " is associative"));
        }
        family();
    }

    /** The three take turns, so that a slow spell of the machine hits them alike. */
    private void compare(Task task) throws IOException, InterruptedException {
        String size = Integer.toString(task.size);
        product.compileJava("Ask", """
                class Ask {
                    public static void main(String[] arguments) {
                        long start = System.nanoTime();
                        Object result = Formulas.%s;
                        System.out.print(result + " " + (System.nanoTime() - start) / 1e9);
                    }
                }
                """.formatted(task.java.replace("#", size)));
        double[][] seconds = new double[3][Product.RUNS];
        for (int run = 0; run < Product.RUNS; run++) {
            String[] plain =
                    product.java(HandWritten.class.getName(), task.name, size).split(" ");
            String[] generated = product.java("Ask").split(" ");
            if (!plain[0].equals(generated[0])) {
                throw new IllegalStateException(task.name + " gives " + generated[0] + ", not " + plain[0]);
            }
            seconds[0][run] = Double.parseDouble(plain[1]);
            seconds[1][run] = Double.parseDouble(generated[1]);
            seconds[2][run] = product.time(RULES + "check " + task.greedy.replace("#", size) + " == " + plain[0])
                    .seconds();
        }
        double[] medians = Arrays.stream(seconds).mapToDouble(Command::median).toArray();
        print(
                "  %-22s by hand %5.2f s, generated %5.2f s (%.1f), interpreted %5.2f s (%.1f)",
                task.greedy.replace("#", size),
                medians[0],
                medians[1],
                medians[1] / medians[0],
                medians[2],
                medians[2] / medians[0]);
    }

    /** A claim that reads a list from outside gets no help from another core. */
    private void family() throws IOException, InterruptedException {
        print("%nforall s in 0..<N: W(s) is latin below 256");
        for (int seeds : new int[] {1000, 10_000}) {
            Product.Timed both = product.median(RULES + "check forall s in 0..<" + seeds + ": W(s) is latin below 256");
            Product.Timed alone = product.median(
                    RULES + "check let v = [0]: forall s in 0..<" + seeds + ": W(s + v[0]) is latin below 256");
            print(
                    "  N = %5d  %5.2f s  %4d MB; on one core %5.2f s, ratio %.1f",
                    seeds,
                    both.seconds(),
                    both.process().peakBytes() >> 20,
                    alone.seconds(),
                    alone.seconds() / both.seconds());
        }
    }

    private double secondsOf(String statement) throws IOException, InterruptedException {
        return product.median(RULES + statement).seconds();
    }
}
