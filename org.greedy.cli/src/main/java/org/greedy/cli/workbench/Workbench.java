package org.greedy.cli.workbench;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.files.AtomicFiles;
import org.greedy.dsl.files.SpecificationFiles;

/** Runs an assembled Eclipse as a process of its own, with all that it writes kept in the user's Greedy home. */
public final class Workbench {
    public static final String CONFIGURATION = "configuration/config.ini";

    /** How Eclipse asks to be started again, as it does after a change of theme. */
    private static final Set<Integer> RESTARTS = Set.of(23, 24);

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Path eclipse;
    private final Path home;
    private final Path projects;

    /** New projects are offered a place in the last folder. */
    public Workbench(Path eclipse, Path home, Path projects) {
        this.projects = projects;
        this.eclipse = eclipse;
        this.home = home;
    }

    /** An example that is already there may have been edited, and stays as it is. */
    public Path copyOfExamples() throws IOException {
        Path originals = eclipse.resolve("examples");
        Path folder = home.resolve("examples");
        for (Path original : SpecificationFiles.below(originals, (other, unreadable) -> {})) {
            Path copy = folder.resolve(originals.relativize(original));
            if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectories(copy.getParent());
                AtomicFiles.replace(copy, out -> Files.copy(original, out));
            }
        }
        return folder;
    }

    /**
     * Opens a folder, or a file in its folder, and returns when the user has closed the workbench. If a window has
     * the folder already, that one shows it, and this returns at once.
     */
    public void open(Path target) throws IOException {
        Path folder = Files.isDirectory(target) ? target : target.getParent();
        if (!Files.isWritable(folder)) {
            throw new Refusal(
                    "cannot-write",
                    "cannot open " + folder + ": Eclipse has to write a .project file there; work in a copy");
        }
        if (home.startsWith(folder)) {
            throw new Refusal(
                    "usage",
                    "cannot open " + folder + ", since the workbench keeps its own files in " + home
                            + "; open a folder inside it, or set GREEDY_HOME");
        }
        Area area = Area.of(folder, home);
        while (!isShown(target, folder)) {
            try (FileChannel guard = area.guard()) {
                if (guard.tryLock() != null) {
                    start(area, target);
                    return;
                }
            }
        }
    }

    /** Whether a window that is open has taken the target. A file may lie anywhere below that window's folder. */
    private boolean isShown(Path target, Path folder) throws IOException {
        for (Path above = folder; above != null; above = target.equals(folder) ? null : above.getParent()) {
            if (Area.of(above, home).ask(target, PATIENCE)) {
                return true;
            }
        }
        return false;
    }

    private void start(Area area, Path target) throws IOException {
        Path configuration = area.path().resolve(CONFIGURATION);
        Files.createDirectories(configuration.getParent());
        Files.copy(eclipse.resolve(CONFIGURATION), configuration, StandardCopyOption.REPLACE_EXISTING);
        Path log = area.path().resolve("output.log");
        int status;
        do {
            status = run(new ProcessBuilder(command(area, target))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile()));
        } while (RESTARTS.contains(status));
        if (status != 0) {
            throw Desktop.explain(new String(Files.readAllBytes(log), StandardCharsets.UTF_8), log);
        }
    }

    private List<String> command(Area area, Path target) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:MaxRAMPercentage=50",
                "-Djava.awt.headless=true",
                "-Dgreedy.projects=" + projects,
                "-Dgreedy.open=" + target));
        if (Desktop.isMac()) {
            words.add("-XstartOnFirstThread");
        }
        Stream.of(System.getenv().getOrDefault("GREEDY_OPTS", "").split("\\s+"))
                .filter(word -> !word.isEmpty())
                .forEach(words::add);
        Stream.of(
                        "-jar",
                        eclipse.resolve("plugins/org.eclipse.equinox.launcher.jar"),
                        "-install",
                        eclipse,
                        "-configuration",
                        area.path().resolve("configuration"),
                        "-data",
                        area.workspace(),
                        "-name",
                        "Greedy",
                        "-nosplash",
                        "-consoleLog")
                .forEach(word -> words.add(word.toString()));
        return words;
    }

    /** The workbench ends with this process, as one expects of a program that is run from a terminal. */
    private static int run(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process.onExit().join().exitValue();
    }
}
