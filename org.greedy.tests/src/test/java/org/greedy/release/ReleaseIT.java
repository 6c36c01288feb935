package org.greedy.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.greedy.Fixtures;
import org.greedy.Tools;
import org.greedy.workbench.Scenarios;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Uses the archive, unpacked in an awkward place. No test may leave a trace in it. */
@DisabledOnOs(OS.WINDOWS)
class ReleaseIT {
    private static Release release;
    private static List<String> unpacked;

    @TempDir
    private Path folder;

    @BeforeAll
    static void unpack(@TempDir Path place) throws IOException, InterruptedException {
        release = Release.unpackedIn(place);
        unpacked = state();
    }

    @AfterEach
    void nothingIsWrittenIntoTheRelease() throws IOException {
        assertThat(state()).containsExactlyInAnyOrderElementsOf(unpacked);
    }

    private static List<String> state() throws IOException {
        return below(release.root()).stream()
                .map(path -> path + " " + path.toFile().lastModified())
                .toList();
    }

    private static List<Path> below(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.toList();
        }
    }

    private String succeed(String script) throws IOException, InterruptedException {
        Tools.Ending ending = release.shell(folder, "set -e\n" + script);
        assertThat(ending.status()).as(ending.output()).isZero();
        return ending.output();
    }

    @Test
    void itHoldsTheProver() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("theorem.greedy"), "prove forall x in 0..: x + 1 > x");
        assertThat(succeed("\"$RELEASE/bin/greedy\" check theorem.greedy --format json"))
                .contains("\"holds\"");
    }

    /** {@code ExamplesTest} evaluates these texts, so it is enough here that they arrive whole. */
    @Test
    void itHoldsEveryExample() {
        assertThat(Fixtures.examples())
                .isNotEmpty()
                .allSatisfy(example -> assertThat(release.root().resolve(Fixtures.ROOT.relativize(example)))
                        .hasSameBinaryContentAs(example));
    }

    @Test
    void itChecksAFolderOfExamplesFromItsOwnFolder() throws IOException, InterruptedException {
        assertThat(succeed("cd \"$RELEASE\"; bin/greedy check examples/maven-project"))
                .contains("examples/maven-project/src/main/greedy/queens.greedy")
                .doesNotContain("warning");
    }

    /** There are 12 latin squares of order 3 (OEIS A002860). */
    @Test
    void itsJarHoldsTheSolver() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("search.greedy"), "algebra Square { order 3  require latin }");
        assertThat(succeed("greedy eval search.greedy 'size(tables(Square))'")).isEqualTo("12\n");
    }

    @Test
    void throughALinkItGeneratesJavaThatSearchesWithItsJars() throws IOException, InterruptedException {
        assertThat(succeed("""
                        ln -s "$RELEASE/bin/greedy" linked
                        echo 'algebra Square { order 3  mex row, column }' > search.greedy
                        echo 'class Use { public static void main(String[] a) {
                          System.out.print(Search.Square().at(1, 1)); } }' > Use.java
                        ./linked generate search.greedy -o . > /dev/null
                        javac -cp "$(./linked classpath)" Search.java Use.java
                        java -cp "$(./linked classpath):." Use
                        rm linked
                        """)).isEqualTo("2");
    }

    @TestFactory
    Stream<DynamicTest> itStartsTheWorkbench() throws IOException, InterruptedException {
        return new Scenarios(folder)
                .runInProduct(
                        List.of(release.greedy().toString(), "ide"),
                        release.root().resolve("eclipse"),
                        "Starting");
    }

    /** With a repository of its own, so that the user's is not left with this build's runtime. */
    @Test
    void theSampleProjectGeneratesItsClassAndPassesItsGeneratedTests() throws IOException, InterruptedException {
        Tools.require("mvn", "maven");
        String settings = Files.exists(Path.of(System.getProperty("user.home"), ".m2/settings.xml"))
                ? ""
                : "--settings " + quoted(Fixtures.ROOT.resolve(".ci/central-only.xml"));
        String repository = quoted(Fixtures.ROOT.resolve("org.greedy.tests/target/repository"));
        assertThat(succeed("""
                        cp -R "$RELEASE/examples/maven-project" sample
                        cd sample
                        maven() { mvn --batch-mode --no-transfer-progress %s -Dmaven.repo.local=%s "$@"; }
                        maven install:install-file -Dfile="$RELEASE/lib/greedy-runtime.jar"
                        maven verify
                        java -cp "$(greedy classpath):target/classes" demo.Corner
                        """.formatted(settings, repository)))
                .contains("Tests run: 3, Failures: 0, Errors: 0, Skipped: 0")
                // Row 0 of the queens' table, by a separate brute force.
                .endsWith("0 2 1 5 3 4 9 10 12 7\n");
    }

    private static String quoted(Path path) {
        return "'" + path.toString().replace("'", "'\\''") + "'";
    }

    @Test
    void bashCompletesCommandsOptionsAndFormats() throws IOException, InterruptedException {
        assertThat(succeed("""
                        set +e
                        . "$RELEASE/lib/completion.bash"
                        try() {
                          COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*" COMPREPLY=()
                          _complete_greedy 2>/dev/null
                          echo "${COMPREPLY[*]}"
                        }
                        try greedy ta
                        try greedy plot --ti
                        try greedy table --format ma
                        """)).isEqualToIgnoringWhitespace("table  --timeout --title  markdown mace4");
    }

    @Test
    void zshTakesTheSameScript() throws IOException, InterruptedException {
        Tools.require("zsh", "zsh");
        assertThat(succeed("HOME=$PWD zsh -f -c 'source <(greedy completion); print $_comps[greedy]'"))
                .contains("_complete_greedy");
    }

    @Test
    void theNoticeNamesEveryLibrary() throws IOException {
        List<PathMatcher> named = Pattern.compile("`([\\w.*-]+)`")
                .matcher(Files.readString(release.root().resolve("NOTICE.md")))
                .results()
                .map(name -> FileSystems.getDefault().getPathMatcher("glob:" + name.group(1)))
                .toList();
        List<String> libraries = new ArrayList<>();
        for (Path path : below(release.root())) {
            if (path.getParent().endsWith("licences")) {
                libraries.add(path.getFileName().toString());
            } else if (path.getFileName().toString().matches("(?!org\\.eclipse).*\\.jar")) {
                libraries.add(path.getFileName().toString());
                libraries.addAll(entries(path).stream()
                        .filter(entry -> entry.endsWith(".jar"))
                        .toList());
            }
        }
        assertThat(libraries)
                .map(name -> name.replaceAll(".*/|(-\\d.*)?\\.jar$", ""))
                .contains("picocli", "guice", "icu4j")
                .filteredOn(name -> !name.contains("greedy"))
                .allMatch(name -> named.stream().anyMatch(glob -> glob.matches(Path.of(name))));
    }

    @Test
    void theZipHoldsTheSameFilesAndTheUpdateSiteIsPacked() throws IOException {
        assertThat(entries(Release.archive(".zip")))
                .contains(Release.NAME + "/bin/greedy.cmd")
                .containsExactlyInAnyOrderElementsOf(below(release.root()).stream()
                        .filter(Files::isRegularFile)
                        .map(file -> release.root().getParent().relativize(file).toString())
                        .toList());
        assertThat(entries(Release.archive("-update-site.zip")))
                .anyMatch(entry -> entry.startsWith("content."))
                .anyMatch(entry -> entry.startsWith("plugins/org.greedy.dsl.ui"));
    }

    private static List<String> entries(Path archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }
}
