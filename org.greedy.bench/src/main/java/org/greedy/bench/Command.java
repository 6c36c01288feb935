package org.greedy.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One run of another process: its wall time, its peak memory where Linux tells it, and what it printed. */
record Command(double seconds, long peakBytes, String output) {
    private static final int POLL_MILLIS = 10;

    /** Fails unless the process ends with status 0. */
    static Command run(Object... words) throws IOException, InterruptedException {
        return endingIn(0, words);
    }

    static Command endingIn(int status, Object... words) throws IOException, InterruptedException {
        List<String> line = Stream.of(words).map(Object::toString).toList();
        Path log = Files.createTempFile("greedy-bench", ".out");
        try {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(line)
                    .redirectOutput(log.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            long peak = 0;
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, peakOf(Long.toString(process.pid())));
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            if (process.exitValue() != status) {
                throw new IOException(line + " ended with status " + process.exitValue());
            }
            return new Command(seconds, peak, Files.readString(log));
        } finally {
            Files.delete(log);
        }
    }

    /** The run with the median time. */
    static Command median(int runs, Object... words) throws IOException, InterruptedException {
        List<Command> all = new ArrayList<>();
        for (int i = 0; i < runs; i++) {
            all.add(run(words));
        }
        return median(all);
    }

    static Command median(List<Command> runs) {
        return runs.stream()
                .sorted(Comparator.comparingDouble(Command::seconds))
                .toList()
                .get(runs.size() / 2);
    }

    static double median(double[] seconds) {
        return DoubleStream.of(seconds).sorted().toArray()[seconds.length / 2];
    }

    /** The largest among a process and its children, since the launcher is a shell that waits for Java. */
    private static long peakOf(String pid) {
        try {
            long own = Files.readAllLines(Path.of("/proc", pid, "status")).stream()
                    .filter(field -> field.startsWith("VmHWM:"))
                    .mapToLong(field -> 1024 * Long.parseLong(field.replaceAll("\\D", "")))
                    .sum();
            return Stream.of(Files.readString(Path.of("/proc", pid, "task", pid, "children"))
                            .split(" "))
                    .filter(child -> !child.isBlank())
                    .mapToLong(Command::peakOf)
                    .reduce(own, Math::max);
        } catch (IOException goneOrNotLinux) {
            return 0;
        }
    }
}
