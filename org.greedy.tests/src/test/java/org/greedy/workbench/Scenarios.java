package org.greedy.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.Tools;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.workbench.Desktop;
import org.greedy.cli.workbench.Workbench;
import org.junit.jupiter.api.DynamicTest;

/** Brings scenarios into a real workbench, as a fragment of the plug-in, and their results back as tests. */
public final class Scenarios {
    private static final String ADVICE =
            "there is no display or no GTK. On Debian or Ubuntu: apt-get install xvfb xauth libgtk-3-0 fonts-dejavu-core";

    private final Path folder;

    public Scenarios(Path folder) {
        this.folder = folder;
    }

    /** On a screen of its own where that can be had, so that the user's desktop is left alone. */
    static List<String> onScreen(List<String> command) {
        if (Tools.has("xvfb-run") && Tools.has("xauth")) {
            return Stream.concat(
                            Stream.of("xvfb-run", "-a", "-s", "-screen 0 1440x810x24 -nolisten tcp"), command.stream())
                    .toList();
        }
        try {
            Desktop.requireDisplay();
        } catch (Refusal noDisplay) {
            Tools.skip("the UI tests", ADVICE);
        }
        return command;
    }

    /** The options for Java that make an Eclipse run the scenarios of some classes, and then end. */
    List<String> options(Path eclipse, String... classes) throws IOException {
        Path fragment = folder.resolve("fragment");
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version", "1.0",
                        "Bundle-ManifestVersion", "2",
                        "Bundle-SymbolicName", "org.greedy.tests;singleton:=true",
                        "Fragment-Host", "org.greedy.dsl.ui",
                        "Bundle-ClassPath", classPath())
                .forEach(manifest.getMainAttributes()::putValue);
        try (OutputStream out = Files.newOutputStream(
                Files.createDirectories(fragment.resolve("META-INF")).resolve("MANIFEST.MF"))) {
            manifest.write(out);
        }
        Files.writeString(fragment.resolve("fragment.xml"), """
                <?eclipse version="3.4"?>
                <fragment>
                  <extension id="org.greedy.tests.scenarios" point="org.eclipse.core.runtime.applications">
                    <application><run class="org.greedy.dsl.ui.ScenarioRunner"/></application>
                  </extension>
                </fragment>
                """);
        return List.of(
                "-Dosgi.bundles="
                        + read(eclipse.resolve(Workbench.CONFIGURATION)).getProperty("osgi.bundles")
                        + ",reference:file:" + fragment,
                "-Declipse.application=org.greedy.tests.scenarios",
                "-Dgreedy.scenarios=" + String.join(",", classes),
                "-Dgreedy.results=" + folder.resolve("results.properties"));
    }

    private static String classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Path.of(entry)
                        .getFileName()
                        .toString()
                        .matches("test-classes|(junit|assertj|opentest4j|apiguardian|byte-buddy).*"))
                .map(entry -> "\"external:" + entry + "\"")
                .collect(Collectors.joining(","));
    }

    /** Starts the workbench as {@code greedy ide} does. */
    Stream<DynamicTest> runInProduct(String... classes) throws IOException, InterruptedException {
        return runInProduct(Tools.greedy("ide"), Fixtures.ROOT.resolve("org.greedy.workbench/target/eclipse"), classes);
    }

    /** The same with another such command, which starts this Eclipse. */
    public Stream<DynamicTest> runInProduct(List<String> command, Path eclipse, String... classes)
            throws IOException, InterruptedException {
        String options = String.join(" ", options(eclipse, classes));
        return run(command, Map.of("GREEDY_HOME", folder.resolve("a home").toString(), "GREEDY_OPTS", options));
    }

    Stream<DynamicTest> run(List<String> command, Map<String, String> variables)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(onScreen(command));
        builder.environment().putAll(variables);
        builder.environment().put("NO_AT_BRIDGE", "1");
        builder.environment()
                .put(
                        "GREEDY_SCREENSHOTS",
                        Files.createDirectories(Fixtures.ROOT.resolve("org.greedy.tests/target/screenshots"))
                                .toString());
        if (Tools.has("xvfb-run")) {
            builder.environment().put("GDK_BACKEND", "x11");
        }
        Tools.Ending ending = Tools.run(builder);
        if (ending.output().contains("[no-gtk]") || ending.output().contains("UnsatisfiedLinkError")) {
            Tools.skip("the UI tests", ADVICE);
        }
        assertThat(ending.status()).as(ending.output() + logs()).isZero();
        Properties results = read(folder.resolve("results.properties"));
        assertThat(results).as(ending.output()).isNotEmpty();
        return results.stringPropertyNames().stream()
                .sorted()
                .map(name -> dynamicTest(
                        name,
                        () -> assertThat(results.getProperty(name))
                                .withFailMessage(() -> name + ": " + results.getProperty(name))
                                .isEmpty()));
    }

    private String logs() throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> logs = Files.walk(folder).filter(file -> file.endsWith("output.log"))) {
            for (Path log : logs.toList()) {
                text.append(new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
            }
        }
        return text.toString();
    }

    private static Properties read(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
            properties.load(in);
        }
        return properties;
    }
}
