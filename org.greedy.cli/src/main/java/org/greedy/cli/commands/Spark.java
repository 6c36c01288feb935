package org.greedy.cli.commands;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.sweeps.Agenda;
import org.greedy.dsl.sweeps.Cluster;
import org.greedy.dsl.sweeps.Parcel;
import org.greedy.dsl.sweeps.SweepProblem;
import org.greedy.dsl.sweeps.Workers;

/**
 * An installation of Spark. The adapter is compiled against it for each sweep, so Greedy is built without Spark, and fits
 * the version that a cluster has. Both get a class loader of their own, in which Spark sees none of Greedy's libraries.
 */
record Spark(Installation greedy, Path home, List<Path> jars) {
    private static final String ADAPTER = "org.greedy.spark.SparkWorkers";
    private static final String HOW =
            "unpack Apache Spark 4 from spark.apache.org, and point SPARK_HOME at that folder";

    /** Copies a sweep's files into a folder. */
    @FunctionalInterface
    interface Packing {
        Parcel into(Path folder) throws IOException;
    }

    static Spark find() {
        Installation greedy = Installation.find()
                .orElseThrow(() -> new Refusal("no-spark", "--spark needs Greedy to be started by its script"));
        Path home = folder("SPARK_HOME")
                .or(greedy::spark)
                .orElseThrow(() -> new Refusal("no-spark", "--spark needs Spark, which is no part of Greedy; " + HOW));
        try (Stream<Path> files = Files.list(home.resolve("jars"))) {
            List<Path> jars = files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
            if (jars.stream().noneMatch(jar -> jar.getFileName().toString().startsWith("spark-core_"))) {
                throw new NoSuchFileException("spark-core");
            }
            return new Spark(greedy, home, jars);
        } catch (IOException problem) {
            throw new Refusal(
                    "no-spark", "there is no Spark in " + home + ", whose folder jars should hold spark-core; " + HOW);
        }
    }

    private static Optional<Path> folder(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(name -> !name.isEmpty())
                .map(Options::path);
    }

    Workers workers(String master, OptionalInt most, Packing packing) {
        return agenda -> {
            Path folder = null;
            try {
                folder = Files.createTempDirectory("greedy-spark");
                Path adapter = compile(folder);
                Path settings = folder("SPARK_CONF_DIR").orElse(home.resolve("conf"));
                Cluster cluster = new Cluster(
                        master,
                        packing.into(folder),
                        folder,
                        List.of(greedy.jar(), adapter),
                        settings.resolve("spark-defaults.conf"),
                        most);
                answer(agenda, cluster, loaderOf(settings, adapter));
            } catch (IOException problem) {
                throw new SweepProblem(
                        "spark", "the sweep cannot be packed for Spark: " + FileProblems.describe(problem));
            } finally {
                remove(folder);
            }
        };
    }

    private Path compile(Path folder) throws IOException {
        Path classes = folder.resolve("classes");
        Path jar = folder.resolve("greedy-spark.jar");
        String path = Stream.concat(jars.stream(), Stream.of(greedy.jar()))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Path sources = greedy.sparkAdapter().resolve("java");
        Path main = sources.resolve(ADAPTER.replace('.', '/') + ".java");
        run(
                "javac",
                "-proc:none",
                "-nowarn",
                "--release",
                "17",
                "-encoding",
                "UTF-8",
                "-cp",
                path,
                "-sourcepath",
                sources,
                "-d",
                classes,
                main);
        run("jar", "cf", jar, "-C", classes, ".", "-C", greedy.sparkAdapter().resolve("resources"), ".");
        return jar;
    }

    private void run(String name, Object... arguments) {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new SweepProblem("no-spark", "--spark needs a JDK, and this Java has no " + name));
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        if (tool.run(out, out, Stream.of(arguments).map(String::valueOf).toArray(String[]::new)) != 0) {
            String first = messages.toString().lines().findFirst().orElse("");
            throw new SweepProblem("no-spark", "the Spark in " + home + " does not fit Greedy (" + first + "); " + HOW);
        }
    }

    /** It is never closed, since Spark still loads classes as the process ends. */
    private ClassLoader loaderOf(Path settings, Path adapter) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path path : Stream.of(Stream.of(settings, adapter), folder("HADOOP_CONF_DIR").stream(), jars.stream())
                .flatMap(paths -> paths)
                .toList()) {
            urls.add(path.toUri().toURL());
        }
        ClassLoader onlyGreedy = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith("org.greedy.")
                        ? Spark.class.getClassLoader().loadClass(name)
                        : super.findClass(name);
            }
        };
        return new URLClassLoader(urls.toArray(URL[]::new), onlyGreedy);
    }

    private static void answer(Agenda agenda, Cluster cluster, ClassLoader loader) {
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            ((Workers) loader.loadClass(ADAPTER).getConstructor(Cluster.class).newInstance(cluster)).answer(agenda);
        } catch (ReflectiveOperationException | LinkageError unfit) {
            throw new SweepProblem("no-spark", "Spark cannot be started (" + unfit + "); " + HOW);
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }

    private static void remove(Path folder) {
        try {
            if (folder != null) {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException stillOpen) {
            // Windows keeps a jar that is loaded. It lies among the temporary files.
        }
    }
}
