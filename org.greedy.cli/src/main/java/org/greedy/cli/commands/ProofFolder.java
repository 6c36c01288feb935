package org.greedy.cli.commands;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.greedy.cli.io.Outputs;
import org.greedy.dsl.certificates.ProofFiles;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.ir.Question;
import org.greedy.proof.Proof;
import org.greedy.runtime.internal.values.Texts;

/** Where {@code check --proofs} writes certificates and readable proofs. */
final class ProofFolder {
    private final Path folder;
    private Program program;
    private ProofFiles files;
    private int written;

    /** Makes the folder now, so that no proof is sought that could not be kept. */
    ProofFolder(String name) {
        folder = Options.path(name);
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException problem) {
            throw Outputs.cannotWrite(folder, problem);
        }
        if (!Files.isWritable(folder)) {
            throw Outputs.cannotWrite(folder, new IOException("permission denied"));
        }
    }

    void write(Program owner, Question question, Proof proof) {
        if (owner != program) {
            files = new ProofFiles(owner, folder);
            program = owner;
        }
        Map<Path, String> texts = files.of(question, proof);
        for (Path file : texts.keySet()) {
            Destination.spare(
                    file.toString(),
                    owner.tableFiles().stream().map(table -> table.path()).toList());
            Outputs.requireWritable(file);
        }
        texts.forEach((file, text) -> Outputs.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8))));
        written++;
    }

    String summary() {
        return "wrote " + Texts.count(written, "certificate") + " to " + folder;
    }
}
