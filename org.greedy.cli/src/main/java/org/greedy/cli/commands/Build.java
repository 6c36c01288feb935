package org.greedy.cli.commands;

import java.nio.file.Path;
import java.util.Optional;

/** The clone that the launcher has built. */
final class Build {
    private Build() {}

    /** Empty unless the launcher started this process. */
    static Optional<Path> root() {
        return Optional.ofNullable(System.getProperty("greedy.root")).map(Path::of);
    }
}
