package org.greedy.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.Tools;
import org.greedy.cli.workbench.Workbench;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Makes an Eclipse that has no Greedy, installs from the update site with the p2 director, and starts that copy. */
class UpdateSiteIT {
    private static final Path TARGET = Fixtures.ROOT.resolve("org.greedy.workbench/target");
    private static final Path P2 = TARGET.resolve("p2");

    @TempDir
    private Path folder;

    @TestFactory
    Stream<DynamicTest> inTheInstalledCopy() throws IOException, InterruptedException {
        Scenarios.onScreen(List.of());
        Path copy = folder.resolve("eclipse");
        install(publishEclipse(), "plain.eclipse", copy);
        assertThat(pluginsOf(copy)).noneMatch(jar -> jar.toString().contains("org.greedy.dsl.ui"));
        install(TARGET.resolve("site"), "org.greedy.feature.feature.group", copy);

        Stream<DynamicTest> withoutJdt = start(copy, "Installed");
        addJdtTo(copy);
        return Stream.concat(withoutJdt, start(copy, "Jdt"));
    }

    /** As the director would list it, without the time that publishing it takes. */
    private static void addJdtTo(Path eclipse) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path jar : jarsIn(TARGET.resolve("jdt"))) {
            Files.copy(jar, eclipse.resolve("plugins").resolve(jar.getFileName()));
            lines.add("%s,%s,plugins/%s,4,false"
                    .formatted(header(jar, "Bundle-SymbolicName"), header(jar, "Bundle-Version"), jar.getFileName()));
        }
        Files.write(
                eclipse.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"),
                lines,
                StandardOpenOption.APPEND);
    }

    private static String header(Path jar, String name) throws IOException {
        try (JarFile bundle = new JarFile(jar.toFile())) {
            return bundle.getManifest()
                    .getMainAttributes()
                    .getValue(name)
                    .split(";")[0]
                    .strip();
        }
    }

    private Stream<DynamicTest> start(Path copy, String subject) throws IOException, InterruptedException {
        Scenarios scenarios = new Scenarios(folder);
        List<String> command = new ArrayList<>(List.of(Tools.java()));
        command.addAll(OS.MAC.isCurrentOs() ? List.of("-XstartOnFirstThread") : List.of());
        command.addAll(scenarios.options(copy, subject));
        Path launcher = pluginsOf(copy).stream()
                .filter(jar -> jar.toString().contains("equinox.launcher_"))
                .findFirst()
                .orElseThrow();
        command.addAll(List.of(
                "-jar",
                launcher.toString(),
                "-nosplash",
                "-consoleLog",
                "-data",
                folder.resolve("workspace").toString()));
        return scenarios.run(command, Map.of());
    }

    private static List<Path> pluginsOf(Path eclipse) throws IOException {
        return jarsIn(eclipse.resolve("plugins"));
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> jars = Files.list(folder)) {
            return jars.sorted().toList();
        }
    }

    private Path publishEclipse() throws IOException, InterruptedException {
        StringBuilder plugins = new StringBuilder();
        for (Path jar : pluginsOf(P2)) {
            plugins.append("<plugin id='%s'/>".formatted(header(jar, "Bundle-SymbolicName")));
        }
        Path product = Files.writeString(folder.resolve("plain.product"), """
                <product uid="plain.eclipse" id="org.eclipse.platform.ide" version="1.0.0" useFeatures="false" includeLaunchers="false">
                  <plugins>%s</plugins>
                  <configurations>
                    <plugin id="org.eclipse.equinox.simpleconfigurator" autoStart="true" startLevel="1"/>
                    <plugin id="org.apache.felix.scr" autoStart="true" startLevel="2"/>
                    <plugin id="org.eclipse.equinox.common" autoStart="true" startLevel="2"/>
                    <plugin id="org.eclipse.equinox.event" autoStart="true" startLevel="2"/>
                    <plugin id="org.eclipse.core.runtime" autoStart="true" startLevel="4"/>
                  </configurations>
                </product>
                """.formatted(plugins));
        Path repository = folder.resolve("repository");
        String uri = "file:" + repository;
        p2(
                "publisher.FeaturesAndBundlesPublisher",
                "-source",
                P2,
                "-metadataRepository",
                uri,
                "-artifactRepository",
                uri,
                "-publishArtifacts");
        p2(
                "publisher.ProductPublisher",
                "-productFile",
                product,
                "-jreLocation",
                javaProfile(),
                "-flavor",
                "tooling",
                "-configs",
                "ANY",
                "-metadataRepository",
                uri,
                "-artifactRepository",
                uri,
                "-append");
        return repository;
    }

    /** What p2 is to believe that Java offers. */
    private Path javaProfile() throws IOException {
        String packages = ModuleLayer.boot().modules().stream()
                .flatMap(module -> module.getPackages().stream().filter(module::isExported))
                .collect(Collectors.joining(","));
        return Files.writeString(folder.resolve("JavaSE-17.profile"), """
                osgi.java.profile.name=JavaSE-17
                org.osgi.framework.system.packages=%s
                org.osgi.framework.system.capabilities=\
                osgi.ee; osgi.ee="JavaSE"; version:List<Version>="1.2,1.3,1.4,1.5,1.6,1.7,1.8,9,11,17",\
                osgi.ee; osgi.ee="JavaSE/compact1"; version:List<Version>="1.8",\
                osgi.ee; osgi.ee="OSGi/Minimum"; version:List<Version>="1.0,1.1,1.2"
                """.formatted(packages));
    }

    private void install(Path repository, String unit, Path destination) throws IOException, InterruptedException {
        p2(
                "director",
                "-repository",
                "file:" + repository,
                "-installIU",
                unit,
                "-destination",
                destination,
                "-profile",
                "plain",
                "-profileProperties",
                "org.eclipse.update.install.features=true");
    }

    private void p2(String application, Object... arguments) throws IOException, InterruptedException {
        // Its own configuration, since the director keeps its records beside that.
        Path configuration = Files.createDirectories(folder.resolve("tools/configuration"));
        Files.copy(
                P2.resolve(Workbench.CONFIGURATION),
                configuration.resolve("config.ini"),
                StandardCopyOption.REPLACE_EXISTING);
        Stream<Object> start = Stream.of(
                Tools.java(),
                "-XX:TieredStopAtLevel=1",
                "-Declipse.p2.unsignedPolicy=allow",
                "-jar",
                P2.resolve("plugins/org.eclipse.equinox.launcher.jar"),
                "-configuration",
                configuration,
                "-nosplash",
                "-consoleLog",
                "-data",
                "@none",
                "-application",
                "org.eclipse.equinox.p2." + application);
        Tools.Ending ending = Tools.run(new ProcessBuilder(
                Stream.concat(start, Stream.of(arguments)).map(Object::toString).toList()));
        assertThat(ending.status()).as(ending.output()).isZero();
    }
}
