package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.greedy.dsl.ide.assist.Edit;
import org.greedy.dsl.ide.assist.FileMoves;
import org.greedy.dsl.ide.assist.Renaming;
import org.junit.jupiter.api.Test;

/** The paths in specifications, when files move. */
class FileMovesTest extends DeskTest {
    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** The new text of each file that changes, for old and new names in turn. */
    private Map<String, String> after(String... names) throws Renaming.Objection {
        Map<Path, Path> moves = new HashMap<>();
        for (int i = 0; i < names.length; i += 2) {
            moves.put(folder.resolve(names[i]), folder.resolve(names[i + 1]));
        }
        Map<String, String> texts = new HashMap<>();
        FileMoves.edits(moves, desk.workspace().texts(), List.of(folder), () -> false)
                .forEach((file, edits) -> texts.put(
                        file.getFileName().toString(),
                        Edit.apply(edits.get(0).span().source().text(), edits)));
        return texts;
    }

    @Test
    void importersFollowButCommentsAndLabelsStay() throws Exception {
        write("a.greedy", W);
        String rest = " // import \"a.greedy\"\r\ncheck \"a.greedy\" (1 +";
        write("b.greedy", "import /* it */ \"a.greedy\"" + rest);
        write("deep/c.greedy", "import \"..\\a.greedy\"");
        write("d.greedy", "import \"./a.greedy\" import \"b.greedy\"");
        assertThat(after("a.greedy", "new place/z.greedy"))
                .isEqualTo(Map.of(
                        "b.greedy", "import /* it */ \"new place/z.greedy\"" + rest,
                        "c.greedy", "import \"..\\new place\\z.greedy\"",
                        "d.greedy", "import \"./new place/z.greedy\" import \"b.greedy\""));
    }

    @Test
    void aFileThatMovesKeepsWhatItNames() throws Exception {
        String fixed = "import \"" + write("a.greedy", W) + "\" import \"missing.greedy\" ";
        write("t.csv", "0");
        write("b.greedy", fixed + "import \"a.greedy\" show load(\"t.csv\")");
        assertThat(after("b.greedy", "sub/b.greedy"))
                .isEqualTo(Map.of("b.greedy", fixed + "import \"../a.greedy\" show load(\"../t.csv\")"));
        assertThat(after("b.greedy", "c.greedy")).isEmpty();
        assertThat(after("b.greedy", "sub/b.greedy", "t.csv", "sub/t.csv").get("b.greedy"))
                .endsWith("load(\"t.csv\")");
    }

    @Test
    void aFolderTakesItsFilesAlong() throws Exception {
        write("lib/t.csv", "0");
        write("lib/a.greedy", "algebra L = load(\"t.csv\")");
        write("library/a.greedy", "");
        write("b.greedy", "import \"lib/a.greedy\" import \"library/a.greedy\"");
        assertThat(after("lib", "old/tables"))
                .isEqualTo(Map.of("b.greedy", "import \"old/tables/a.greedy\" import \"library/a.greedy\""));
    }

    @Test
    void unsavedTextCounts() throws Exception {
        write("t.csv", "0");
        write("b.greedy", "");
        desk.edit("b.greedy", "show load(\"t.csv\")");
        assertThat(after("t.csv", "u.csv")).isEqualTo(Map.of("b.greedy", "show load(\"u.csv\")"));
    }

    @Test
    void linksAreFollowedOrMovedThemselves() throws Exception {
        Files.createSymbolicLink(
                folder.resolve("link"), write("real/a.greedy", W).getParent());
        write("b.greedy", "import \"link/a.greedy\"");
        write("c.greedy", "import \"real/a.greedy\"");
        assertThat(after("link", "tie")).isEqualTo(Map.of("b.greedy", "import \"tie/a.greedy\""));
        assertThat(after("link/a.greedy", "link/z.greedy"))
                .isEqualTo(Map.of("b.greedy", "import \"link/z.greedy\"", "c.greedy", "import \"real/z.greedy\""));
    }

    @Test
    void aNameThatNoStringCanHoldIsRefused() throws IOException {
        write("a.greedy", W);
        write("b.greedy", "\nimport \"a.greedy\"");
        assertThatThrownBy(() -> after("a.greedy", "\"a\".greedy")).hasMessageContainingAll("b.greedy:2", "a quote");
    }
}
