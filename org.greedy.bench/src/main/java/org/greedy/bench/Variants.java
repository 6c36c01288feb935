package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Games whose moves depend on the heap, beside C. Each size has ten times the positions of the one before.
 * The property {@code shrink} divides the sizes.
 */
record Variants(Product product) {
    private static final String RULES = """
            game Grundy { heaps 1  split (a, heap - a) for a in 1..<heap where 2 * a < heap }
            game Thirds extends Nim(2) { move (k, k) for k in 1.. where (k + heap[0] + heap[1]) % 3 != 0 }
            """;

    void run() throws IOException, InterruptedException {
        Path yardstick = product.yardstick("variant");
        print("%nVariant games, start-up aside; the memory is the whole process's");
        compare(yardstick, "grundy", "check sum([Grundy[n] for n in 0..%d]) == %s", 50_000, 500_000);
        compare(yardstick, "values", "check Thirds[%1$d, %1$d] == %2$s", 300, 950);
        compare(yardstick, "outcomes", "check size(pPositions(Thirds)) == %2$s below %1$d", 600, 1_900, 6_000);
    }

    /** The check fails, and the benchmark with it, unless both programs agree. */
    private void compare(Path yardstick, String task, String check, int... sizes)
            throws IOException, InterruptedException {
        double before = 0;
        for (int full : sizes) {
            int size = full / Integer.getInteger("shrink", 1);
            Command inC = Command.run(yardstick, task, size);
            String[] words = inC.output().strip().split(" ");
            double theirs = Double.parseDouble(words[1]);
            Product.Timed ours = product.time(RULES + String.format(Locale.ROOT, check, size, words[0]));
            print(
                    "  %-8s %6d  greedy %5.2f s %4d MB, C %5.2f s %3d MB, ratio %.1f%s",
                    task,
                    size,
                    ours.seconds(),
                    ours.process().peakBytes() >> 20,
                    theirs,
                    inC.peakBytes() >> 20,
                    ours.seconds() / theirs,
                    before == 0 ? "" : String.format(Locale.ROOT, ", growth %.1f", ours.seconds() / before));
            before = ours.seconds();
        }
    }
}
