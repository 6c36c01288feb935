package org.greedy.cli.commands;

import java.nio.file.Path;
import java.util.Optional;

/** Where Greedy keeps what belongs to one user. */
final class Home {
    private Home() {}

    static Path folder() {
        return chosen().orElse(user().resolve(".greedy"));
    }

    /** A file manager hides the usual home, and a user's own work must be easy to find. */
    static Path projects() {
        return chosen().map(folder -> folder.resolve("projects")).orElse(user().resolve("GreedyProjects"));
    }

    private static Optional<Path> chosen() {
        return Optional.ofNullable(System.getenv("GREEDY_HOME"))
                .filter(name -> !name.isEmpty())
                .map(name -> Path.of(name).toAbsolutePath());
    }

    private static Path user() {
        return Path.of(System.getProperty("user.home")).toAbsolutePath();
    }
}
