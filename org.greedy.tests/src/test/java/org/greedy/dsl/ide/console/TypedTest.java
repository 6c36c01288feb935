package org.greedy.dsl.ide.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.greedy.dsl.source.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where an input ends. */
class TypedTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 +",
                "f(1,",
                "[1, 2",
                "def f(n)",
                "def f(n) = // why",
                "algebra W(s)",
                "algebra W {\n",
                "law l:",
                "law l: x * y",
                "check",
                "prove",
                "check \"label\"",
                "if a then 1",
                "forall n in 0..",
                "let a = 1",
                "A is",
                "x below",
                "import",
                "/* a\n",
                "def a = 1 def b"
            })
    void anUnfinishedInputGoesOn(String text) {
        assertThat(Typed.goesOn(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "// a (",
                "1",
                "0..",
                "true",
                "1 +\n  ",
                "(1]",
                ")(",
                "\"a",
                "1;",
                "game G { heaps 1 }",
                "law l: x * y == y * x",
                "import \"a(.greedy\"",
                "forall n in 0..: n > 0",
                "if a then 1 else 2",
                "[n for n in S if n > 0]",
                "(1 +\ncheck true"
            })
    void oneThatIsWholeOrPastMendingEnds(String text) {
        assertThat(Typed.goesOn(text)).isFalse();
    }

    @Test
    void aPasteIsSplitAroundItsExpressions() {
        String text = """
                def a = 1
                  - 2
                game G {
                move 1 }
                check a < 0
                and true
                a // so
                -a
                prove a < 0
                """;
        assertThat(Typed.inputsIn(new Source("", text)).stream().map(input -> input.excerpt(99)))
                .containsExactly("def a = 1 - 2 game G { move 1 } check a < 0 and true", "a", "-a", "prove a < 0");
    }
}
