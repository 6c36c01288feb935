package org.greedy.proof.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.greedy.Tools;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Certificate;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The readable form of a proof. */
class ProofTextTest {
    private static final Guess.State EVEN = new Guess.State(true, Map.of(List.of(1), 1, List.of(0), 0));
    private static final Guess.State ODD = new Guess.State(false, EVEN.next());

    private static Proof proof(String name, List<Guess.State> states) {
        Proof.Exhibit automaton =
                new Proof.Exhibit(name, List.of("n"), Numeration.Base.BINARY, new Guess.StateTable(1, states));
        return new Proof(
                List.of(
                        new Proof.Lemma(
                                Proof.Method.AUTOMATON,
                                name + " is automatic",
                                List.of(name + " meets its rule", "each move lowers the heap"),
                                Optional.of("A. Author, \"A title\""),
                                Optional.of(automaton)),
                        new Proof.Lemma(
                                Proof.Method.ARITHMETIC,
                                "The claim holds",
                                List.of(),
                                Optional.empty(),
                                Optional.empty())),
                Certificate.EMPTY);
    }

    private static ProofText.Theorem theorem(String label, String definition) {
        return new ProofText.Theorem(Optional.of(label), "a.greedy:4", "prove G[2] == 0", List.of(definition));
    }

    @Test
    void itHasTheStatementTheDefinitionsTheLemmasAndTheTable() {
        assertThat(ProofText.plain(theorem("parity", "game G {\n  heaps 1\n}"), proof("G[n]", List.of(EVEN, ODD))))
                .isEqualTo("""
                        # Theorem: parity

                            prove G[2] == 0

                        This statement of a.greedy:4 is proved by an automaton.

                        ## Definitions

                            game G {
                              heaps 1
                            }

                        ## Lemma 1

                        G[n] is automatic.

                        The automaton of G[n] has 2 states and 4 transitions. It reads n in base 2, most significant \
                        digit first. It starts in state 0, and rejects where no transition fits.

                        | State | Accepts | Transitions |
                        | --- | --- | --- |
                        | 0 | yes | 0 → 0; 1 → 1 |
                        | 1 | no | 0 → 0; 1 → 1 |

                        Checked:

                        - G[n] meets its rule
                        - each move lowers the heap

                        Source: A. Author, "A title".

                        ## Conclusion

                        The claim holds.
                        """);
    }

    @Test
    void aLargeAutomatonHasOnlyItsSize() {
        assertThat(ProofText.plain(theorem("", "def a = 1"), proof("G", Collections.nCopies(101, ODD))))
                .startsWith("# Theorem\n")
                .contains("101 states and 202 transitions")
                .doesNotContain("| State");
    }

    @Test
    void theUsersTextStaysText(@TempDir Path folder) throws IOException, InterruptedException {
        Tools.require("cmark-gfm", "cmark-gfm");
        String hostile = "*a* _b_ `c` [d](e) <img src=f> | ~~g~~ \\ &amp;\n# h\u001b #";
        String text = ProofText.markdown(
                theorem(hostile, "/*\n```\r# <b>\n\n*/ def a = 1"), proof(hostile, List.of(EVEN, ODD)), "a.proof.json");
        Path file = Files.writeString(folder.resolve("a.md"), text);
        String html = Tools.run(new ProcessBuilder(
                        "cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough", file.toString()))
                .output();
        assertThat(Pattern.compile("<(\\w+)").matcher(html).results().map(tag -> tag.group(1)))
                .containsOnly("h1", "h2", "p", "pre", "code", "ul", "li", "table", "thead", "tbody", "tr", "th", "td")
                .containsOnlyOnce("h1");
        assertThat(html)
                .contains("<h1>Theorem: *a* _b_ `c` [d](e) &lt;img src=f&gt; | ~~g~~ \\ &amp;amp; # h  #</h1>")
                .contains("<code>greedy verify a.proof.json\n");
    }
}
