package org.greedy.bench;

import static org.greedy.bench.Product.print;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What it costs to read a file: the start-up beside a bare Xtext parse, and the growth with the file's size. */
record Reading(Product product) {
    private static final int STARTS = 15;

    /** Xtext's defaults for the grammar, and nothing else of Greedy: no library, linking, validation or evaluation. */
    private static final String BARE = """
            import org.eclipse.emf.common.util.URI;
            import org.eclipse.xtext.resource.XtextResourceSet;
            import org.greedy.dsl.*;

            public class Bare extends GreedyStandaloneSetupGenerated {
                @Override
                public com.google.inject.Injector createInjector() {
                    return com.google.inject.Guice.createInjector(new AbstractGreedyRuntimeModule() {});
                }

                public static void main(String[] arguments) {
                    new Bare().createInjectorAndDoEMFRegistration()
                            .getInstance(XtextResourceSet.class)
                            .getResource(URI.createFileURI(arguments[1]), true);
                }
            }
            """;

    void run() throws IOException, InterruptedException {
        startUp();
        print("%nA whole greedy check, as the file grows tenfold");
        growth("declarations", 2000, n -> lines(n, k -> "def f%d(n) = n + %1$d  check f%1$d(1) > %1$d".formatted(k)));
        growth("cells of a table", 90_000, Reading::table);
    }

    /** Both are started by the script that a release uses, with the same options and the same kind of archive. */
    private void startUp() throws IOException, InterruptedException {
        Path work = product.work();
        Path jar = product.root().resolve("target/launcher/greedy.jar");
        Path bare = work.resolve("bare.jar");
        Path source = Files.writeString(work.resolve("Bare.java"), BARE);
        Path manifest = Files.writeString(
                work.resolve("bare.mf"), "Main-Class: Bare\nClass-Path: " + work.relativize(jar) + "\n");
        Command.run(Product.tool("javac"), "-proc:none", "-cp", jar, source);
        Command.run(Product.tool("jar"), "cfm", bare, manifest, "-C", work, "Bare.class", "-C", work, "Bare$1.class");
        Path examples = product.root().resolve("examples");
        script("archive_classes", bare, work.resolve("bare.jsa"), examples);
        double[][] seconds = new double[2][STARTS];
        Path first = examples.resolve("first.greedy");
        for (int run = 0; run < STARTS; run++) {
            seconds[0][run] = script("launch", bare, work.resolve("bare.jsa"), "none=", "check", first);
            seconds[1][run] = script("launch", jar, jar.resolveSibling("classes.jsa"), "none=", "check", first);
        }
        double parse = Command.median(seconds[0]);
        double check = Command.median(seconds[1]);
        print("%nexamples/first.greedy, as a whole process");
        print("  a bare Xtext parse %.2f s, greedy check %.2f s, ratio %.2f", parse, check, check / parse);
    }

    private double script(Object... call) throws IOException, InterruptedException {
        Object[] words = new Object[call.length + 4];
        words[0] = "sh";
        words[1] = "-c";
        words[2] = ". \"$0\" && \"$@\"";
        words[3] = product.root().resolve("org.greedy.release/src/lib/launch.sh");
        System.arraycopy(call, 0, words, 4, call.length);
        return Command.run(words).seconds();
    }

    private void growth(String unit, int count, IntFunction<String> text) throws IOException, InterruptedException {
        Command[] runs = new Command[2];
        for (int i = 0; i < 2; i++) {
            int n = i == 0 ? count : 10 * count;
            Path file = Files.writeString(product.work().resolve("large.greedy"), text.apply(n));
            runs[i] = Command.median(Product.RUNS, product.greedy(), "check", file);
            print(
                    "  %6d %-16s  %5d kB  %5.2f s  %5d MB",
                    n, unit, Files.size(file) >> 10, runs[i].seconds(), runs[i].peakBytes() >> 20);
        }
        print(
                "    time %.1f times, memory %.1f times",
                runs[1].seconds() / runs[0].seconds(), (double) runs[1].peakBytes() / runs[0].peakBytes());
    }

    private static String table(int cells) {
        int n = (int) Math.sqrt(cells);
        IntFunction<String> row =
                x -> IntStream.range(0, n).map(y -> (x + y) % n).boxed().toList() + (x < n - 1 ? "," : "");
        return "algebra A = table([" + lines(n, row) + "])\ncheck A is latin\n";
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }
}
