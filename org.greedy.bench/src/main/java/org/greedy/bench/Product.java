package org.greedy.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The product under test, and a folder to work in. */
record Product(Path module, Path work) {
    static final int RUNS = 3;

    /** One statement, by itself in a process: the time that the product reports for it, and what that process did. */
    record Timed(double seconds, Command process) {}

    static Product beside(Path module) throws IOException {
        return new Product(module, Files.createDirectories(module.resolve("target/work")));
    }

    Path root() {
        return module.getParent();
    }

    Path greedy() {
        return root().resolve("greedy");
    }

    /** Builds one of the C programs. */
    Path yardstick(String name) throws IOException, InterruptedException {
        Command.run(
                "cc", "-O3", "-march=native", "-o", work.resolve(name), module.resolve("src/main/c/" + name + ".c"));
        return work.resolve(name);
    }

    /** The text has one check or show, which has to come to a result. */
    Timed time(String text) throws IOException, InterruptedException {
        return time(text, 0);
    }

    private Timed time(String text, int status) throws IOException, InterruptedException {
        Path file = Files.writeString(work.resolve("one.greedy"), text);
        Command process = Command.endingIn(status, greedy(), "check", file, "--format", "junit", "--timeout", 0);
        String seconds = Pattern.compile("time=\"(.*?)\"")
                .matcher(process.output())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return new Timed(Double.parseDouble(seconds), process);
    }

    Timed median(String text) throws IOException, InterruptedException {
        return median(text, 0);
    }

    /** Each run has to end with the status. */
    Timed median(String text, int status) throws IOException, InterruptedException {
        List<Timed> runs = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            runs.add(time(text, status));
        }
        runs.sort(Comparator.comparingDouble(Timed::seconds));
        return runs.get(RUNS / 2);
    }

    static Path tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    /** Compiles a class against the runtime and what has been generated in the folder. */
    void compileJava(String name, String source) throws IOException, InterruptedException {
        Path main = Files.writeString(work.resolve(name + ".java"), source);
        Command.run(tool("javac"), "-cp", classPath(), "-sourcepath", work, "-d", work, main);
    }

    /** Runs a main class, with Java's default options, and returns what it printed. */
    String java(String... classAndArguments) throws IOException, InterruptedException {
        return Command.run(Stream.concat(Stream.of(tool("java"), "-cp", classPath()), Stream.of(classAndArguments))
                        .toArray())
                .output();
    }

    String runJava(String name, String source) throws IOException, InterruptedException {
        compileJava(name, source);
        return java(name);
    }

    private String classPath() {
        return root().resolve("org.greedy.runtime/target/greedy-runtime.jar")
                + File.pathSeparator
                + work
                + File.pathSeparator
                + module.resolve("target/classes");
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
