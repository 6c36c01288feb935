package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.greedy.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A process of its own, since running out of memory would harm other tests. */
class SmallHeapIT {
    @Test
    void aFileThatOutgrowsTheMemoryIsALocatedError(@TempDir Path folder) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("long.greedy"), "show [" + "1, ".repeat(400_000) + "1]");
        List<String> command = new ArrayList<>(Tools.greedy());
        command.addAll(1, List.of("-Xmx96m", "-XX:+UseSerialGC"));
        command.addAll(List.of("check", file.toString()));
        Tools.Ending ending = Tools.run(new ProcessBuilder(command));
        assertThat(ending.output()).contains("long.greedy:1:1: error: this file is too large", "[too-large]");
        assertThat(ending.status()).isEqualTo(2);
    }
}
