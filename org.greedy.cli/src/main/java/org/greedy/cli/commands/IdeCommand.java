package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Outputs;
import org.greedy.cli.io.Refusal;
import org.greedy.cli.io.Status;
import org.greedy.cli.workbench.Desktop;
import org.greedy.cli.workbench.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code greedy ide}. Each folder has an Eclipse workspace of its own, so that several can be open at once. */
@Command(name = "ide", description = "Open a folder in the Eclipse workbench.")
public final class IdeCommand implements Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "Or one .greedy file, to open its folder. With neither, a copy of the examples.")
    private String path;

    private final Console console;

    public IdeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Status run() {
        Optional<Path> given = Optional.ofNullable(path).map(Options::path);
        if (given.isPresent()
                && !Files.isDirectory(given.get())
                && !(Files.isRegularFile(given.get()) && path.endsWith(".greedy"))) {
            throw new Refusal(
                    "cannot-read",
                    "cannot open " + path + ": "
                            + (Files.exists(given.get())
                                    ? "it is neither a folder nor a .greedy file"
                                    : "no such folder"));
        }
        Desktop.requireDisplay();
        Installation installation = Installation.find()
                .filter(found -> Files.exists(found.eclipse().resolve(Workbench.CONFIGURATION)))
                .orElseThrow(
                        () -> new Refusal(
                                "no-workbench",
                                "the workbench is not assembled; start it as bin/greedy ide in a release, or ./greedy ide in a clone"));
        Path home = Home.folder();
        try {
            Workbench workbench = new Workbench(installation.eclipse(), home, Home.projects());
            Path target = (given.isPresent() ? given.get() : workbench.copyOfExamples()).toRealPath();
            if (installation.protects(target)) {
                target = copyOf(target, installation, workbench);
            }
            console.note("greedy: opening " + target);
            workbench.open(target);
            return Status.HOLDS;
        } catch (IOException problem) {
            throw Outputs.cannotWrite(home, problem);
        }
    }

    private static Path copyOf(Path target, Installation installation, Workbench workbench) throws IOException {
        Path examples = installation.root().resolve("examples").toRealPath();
        if (target.startsWith(examples)) {
            Path copy = workbench.copyOfExamples().resolve(examples.relativize(target));
            if (Files.exists(copy)) {
                return copy.toRealPath();
            }
        }
        throw new Refusal(
                "usage", "cannot open " + target + ", since it is part of Greedy's installation; work in a copy");
    }
}
