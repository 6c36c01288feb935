package org.greedy.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.greedy.Fixtures;
import org.greedy.Tools;

/** The archive of this build, unpacked as a user would. */
public record Release(Path root) {
    static final String NAME = "greedy-" + System.getProperty("greedy.version");

    static Path archive(String ending) {
        return Fixtures.ROOT.resolve("org.greedy.release/target").resolve(NAME + ending);
    }

    public static Release unpackedIn(Path folder) throws IOException, InterruptedException {
        Path place = Files.createDirectory(folder.resolve("any place (1) & 'more'"));
        Tools.Ending tar =
                Tools.run(new ProcessBuilder("tar", "-xzf", archive(".tar.gz").toString()).directory(place.toFile()));
        assertThat(tar).isEqualTo(new Tools.Ending(0, ""));
        return new Release(place.resolve(NAME));
    }

    public Path greedy() {
        return root.resolve("bin/greedy");
    }

    /** Runs Bash in a folder, with this greedy and the tests' own JDK first on the path. */
    public Tools.Ending shell(Path folder, String script) throws IOException, InterruptedException {
        Tools.require("bash", "bash");
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script).directory(folder.toFile());
        Map<String, String> variables = builder.environment();
        Path jdk = Path.of(System.getProperty("java.home"));
        variables.put("JAVA_HOME", jdk.toString());
        variables.put(
                "PATH",
                String.join(File.pathSeparator, greedy().getParent().toString(), jdk + "/bin", variables.get("PATH")));
        variables.put("GREEDY_HOME", root.resolveSibling("home").toString());
        variables.put("RELEASE", root.toString());
        variables.put("LC_ALL", "C.UTF-8");
        variables.remove("DISPLAY");
        return Tools.run(builder);
    }
}
