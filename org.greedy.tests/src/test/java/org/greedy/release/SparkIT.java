package org.greedy.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.greedy.Eventually;
import org.greedy.Tools;
import org.greedy.cli.Records;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The release on Spark, which the profile {@code spark} lays out. Everything listens on 127.0.0.1. */
@DisabledOnOs(OS.WINDOWS)
class SparkIT {
    private static final String HOST = "127.0.0.1";
    private static final int CASES = 40;
    private static final String SWEEP =
            "greedy sweep f.greedy '[f(n) for n in 0..<" + (CASES + 1) + " where n != 7]' --timeout 0.4 ";

    private static Release release;
    private static Path home;

    private final List<Process> daemons = new ArrayList<>();

    @TempDir
    private Path folder;

    @BeforeAll
    static void install(@TempDir Path place) throws IOException, InterruptedException {
        String jars = System.getProperty("greedy.sparkJars", "");
        if (jars.isEmpty()) {
            Tools.skip("the tests on Spark", "they need mvn verify -Pspark");
        }
        release = Release.unpackedIn(place);
        home = Files.createDirectory(place.resolve("spark"));
        Files.createSymbolicLink(home.resolve("jars"), Path.of(jars));
        Files.createFile(home.resolve("RELEASE"));
        Files.writeString(
                Files.createDirectory(home.resolve("conf")).resolve("spark-defaults.conf"), """
                spark.driver.host %s
                spark.driver.bindAddress %1$s
                spark.executor.memory 600m
                """.formatted(HOST));
    }

    /** Its cases give values, an error in an import, and, by the time-out, enough work for a worker to die in. */
    @BeforeEach
    void writeSpecification() throws IOException {
        Path parts = Files.createDirectory(folder.resolve("some parts"));
        Files.writeString(parts.resolve("t.csv"), "0,1\n1,0\n");
        Files.writeString(
                parts.resolve("g.greedy"), "def g(n) = 60 div n + load(\"t.csv\")[0, 1] + size(loadAll(\"t.csv\"))");
        Files.writeString(folder.resolve("f.greedy"), """
                import "some parts/g.greedy"
                def f(n) = if n % 2 == 1 then period(octal("0.6"))[0] else g(n)
                """);
    }

    @AfterEach
    void stopDaemons() {
        daemons.forEach(SparkIT::kill);
    }

    private static void kill(Process daemon) {
        List<ProcessHandle> executors = daemon.descendants().toList();
        daemon.destroyForcibly().onExit().join();
        executors.forEach(ProcessHandle::destroyForcibly);
    }

    private Tools.Ending sweep(String options) throws IOException, InterruptedException {
        return release.shell(folder, "SPARK_LOCAL_IP=" + HOST + " SPARK_HOME='" + home + "' " + SWEEP + options);
    }

    private void assertSameAsWithoutSpark(Tools.Ending onSpark) throws IOException, InterruptedException {
        assertThat(onSpark.output()).endsWith(CASES + " cases in spark.jsonl: 20 values, 19 undecided, 1 error\n");
        assertThat(onSpark.status()).isEqualTo(sweep("-o own.jsonl --workers 8").status());
        assertThat(Records.withoutSeconds(folder.resolve("spark.jsonl")))
                .isEqualTo(Records.withoutSeconds(folder.resolve("own.jsonl")));
    }

    @Test
    void localModeGivesTheSameRecords() throws IOException, InterruptedException {
        Tools.Ending onSpark = sweep("-o spark.jsonl --spark 'local[2]'");
        assertThat(onSpark.output()).hasLineCount(2);
        assertSameAsWithoutSpark(onSpark);
    }

    @Test
    void aMasterThatIsNoneIsRefusedInWords() throws IOException, InterruptedException {
        Tools.Ending ending = sweep("-o spark.jsonl --spark nowhere");
        assertThat(ending.output()).hasLineCount(1).contains("nowhere", "[spark]");
        assertThat(ending.status()).isEqualTo(2);
    }

    @Test
    void aWorkerThatIsKilledHalfWayLosesNoCase() throws IOException, InterruptedException, ExecutionException {
        int port = freePort();
        String master = "spark://" + HOST + ":" + port;
        start("master.Master", "--port", port);
        Eventually.eventually(() -> assertThat(logOf(0)).content().contains("ALIVE"));
        for (String name : List.of("a", "b")) {
            start("worker.Worker", "--cores", 1, "--memory", "700m", "--work-dir", folder.resolve(name), master);
        }
        Eventually.eventually(() -> assertThat(List.of(logOf(1), logOf(2)))
                .allSatisfy(log -> assertThat(log).content().contains("Successfully registered")));
        FutureTask<Tools.Ending> sweeping = new FutureTask<>(() -> sweep("-o spark.jsonl --spark " + master));
        new Thread(sweeping).start();
        while (!sweeping.isDone() && !(recordsSoFar() >= CASES / 3 && isAtWork("a"))) {
            Thread.sleep(20);
        }
        kill(daemons.get(1));
        int before = recordsSoFar();
        assertSameAsWithoutSpark(sweeping.get());
        assertThat(before).as("the records when the worker was killed").isLessThan(CASES);
    }

    private int recordsSoFar() throws IOException {
        Path results = folder.resolve("spark.jsonl");
        return Files.exists(results) ? Files.readAllLines(results).size() : 0;
    }

    /** Its executor fetches the sweep's files with its first task. */
    private boolean isAtWork(String worker) {
        return Stream.ofNullable(folder.resolve(worker).toFile().listFiles())
                .flatMap(Stream::of)
                .flatMap(application -> Stream.ofNullable(application.listFiles()))
                .flatMap(Stream::of)
                .anyMatch(executor -> Files.exists(executor.toPath().resolve("greedy-file-0")));
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName(HOST))) {
            return socket.getLocalPort();
        }
    }

    private Path logOf(int daemon) {
        return folder.resolve("daemon-" + daemon + ".log");
    }

    private void start(String daemon, Object... arguments) throws IOException {
        Object[] words = {
            Tools.java(),
            "-Xmx200m",
            "-XX:TieredStopAtLevel=1",
            "-Dspark.master.rest.enabled=false",
            "-cp",
            home + "/jars/*",
            "org.apache.spark.deploy." + daemon,
            "--host",
            HOST,
            "--webui-port",
            0
        };
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(words), Stream.of(arguments))
                .map(String::valueOf)
                .toList());
        builder.environment()
                .putAll(Map.of("SPARK_HOME", home.toString(), "SPARK_LOCAL_IP", HOST, "SPARK_SCALA_VERSION", "2.13"));
        daemons.add(builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(logOf(daemons.size()).toFile())
                .start());
    }
}
