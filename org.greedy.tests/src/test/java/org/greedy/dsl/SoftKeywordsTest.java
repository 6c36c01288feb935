package org.greedy.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.parsing.Token;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, PROVE is where the word must be read as a keyword, and a bar is a line break. */
class SoftKeywordsTest {
    private static String plain(String marked) {
        return marked.replace("PROVE", "prove").replace('|', '\n');
    }

    private static String marked(String text) {
        StringBuilder marked = new StringBuilder(text);
        Token.allOf(text).stream()
                .filter(token -> token.is("prove") && token.kind() == Token.Kind.KEYWORD)
                .forEach(token -> marked.replace(token.offset(), token.end(), "PROVE"));
        return marked.toString().replace('\n', '|');
    }

    private static Draft draft(String text) throws IOException {
        Path file = Path.of("soft.greedy").toAbsolutePath();
        return new Frontend(Map.of(file, text)).draft(file);
    }

    private static long provesIn(Draft draft) {
        return draft.file().statements().stream()
                .filter(org.greedy.dsl.syntax.Prove.class::isInstance)
                .count();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PROVE true",
                "/* first */ PROVE \"label\" true below 3|PROVE false PROVE true",
                "check x|PROVE (a) == b",
                "check x|PROVE -1 < 0",
                "check x|PROVE [1] == [1]",
                "show prove",
                "show|prove",
                "show prove|PROVE prove == 1",
                "def f(prove) = prove|PROVE f(1) == 1",
                "def prove(n) = n|PROVE prove(1) == 1",
                "PROVE prove == 1",
                "PROVE \"prove\" prove below prove|PROVE prove",
                "PROVE|prove|PROVE|prove",
                "check a and|prove",
                "package prove|PROVE true",
                "package a.prove.check|PROVE true",
                "package algebra|PROVE x",
                "import \"a.greedy\"|PROVE true",
                "def f: algebra|PROVE x",
                "def f(a: prove): prove[prove] = 1",
                "law prove: prove * x == prove|PROVE (A is prove)",
                "algebra prove extends prove { require prove }|PROVE prove is prove, prove",
                "game prove { move k for k in 1..|prove|move prove }|PROVE true",
                "game G { move k for k in 1.. }|PROVE true",
                "check forall prove in 0..prove, y in 0..|prove: let prove = prove: prove",
                "def N = 0..|prove",
                "def N = 0..|prove -1 < 0",
                "def N = 0..|prove (a) == b",
                "def N = 0..|prove [1] == [1]",
                "def N = 0..|prove|PROVE x",
                "def N = 0..|prove|PROVE (x)",
                "def N = 0..|PROVE x",
                "def N = 0..|PROVE 1 < 2",
                "def N = 0..|PROVE not x",
                "def N = 0..|PROVE \"label\" (a) == b",
                "def N = 0..|PROVE forall n in N: n in 0..|PROVE {1} == {1}",
                "def N = 0..|PROVE prove == 1",
                "def N = 0..|PROVE prove|PROVE x",
                "def N = 0..|PROVE [] == []",
                "def N = 0..|PROVE [k for k in 0..prove - 1] == []",
                "def N = 0..|PROVE (a) == b below 3",
                "check x in 0..|PROVE (a) == b",
                "check x in 0..|PROVE (a in 0..prove - 1) == b|PROVE c",
                "check x in 0..|PROVE -1.5 < 0"
            })
    void aWordIsAKeywordOnlyWhereANameWouldBeASyntaxError(String expected) throws IOException {
        Draft draft = draft(plain(expected));
        assertThat(marked(plain(expected))).isEqualTo(expected);
        assertThat(draft.file().syntax().diagnostics()).isEmpty();
        assertThat(provesIn(draft)).isEqualTo(expected.split("PROVE", -1).length - 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " ==> ",
            quoteCharacter = '`',
            value = {
                "def x = 1 +|PROVE true ==> expected an expression after '+', but found 'prove'",
                "def x = (1|PROVE \"label\" true ==> this '(' is not closed: a ')' is missing before 'prove'",
                "def x = = 1 +|  prove|PROVE true ==> expected an expression after '='",
                "game G { move k for k in 1..|PROVE true ==> this '{' is not closed",
                "def N = 0..|check 1 +* 2|PROVE (1) == 1 ==> expected an expression after '+'",
                "PROVE 1 +* 2|PROVE true ==> expected an expression after '+'",
                "PROVE true|PROVE ==> expected an expression after 'prove'",
                "PROVE \"label\"|PROVE true ==> expected an expression after",
                "show [1 prove]|PROVE true ==> expected ',' or ']', but found 'prove'",
                "def a = 1|prov true|PROVE true ==> did you mean 'prove'?",
                "def a = 1|law|PROVE true ==> expected a name after 'law'"
            })
    void aBrokenStatementStopsOnlyItself(String expected, String message) throws IOException {
        Draft draft = draft(plain(expected));
        assertThat(marked(plain(expected))).isEqualTo(expected);
        assertThat(draft.file().syntax().diagnostics())
                .singleElement()
                .satisfies(error -> assertThat(error.message()).contains(message));
        assertThat(provesIn(draft)).isEqualTo(1);
    }

    private static boolean parses(String text) throws IOException {
        Path file = Path.of("soft.greedy").toAbsolutePath();
        return new Frontend(Map.of(file, text)).syntaxErrorsOf(file).isEmpty();
    }

    /** The plain way tries a reserved keyword and an ordinary name in the place of each word. */
    @Test
    void aTextParsesIfAnyReadingDoesAndWithNamesAloneIfItCan() throws IOException {
        Random random = new Random(17);
        List<String> pieces = List.of(
                "prove", "prove", "prove", "prove 1", "0..", "0..", "(1)", "[1]", "[]", "- 1", "== 1", "in", "not",
                "\"a\"", "show", "\n", "\n", "below");
        int sound = 0;
        for (int round = 0; round < 1_500; round++) {
            String text = random.ints(2 + random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining(" ", "show 0.. ", ""));
            List<String> readings = List.of(text);
            while (readings.get(0).contains("prove")) {
                readings = readings.stream()
                        .flatMap(
                                each -> Stream.of(each.replaceFirst("prove", "n"), each.replaceFirst("prove", "check")))
                        .toList();
            }
            boolean anyParses = false;
            for (String reading : readings) {
                anyParses = anyParses || parses(reading);
            }
            assertThat(parses(text)).as(text).isEqualTo(anyParses);
            assertThat(parses(readings.get(0)) && marked(text).contains("PROVE"))
                    .as(text)
                    .isFalse();
            sound += anyParses ? 1 : 0;
        }
        assertThat(sound).isGreaterThan(100);
    }
}
