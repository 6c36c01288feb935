package org.greedy.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import org.greedy.dsl.ide.explorer.Opponent;
import org.greedy.dsl.ide.explorer.Spot;
import org.greedy.dsl.ide.explorer.Turn;
import org.greedy.dsl.ide.play.Player;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.tables.Conjugate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Playing in the table view's model. */
class OpponentTest extends ExploringTest {
    private final Opponent opponent = explorer.opponent();

    private void start(String text, String position, Int... otherHeaps) {
        explore(text, Conjugate.PRODUCT, otherHeaps);
        opponent.start(position);
        awaitTurn(turn -> assertThat(turn.history()).isNotEmpty());
    }

    private void awaitTurn(Consumer<Turn> assertions) {
        await(now -> assertThat(now.turn()).hasValueSatisfying(assertions));
    }

    private void awaitHistory(String... positions) {
        awaitTurn(
                turn -> assertThat(turn.history()).extracting(Turn.Made::result).containsExactly(positions));
    }

    @Test
    void aGameIsPlayedByItsCellsToItsEnd() {
        start("show Wythoff", "(3, 4)");
        opponent.hint();
        awaitTurn(turn -> {
            assertThat(turn.message()).isEqualTo("To win from (3, 4), move to (1, 2).");
            assertThat(turn.offer().winning()).containsExactly(new Spot(1, 2));
            assertThat(turn.offer().spots().cardinality()).isEqualTo(3 + 4 + 3);
        });
        opponent.pick(new Spot(2, 4));
        awaitHistory("(3, 4)", "(2, 4)", "(2, 1)");
        opponent.hint();
        awaitTurn(turn -> assertThat(turn.message()).isEqualTo("No move wins from (2, 1): it is a P-position."));
        opponent.pick(new Spot(1, 1));
        awaitTurn(turn -> assertThat(turn.message()).isEqualTo("Greedy wins: you have no move from (0, 0)."));
        opponent.undo();
        opponent.undo();
        awaitHistory("(3, 4)");
        opponent.setFirst(Player.GREEDY);
        awaitHistory("(3, 4)", "(1, 2)");
        opponent.close();
        await(now -> assertThat(now.turn()).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Wythoff | 3 4    | 3 | 4 | The game stands at (3, 4) already, and you may not pass.
            Wythoff | 3 4    | 0 | 5 | (0, 5) is out of reach: no move makes a heap of (3, 4) larger.
            Wythoff | 3 4    | 2 | 2 | (2, 2) is out of reach: no move of Wythoff takes (1, 2) from (3, 4).
            Kayles  | 12     | 0 | 5 | 5 is out of reach: no move of Kayles takes 7 from 12 and leaves the rest in one piece.
            Kayles  | [3, 4] | 0 | 2 | More than one part of [3, 4] can become 2. Choose the move from the list.
            Kayles  | [3, 8] | 0 | 4 | No move turns a part of [3, 8] into 4 alone.
            """)
    void anIllegalMoveIsExplained(String game, String position, int row, int column, String complaint) {
        start("show " + game, position);
        opponent.pick(new Spot(row, column));
        awaitTurn(turn -> {
            assertThat(turn.complaint()).isEqualTo(complaint);
            assertThat(turn.history()).hasSize(1);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nim(1)              | 0 | Greedy wins: you have no move from 0.
            misere(Nim(1))      | 0 | You win: you have no move from 0, and in misère play whoever moves last loses.
            compound(Nim(1), 3) | 0 | You win: you have no move from 0, and so may take the whole nim heap of 3 that follows the game.
            """)
    void theEndSaysWhoHasWonAndWhy(String game, String position, String message) {
        start("game G = " + game, position);
        awaitTurn(turn -> assertThat(turn.message()).isEqualTo(message));
    }

    @Test
    void aMoveThatTheGridCannotShowIsChosenFromTheList() {
        start("game G = Kayles + Nim(2)", "(4, 0, 1)", Int.ONE);
        Turn turn = scene.turn().orElseThrow();
        assertThat(turn.offer().choices())
                .filteredOn(choice -> choice.spot().isEmpty())
                .extracting(choice -> choice.instruction() + ": " + choice.result())
                .containsExactly(
                        "take (0, 1) in game 2: (4, 0, 0)",
                        "replace 4 by 1 and 2 in game 1: [1, 2] + (0, 1)",
                        "replace 4 by 1 and 1 in game 1: [1, 1] + (0, 1)");
        opponent.choose(turn.offer().choices().get(0));
        awaitHistory("(4, 0, 1)", "(4, 0, 0)", "[1, 1] + (0, 0)");
    }

    @Test
    void onlyAnEditToTheRuleStartsTheGameAgain() {
        start("game G { heaps 1  move 1, 2 }", "9");
        opponent.pick(new Spot(0, 8));
        awaitHistory("9", "8", "6");
        explore("def unrelated = 1\ngame G { heaps 1  move 1, 2 }", Conjugate.PRODUCT);
        opponent.pick(new Spot(0, 5));
        awaitHistory("9", "8", "6", "5", "3");

        explore("game G { heaps 1  move 1, 3 }", Conjugate.PRODUCT);
        awaitHistory("9");
        awaitTurn(turn -> {
            assertThat(turn.notice()).isEqualTo("The rule has changed, so the game has started again.");
            assertThat(turn.offer().choices()).extracting(Turn.Choice::result).containsExactly("8", "6");
        });
        explore("game G { heaps 2  move (1, 3) }", Conjugate.PRODUCT);
        awaitTurn(turn -> {
            assertThat(turn.notice()).isEqualTo("The rule has changed, so the game has ended.");
            assertThat(turn.state()).isEqualTo(Turn.State.UNSTARTED);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game G = realize({3 * n for n in 0..})
            game G { heaps 1  move fib(k) for k in 1.. }
            """)
    void aProvisionalGameSaysSo(String game) {
        start("def fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2)\n" + game, "7");
        awaitTurn(turn -> assertThat(turn.notice()).startsWith("Provisional, so moves and hints may be wrong: "));
    }

    @Test
    void aRuleThatFailsPausesTheGame() {
        start("game G { heaps 1  move 1 + 0 div (heap - 500) }", "500");
        awaitTurn(turn ->
                assertThat(turn.message()).startsWith("The game has paused: ").contains("zero"));
    }

    @Test
    void thinkingCanBeStoppedAndTheMoveTakenBack() {
        explore("game G = misere(Kayles)", Conjugate.PRODUCT);
        opponent.start("400");
        awaitTurn(turn -> assertThat(turn.state()).isEqualTo(Turn.State.YOURS));
        opponent.pick(new Spot(39, 9));
        explorer.stop();
        awaitTurn(turn -> assertThat(turn.message()).isEqualTo("The game has paused: you stopped it."));
        opponent.undo();
        awaitTurn(turn -> assertThat(turn.message()).isEqualTo("Your move, from 400."));
    }
}
