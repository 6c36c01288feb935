package org.greedy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text from papers and word processors gives the clean result, or a message that names the character. */
class PastedTextTest {
    @TempDir
    private Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            3 − 1                       => 3  => (U+2212) is not part of Greedy; write '-' instead
            3 — 1                       => 3  => write '-'
            2 × 3 · 4                   => 3  => write '*'
            0…5                         => 2  => write '..'
            1 ≠ 2                       => 3  => write '!='
            1 =\u0338 2                 => 3  => '≠' (U+2260) is not part of Greedy; write '!='
            1 <\u0338 2                 => 3  => '≮' (U+226E)
            1 ≥ 2                       => 3  => write '>='
            ∀k in 0..1: true            => 1  => write 'forall'
            1 ∈ {1}                     => 3  => write 'in'
            1 ∉ {1}                     => 3  => write 'not x in S'
            √2                          => 1  => write 'sqrt(x)'
            3²                          => 2  => write '^2'
            2¹⁰                         => 2  => write '^10'
            pi⁻¹                        => 3  => write '^-1'
            2ⁿ⁺¹                        => 2  => write '^(n+1)'
            ½                           => 1  => write '(1/2)'
            max（1, 2)                  => 4  => (U+FF08) is not part of Greedy; write '('
            １ + 2                      => 1  => write '1'
            𝟐 + 2                       => 1  => write '2'
            max(1、2)                   => 6  => write ','
            octal(“0.77”)               => 7  => write '"'
            octal("0.77”)               => 12 => write '"'
            1\u2009+ 2                  => 2  => thin space (U+2009); write a plain space instead
            Nim\u00ADSum                => 4  => soft hyphen (U+00AD); delete it
            for\u200Ball k in 0..1: true => 4  => zero width space (U+200B); delete it
            Nim\u034FSum                => 4  => (U+034F); delete it
            Nim\uFEFFSum                => 4  => (U+FEFF); delete it
            """)
    void everyCommandNamesAStrayCharacter(String expression, int column, String advice) throws IOException {
        Path file = write("a.greedy", "show\n" + expression);
        Path importer = write("b.greedy", "import \"a.greedy\"");
        for (Invocation run : List.of(
                Invocation.run("eval", expression),
                Invocation.run("check", file),
                Invocation.run("check", importer),
                Invocation.run("fmt", file))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(":" + column + ": error: ", advice, "[bad-character]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            ω + 1              => written with 'ω' (U+03C9); did you mean 'omega'?
            2 * π              => did you mean 'pi'?
            let x = 1: 𝑥       => written with '𝑥' (U+1D465); did you mean 'x'?
            let x = 1: х       => (U+0445); did you mean 'x'?
            ﬂoor(1.5)          => (U+FB02); did you mean 'floor'?
            1 in ℕ             => write '0..'
            let x = 1: xⁿ      => write '^' for a power
            """)
    void aNameFromAPaperLeadsToThePlainOne(String expression, String advice) {
        assertThat(Invocation.run("eval", expression).err()).contains(advice);
    }

    @Test
    void aLostCharacterIsRetypedInAFileButBlamesTheLocaleInAnArgument() throws IOException {
        assertThat(Invocation.run("check", write("a.greedy", "show 1 \uFFFD 2")).err())
                .contains(":1:8: ", "type it again");
        assertThat(Invocation.run("eval", "1 \uFFFD 2").err()).contains("set LC_ALL=C.UTF-8");
        assertThat(Invocation.run("check", "\uFFFD.greedy").err()).contains("set LC_ALL=C.UTF-8");
    }

    @Test
    void aCommentCannotSwallowWhatLooksLikeTheNextLine() {
        assertThat(Invocation.run("eval", "1 // one\u2028+ 1").err())
                .contains(":1:9: ", "line separator (U+2028); write a plain line break");
    }

    @Test
    void anAccentMayBePartOfItsLetterOrFollowIt() throws IOException {
        Path file = write("a.greedy", """
                def Duche\u0302ne(x₁) = x₁
                law same: é == e\u0301
                check Duchêne(1) == 1 and Cyclic(3) is same
                """);
        Invocation run = Invocation.run("check", file);
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void theDashesAndQuotesOfACommandAreNamedToo() throws IOException {
        assertThat(Invocation.run("eval", "1", "–below", "3").err()).contains("(U+2013)", "write '-'");
        assertThat(Invocation.run("eval", "“1", "+", "2”").err()).contains("(U+201C)", "write '\"'");
        assertThat(Invocation.run("fmt", "—check", write("a.greedy", "show  1")).err())
                .contains("(U+2014)");
        assertThat(folder.resolve("a.greedy")).hasContent("show  1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"import \"a\u200B.greedy\"", "show load(\"a\u200B.greedy\")"})
    void anInvisibleCharacterInAPathIsNamed(String text) throws IOException {
        write("a.greedy", "");
        assertThat(Invocation.run("check", write("b.greedy", text)).err()).contains("zero width space (U+200B)");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            UTF-16LE     => may be UTF-16 without its mark
            UTF-16BE     => may be UTF-16 without its mark
            windows-1252 => :1:7: error: the byte 0x93 here is not UTF-8 text
            """)
    void anotherEncodingIsRefusedAndLeftAsItIs(String charset, String message) throws IOException {
        byte[] bytes = "check “a”  true".getBytes(Charset.forName(charset));
        Path file = Files.write(folder.resolve("a.greedy"), bytes);
        assertThat(Invocation.run("check", file).err()).contains(message, "save the file as UTF-8");
        assertThat(Invocation.run("fmt", file).err()).contains(message);
        assertThat(file).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*,−1,1\n1,-1,1\n–1,1,−1",
                "“1”，“0”\n“0”，“1”",
                "\u200E1\u2060,0\u00AD\u20280,\u202F1",
                "*,é,b\ne\u0301,b,é\nb,e\u0301,b"
            })
    void aTableReadsAsItLooks(String table) throws IOException {
        write("t.csv", table);
        assertThat(Invocation.run("check", write("a.greedy", "check load(\"t.csv\") == table([[1, 0], [0, 1]])"))
                        .out())
                .endsWith("1 holds\n");
    }

    /** Turkish has its own capital of i, and Arabic its own digits. */
    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG", "de-DE"})
    void theLanguageOfTheMachineChangesNothing(String language) throws IOException {
        Path file = write("a.greedy", "show pi / 3  check Cyclic(1234) is idempotent  show PI  show 2^2^40");
        Path sound = write("b.greedy", "show pi / 3  check Cyclic(1234) is idempotent  show Cyclic(10^12)");
        Invocation expected = Invocation.run("check", file, sound, "--format", "TEXT");
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(language));
            assertThat(Invocation.run("check", file, sound, "--format", "TEXT"))
                    .usingRecursiveComparison()
                    .isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }
}
