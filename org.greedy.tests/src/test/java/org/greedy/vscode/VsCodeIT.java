package org.greedy.vscode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.greedy.Fixtures;
import org.greedy.Tools;
import org.greedy.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The extension of the release, with the release's own command, in code-server and Chromium. */
@DisabledOnOs(OS.WINDOWS)
class VsCodeIT {
    @Test
    void theExtensionPassesItsTests(@TempDir Path folder) throws IOException, InterruptedException {
        Release release = Release.unpackedIn(folder);
        Path extension = release.root().resolve("vscode/greedy.vsix");
        if (!Files.exists(extension)) {
            Tools.skip("the VS Code extension", "it is built only by mvn verify -Pvscode, which needs Node 22");
        }
        if (!Tools.has("code-server")) {
            Tools.skip("the VS Code extension", "there is no code-server. docs/vscode.md says how to get it");
        }
        Tools.require("chromium", "chromium");
        ProcessBuilder npm = new ProcessBuilder("npm", "test")
                .directory(Fixtures.ROOT.resolve("org.greedy.vscode").toFile());
        npm.environment().put("VSIX", extension.toString());
        npm.environment().put("GREEDY", release.greedy().toString());
        npm.environment().put("JAVA_HOME", System.getProperty("java.home"));

        Tools.Ending ending = Tools.run(npm);

        assertThat(ending.status()).as(ending.output()).isZero();
        assertThat(ending.output()).containsPattern("pass [1-9]").contains("skipped 0");
    }
}
