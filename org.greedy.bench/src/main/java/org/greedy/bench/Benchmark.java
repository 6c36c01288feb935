package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Runs the product beside the C yardsticks, and prints the ratios of this one run. The property {@code part} picks
 * {@code tables}, {@code games}, {@code structure} or {@code publishing} alone.
 */
public final class Benchmark {
    private Benchmark() {}

    /** The argument is this module's folder. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Product product = Product.beside(Path.of(arguments[0]).toAbsolutePath());
        Command.run(product.greedy(), "--version");
        print("%d cores, Java %s", Runtime.getRuntime().availableProcessors(), Runtime.version());
        String part = System.getProperty("part", "");
        if (part.isEmpty() || part.equals("tables")) {
            new Tables(product).run();
        }
        if (part.isEmpty() || part.equals("games")) {
            new Games(product).run();
        }
        if (part.isEmpty() || part.equals("structure")) {
            new Structure(product).run();
        }
        if (part.isEmpty() || part.equals("publishing")) {
            new Publishing(product).run();
        }
    }
}
