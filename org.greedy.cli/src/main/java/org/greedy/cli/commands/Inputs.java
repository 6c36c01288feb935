package org.greedy.cli.commands;

import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.greedy.cli.io.Refusal;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.source.FileProblems;
import picocli.CommandLine.Parameters;

/** The specifications that a command line names. */
public final class Inputs {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A .greedy file, or a folder for all those below it.")
    private List<String> paths;

    void compileEach(BiConsumer<String, Refusal> refuse, Consumer<Frontend.Compilation> use) {
        Frontend frontend = new Frontend();
        forEach(refuse, file -> use.accept(frontend.compile(file)));
    }

    void forEach(BiConsumer<String, Refusal> refuse, Walk.Use use) {
        Walk.SPECIFICATIONS.forEach(paths, refuse, use);
    }

    static Refusal cannotRead(String path, IOException problem) {
        return new Refusal("cannot-read", "cannot read " + path + ": " + FileProblems.describe(problem));
    }
}
