package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.Fixtures;
import org.greedy.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The language server in a real editor, set up by the very lines that the manual gives. */
@DisabledOnOs(OS.WINDOWS)
class NeovimIT {
    @Test
    void neovimGetsEveryService(@TempDir Path folder) throws IOException, InterruptedException {
        Tools.require("nvim", "neovim");
        Path setUp = Files.writeString(
                folder.resolve("init.lua"),
                Files.readString(Fixtures.ROOT.resolve("docs/other-editors.md"))
                        .split("```lua")[1]
                        .split("```")[0]);
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Path command = Files.writeString(
                bin.resolve("greedy"),
                Tools.greedy().stream()
                        .map(word -> "'" + word + "'")
                        .collect(Collectors.joining(" ", "#!/bin/sh\nexec ", " \"$@\"\n")));
        assertThat(command.toFile().setExecutable(true)).isTrue();
        Path work = Files.createDirectory(folder.resolve("work"));
        Files.writeString(
                work.resolve("tables.greedy"),
                "/** Seeded. */\nalgebra W(s) { seed (0, 0) = s  mex row, column, diagonal }\n");
        Files.writeString(
                work.resolve("notes.greedy"), "import \"tables.greedy\"\ncheck W(5) is asociative\nshow  W(1)[0,0]\n");

        ProcessBuilder nvim = new ProcessBuilder(
                        "nvim",
                        "--headless",
                        "-n",
                        "-i",
                        "NONE",
                        "-u",
                        setUp.toString(),
                        "notes.greedy",
                        "-c",
                        "lua dofile(os.getenv('SCRIPT'))")
                .directory(work.toFile());
        nvim.environment()
                .put("SCRIPT", Fixtures.CASES.resolveSibling("neovim.lua").toString());
        nvim.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
        Stream.of("XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
                .forEach(name -> nvim.environment().put(name, folder.toString()));
        Tools.Ending ending = Tools.run(nvim);
        assertThat(ending.output()).contains("every service answered");
        assertThat(ending.status()).isZero();
        assertThat(work.toFile().list()).containsOnly("tables.greedy", "notes.greedy");
    }
}
