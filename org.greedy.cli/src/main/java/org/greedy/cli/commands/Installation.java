package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where the workbench, the prelude and the runtime lie: in an unpacked release, or in a clone that the launcher has built. */
record Installation(Path root, boolean isRelease) {
    /** Empty unless one of the scripts started this process. */
    static Optional<Installation> find() {
        return named("greedy.release", true).or(() -> named("greedy.root", false));
    }

    private static Optional<Installation> named(String property, boolean isRelease) {
        return Optional.ofNullable(System.getProperty(property))
                .map(root -> new Installation(Path.of(root).normalize(), isRelease));
    }

    Path eclipse() {
        return root.resolve(isRelease ? "eclipse" : "org.greedy.workbench/target/eclipse");
    }

    Path prelude() {
        return root.resolve(isRelease ? "lib" : "target/launcher").resolve("prelude.greedy");
    }

    Path jar() {
        return prelude().resolveSibling("greedy.jar");
    }

    /** The source of the adapter for Spark. */
    Path sparkAdapter() {
        return root.resolve(isRelease ? "lib/spark" : "org.greedy.spark/src/main");
    }

    /** The Spark that the launcher of a clone gets. */
    Optional<Path> spark() {
        return Optional.of(root.resolve("org.greedy.spark/home/target")).filter(any -> !isRelease);
    }

    /** The runtime, and what it needs to search for a table. */
    List<Path> runtime() {
        Path folder = root.resolve(isRelease ? "lib" : "org.greedy.runtime/target");
        Path libraries = isRelease ? folder : folder.resolve("lib");
        return List.of(
                folder.resolve("greedy-runtime.jar"),
                libraries.resolve("choco-solver.jar"),
                libraries.resolve("trove4j.jar"),
                libraries.resolve("org.ow2.sat4j.core.jar"));
    }

    /** Whether a real path lies in a release, into which nothing is written. */
    boolean protects(Path path) throws IOException {
        return isRelease && path.startsWith(root.toRealPath());
    }
}
