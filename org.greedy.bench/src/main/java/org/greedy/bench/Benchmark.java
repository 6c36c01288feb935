package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Runs the product beside its yardsticks, and prints the ratios of this one run. The property {@code part} picks some
 * of the parts by name.
 */
public final class Benchmark {
    @FunctionalInterface
    private interface Part {
        void run() throws IOException, InterruptedException;
    }

    private Benchmark() {}

    /** The argument is this module's folder. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Product product = Product.beside(Path.of(arguments[0]).toAbsolutePath());
        Command.run(product.greedy(), "--version");
        print("%d cores, Java %s", Runtime.getRuntime().availableProcessors(), Runtime.version());
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("tables", new Tables(product)::run);
        parts.put("expressions", new Expressions(product)::run);
        parts.put("threads", new Threads(product)::run);
        parts.put("reading", new Reading(product)::run);
        parts.put("games", new Games(product)::run);
        parts.put("quotients", new Quotients(product)::run);
        parts.put("short-games", new ShortGames(product)::run);
        parts.put("sequences", new Sequences(product)::run);
        parts.put("positions", new Positions(product)::run);
        parts.put("rays", new Rays(product)::run);
        parts.put("variants", new Variants(product)::run);
        parts.put("cell-rules", new CellRules(product)::run);
        parts.put("groups", new Groups(product)::run);
        parts.put("structure", new Structure(product)::run);
        parts.put("publishing", new Publishing(product)::run);
        parts.put("proofs", new Proofs(product)::run);
        parts.put("implications", new Implications(product)::run);
        parts.put("models", new Models(product)::run);
        parts.put("census", new Census(product)::run);
        parts.put("sweeps", new Sweeps(product)::run);
        for (String name :
                System.getProperty("part", String.join(",", parts.keySet())).split(",")) {
            parts.getOrDefault(name, () -> print("There is no part %s, only %s", name, parts.keySet()))
                    .run();
        }
    }
}
