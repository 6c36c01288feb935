package org.greedy.dsl.certificates;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.core.Theory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fingerprint follows the mathematics, and nothing else. */
class CanonicalFormTest {
    private static final String TEXT = """
            def unused = 1
            law swap: x * y == y * 0
            def even(n: integer) = if n == 0 then true else not odd(n - 1)
            def odd(n) = not even(n)
            algebra A(s) { seed (0, 0) = s  mex row, column  forbid 5 where x > y  require idempotent }
            algebra B { order 3  value (x + y) % 3 }
            game G { heaps 2  move (k, 0) for k in 1..4  symmetric }
            game H { heaps 1  split (k, heap - k) for k in 1..<heap }
            check "label" forall a, b in 0.., (c, d) in {(1, 2), (3, 4)} where even(a):
              let m = mex(a, b): A(m)[c, d] < G[a, b] + H[-a] + 1.5 or size([i for i in 0..a]) > 0 or B is swap
            """;

    @TempDir
    private Path folder;

    private String fingerprint(String name, String text) throws IOException {
        Frontend.Compilation compilation = new Frontend().compile(Files.writeString(folder.resolve(name), text));
        assertThat(compilation.program()).as("%s", compilation.diagnostics()).isPresent();
        Theory theory = compilation.program().get().theory();
        return new CanonicalForm(theory, theory.queries().get(theory.queries().size() - 1)).fingerprint();
    }

    private String edited(String before, String after) throws IOException {
        assertThat(TEXT).contains(before);
        return fingerprint("b.greedy", TEXT.replace(before, after));
    }

    /** If this fails, the certificates that users have kept are refused. */
    @Test
    void everyKindOfTermAndClauseKeepsItsForm() throws IOException {
        assertThat(fingerprint("a.greedy", TEXT.replace("require idempotent", "require swap")))
                .isEqualTo("cb61ca1aa08d316bc8b96c63261302a334be1913114f7b286717e8ab9a0d6345");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unused = 1 | unused = 2  check 1 == 1
            "label"    | "another"
            "label"    | /* no label */
            def odd    | /** Documented. */ def odd
            a, b       | a  ,b
            n - 1      | (n) - (01)
            is swap    | is swap below 64
            """)
    void anEditBesideTheMathematicsChangesNothing(String before, String after) throws IOException {
        assertThat(edited(before, after)).isEqualTo(fingerprint("a.greedy", TEXT));
    }

    @Test
    void norDoLineEndsOrAMoveToAnImport() throws IOException {
        int claim = TEXT.indexOf("check");
        Files.writeString(
                folder.resolve("rules.greedy"), TEXT.substring(0, claim).replace("\n", "\r\n"));
        assertThat(fingerprint("b.greedy", "import \"rules.greedy\"\n" + TEXT.substring(claim)))
                .isEqualTo(fingerprint("a.greedy", TEXT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            y * 0            | y * 1
            x * y ==         | x / y ==
            n: integer       | n: any
            then true        | then false
            not even(n)      | even(n)
            (0, 0) = s       | (0, 1) = s
            row, column      | row, diagonal
            forbid 5         | forbid 6
            x > y            | y > x
            idempotent       | commutative
            order 3          | order 4
            (x + y)          | (x - y)
            1..4             | 1..<4
            1..4             | 1..
            symmetric        | ''
            forall           | exists
            (c, d) in        | (d, c) in
            {(1, 2), (3, 4)} | [(1, 2), (3, 4)]
            where even(a)    | ''
            G[a, b]          | G[b, a]
            1.5              | 15
            [i for i in 0..a] | {i for i in 0..a}
            def unused = 1   | def size(s: list) = 1
            """)
    void anEditToTheClaimOrToWhatItReachesChangesIt(String before, String after) throws IOException {
        assertThat(edited(before, after)).isNotEqualTo(fingerprint("a.greedy", TEXT));
    }

    @Test
    void aLoadedTableCountsByItsCells() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "0,1\n1,0\n");
        Files.writeString(folder.resolve("b.txt"), "0 1\r\n1 0\r\n");
        Files.writeString(folder.resolve("c.csv"), "1,0\n0,1\n");
        String claim = "check load(\"%s\") is latin";
        assertThat(fingerprint("a.greedy", claim.formatted("a.csv")))
                .isEqualTo(fingerprint("b.greedy", claim.formatted("b.txt")))
                .isNotEqualTo(fingerprint("c.greedy", claim.formatted("c.csv")));
    }
}
