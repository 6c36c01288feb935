package org.greedy.cli.commands;

import java.nio.file.Path;
import java.util.Optional;

/** The folder in which Greedy keeps what is the user's own. */
final class Home {
    private Home() {}

    static Path folder() {
        return Optional.ofNullable(System.getenv("GREEDY_HOME"))
                .filter(name -> !name.isEmpty())
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".greedy"))
                .toAbsolutePath();
    }
}
