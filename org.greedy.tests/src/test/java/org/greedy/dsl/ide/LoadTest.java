package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.greedy.cli.Invocation;
import org.greedy.dsl.ide.files.SavedFile;
import org.greedy.dsl.ide.workspace.Document;
import org.junit.jupiter.api.Test;

/** Tables that come from files, on the command line and in an editor. */
class LoadTest extends DeskTest {
    private static final String TEXT = "algebra L = load(\"data\\square.csv\")\nshow L[0, 1]\nshow 1 + 1\n";

    private Path save(String rows) throws IOException {
        Files.createDirectories(folder.resolve("data"));
        Path file = Files.writeString(folder.resolve("data/square.csv"), rows, StandardCharsets.UTF_16);
        desk.workspace().changedOnDisk(file);
        return file;
    }

    @Test
    void anEditorFollowsTheFile() throws IOException {
        Document document = desk.edit("notes.greedy", TEXT);
        assertThat(Desk.textsOf(desk.settle(document)).get(0)).contains("no such file");
        assertThat(Desk.problemsOf(desk.settle(document))).containsExactly("1 load(\"data\\square.csv\") cannot-load");
        save("0,1\n1\n");
        assertThat(Desk.textsOf(desk.settle(document)).get(0)).contains("ragged");
        save("0,1\n1,0\n");
        assertThat(Desk.textsOf(desk.settle(document))).containsExactly("1", "2");
        save("1,0\n0,1\n");
        assertThat(Desk.textsOf(desk.settle(document))).containsExactly("0", "2");
    }

    @Test
    void aFileThatNoCheckNeedsIsStillReported() {
        assertThat(Desk.problemsOf(desk.settle("algebra L = load(\"gone.csv\")")))
                .containsExactly("1 load(\"gone.csv\") cannot-load");
    }

    @Test
    void aFaultyFileStopsOnlyTheChecksThatLoadIt() throws IOException {
        save("0,1\n1,7\n");
        Invocation run = Invocation.run("check", Files.writeString(folder.resolve("notes.greedy"), TEXT));
        assertThat(run.err())
                .contains("notes.greedy:1:13: error: cannot load data\\square.csv: line 2, cell 2 holds 7");
        assertThat(run.out()).contains("notes.greedy:3");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void noJavaIsGeneratedWithoutTheTable() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.greedy"), TEXT);
        assertThat(Invocation.run("generate", file, "-o", folder.resolve("out")).err())
                .contains("cannot-load");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(SavedFile.of(file).javaClass()).isEmpty();
        Path table = save("1,0\n0,1\n");
        assertThat(SavedFile.of(file).isOutdatedBy(Set.of(table))).isTrue();
        assertThat(Invocation.run("eval", file, "load(\"data/square.csv\")[0, 0]")
                        .out())
                .isEqualTo("1\n");
    }
}
