package org.greedy.spark;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.greedy.dsl.sweeps.Agenda;
import org.greedy.dsl.sweeps.Cluster;
import org.greedy.dsl.sweeps.Range;
import org.greedy.dsl.sweeps.SweepProblem;
import org.greedy.dsl.sweeps.Workers;

/**
 * The driver's side. Each range of cases is a job of one task, so that its records are filed as soon as it ends. Spark
 * places the tasks, and runs those of a lost worker again.
 */
public final class SparkWorkers implements Workers {
    private static final long NANOS_BETWEEN_LOOKS = 10_000_000;
    private static final int MOST_CASES_A_TASK = 50_000;
    private static final int GROWTH = 8;

    /** A task lasts a second, or on a large cluster so long that the driver gets no more than these a second. */
    private static final int TASKS_A_SECOND = 50;

    private final Cluster cluster;
    private final Map<Range, JavaFutureAction<List<Slice.Done>>> running = new LinkedHashMap<>();

    /** What tasks have handed back, when their time was up. */
    private final Deque<Range> returned = new ArrayDeque<>();

    private int casesATask = 1;

    public SparkWorkers(Cluster cluster) {
        this.cluster = cluster;
    }

    @Override
    public void answer(Agenda agenda) {
        try (JavaSparkContext spark = connect()) {
            while (agenda.left() > 0) {
                agenda.report();
                collect(agenda);
                submit(spark, agenda);
                LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
            }
        } catch (SparkException
                | ExecutionException
                | IOException
                | IllegalArgumentException
                | IllegalStateException failure) {
            // Ctrl-C also stops Spark, which is then no failure.
            agenda.report();
            throw gaveUp(failure);
        } catch (InterruptedException interrupted) {
            throw new CancellationException();
        }
    }

    private JavaSparkContext connect() throws IOException, SparkException {
        SparkConf conf = new SparkConf().setMaster(cluster.master());
        if (Files.exists(cluster.defaults())) {
            Properties defaults = new Properties();
            defaults.load(new StringReader(Files.readString(cluster.defaults())));
            defaults.forEach((key, value) -> conf.setIfMissing((String) key, ((String) value).strip()));
        }
        conf.setIfMissing("spark.app.name", "greedy sweep").setIfMissing("spark.ui.enabled", "false");
        boolean isLocal = cluster.master().matches("local(\\[.*)?");
        // Xtext needs its own ANTLR and Guava, of which an installation has other versions. A local task has ours
        // already.
        conf.set("spark.executor.userClassPathFirst", Boolean.toString(!isLocal));
        if (isLocal) {
            conf.setIfMissing("spark.driver.host", "127.0.0.1").setIfMissing("spark.driver.bindAddress", "127.0.0.1");
        }
        JavaSparkContext spark = new JavaSparkContext(conf);
        cluster.jars().stream()
                .filter(any -> !isLocal)
                .forEach(jar -> spark.addJar(jar.toUri().toString()));
        for (String copy : cluster.parcel().originals().keySet()) {
            spark.addFile(cluster.folder().resolve(copy).toUri().toString());
        }
        return spark;
    }

    /** Twice as many tasks as cores, so that no core waits for the driver. */
    private void submit(JavaSparkContext spark, Agenda agenda) {
        int cores = spark.defaultParallelism();
        Slice slice =
                new Slice(cluster.parcel(), Math.max(1, (double) cores / TASKS_A_SECOND), spark.isLocal() ? cores : 0);
        while (running.size() < cluster.most().orElse(2 * cores)) {
            Optional<Range> next = returned.isEmpty() ? agenda.take(casesATask) : Optional.of(takeReturned());
            if (next.isEmpty()) {
                return;
            }
            running.put(
                    next.get(),
                    spark.parallelize(List.of(next.get()), 1).map(slice).collectAsync());
        }
    }

    private Range takeReturned() {
        Range whole = returned.pop();
        int end = whole.from() + Math.min(whole.size(), casesATask);
        if (end < whole.to()) {
            returned.push(new Range(end, whole.to()));
        }
        return new Range(whole.from(), end);
    }

    private void collect(Agenda agenda) throws ExecutionException, InterruptedException {
        for (Range range : List.copyOf(running.keySet())) {
            if (running.get(range).isDone()) {
                Slice.Done done = running.remove(range).get().get(0);
                int count = done.records().size();
                done.records().forEach(agenda::put);
                if (count < range.size()) {
                    returned.add(new Range(range.from() + count, range.to()));
                }
                double fitting = Math.min(count / done.share(), (double) GROWTH * casesATask);
                casesATask = (int) Math.max(1, Math.min(MOST_CASES_A_TASK, fitting));
            }
        }
    }

    private SweepProblem gaveUp(Exception failure) {
        Throwable cause = failure instanceof ExecutionException ? failure.getCause() : failure;
        String said = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        String reason = said.matches(".*(stopped SparkContext|SparkContext (was|has been) shut ?down).*")
                ? "the master " + cluster.master() + " does not answer, or has ended the sweep"
                : said;
        return new SweepProblem("spark", "Spark has given up, and the records so far are kept: " + reason);
    }
}
