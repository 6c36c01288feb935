package org.greedy.dsl.ide.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.dsl.Frontend;
import org.greedy.dsl.ide.play.Rules.Ending;
import org.greedy.dsl.ide.play.Rules.Move;
import org.greedy.dsl.interpreter.Interpreter;
import org.greedy.dsl.ir.Program;
import org.greedy.dsl.source.Source;
import org.greedy.runtime.Game;
import org.greedy.runtime.games.PlainSearch;
import org.greedy.runtime.internal.games.HeapGame;
import org.greedy.runtime.internal.games.Standing;
import org.greedy.runtime.internal.games.moves.Heaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Matches, against a game tree that knows only who wins and never uses a nim value. */
class MatchTest {
    private static final String GAMES = """
            game Euclid { heaps 2  move (0, k * heap[0]) for k in 1..heap[1]  symmetric }
            game Grundy { heaps 1  split (a, heap - a) for a in 1..<heap where 2 * a < heap }
            game Two { heaps 1  move 2, 3 }
            """;

    /** The piles of one summand, and the nim heap that follows it. */
    private record Part(List<List<Integer>> piles, int coda) {}

    private record Tree(List<PlainSearch> summands, Map<List<Part>, Boolean> known) {
        Set<List<Part>> options(List<Part> position) {
            Set<List<Part>> options = new HashSet<>();
            for (int i = 0; i < position.size(); i++) {
                Part part = position.get(i);
                List<Part> next = summands.get(i).options(part.piles).stream()
                        .map(piles -> new Part(piles, part.coda))
                        .toList();
                if (next.isEmpty()) {
                    next = IntStream.range(0, part.coda)
                            .mapToObj(left -> new Part(part.piles, left))
                            .toList();
                }
                for (Part option : next) {
                    List<Part> after = new ArrayList<>(position);
                    after.set(i, option);
                    options.add(after);
                }
            }
            return options;
        }

        boolean isWon(List<Part> position) {
            if (!known.containsKey(position)) {
                known.put(position, options(position).stream().anyMatch(option -> !isWon(option)));
            }
            return known.get(position);
        }
    }

    private static PlainSearch taking(int ending, int heaps, BiPredicate<List<Integer>, List<Integer>> isMove) {
        return new PlainSearch(
                PlainSearch.subtracting(pile ->
                        PlainSearch.box(IntStream.range(0, heaps)
                                        .map(i -> pile.get(i) + 1)
                                        .toArray())
                                .stream()
                                .filter(move -> isMove.test(pile, move))
                                .toList()),
                ending);
    }

    private static PlainSearch nim(int heaps, int ending) {
        return taking(ending, heaps, (pile, move) -> Collections.frequency(move, 0) == heaps - 1);
    }

    private static PlainSearch wythoff(int ending) {
        return taking(ending, 2, (pile, move) -> move.contains(0) || move.get(0).equals(move.get(1)));
    }

    private static PlainSearch two(int ending) {
        return taking(ending, 1, (pile, move) -> move.get(0) == 2 || move.get(0) == 3);
    }

    private static PlainSearch splitting(int ending, BiPredicate<Integer, List<Integer>> isSplit) {
        return new PlainSearch(
                pile -> PlainSearch.box(pile.get(0), pile.get(0)).stream()
                        .filter(parts -> isSplit.test(pile.get(0) - parts.get(0) - parts.get(1), parts))
                        .map(parts -> parts.stream().map(List::of).toList())
                        .toList(),
                ending);
    }

    private static PlainSearch kayles(int ending) {
        return splitting(ending, (taken, parts) -> taken == 1 || taken == 2);
    }

    static Stream<Arguments> games() {
        PlainSearch euclid = taking(
                0,
                2,
                (pile, move) -> IntStream.of(0, 1)
                        .anyMatch(i -> move.get(i) == 0 && pile.get(i) > 0 && move.get(1 - i) % pile.get(i) == 0));
        PlainSearch grundy = splitting(0, (taken, parts) -> taken == 0 && parts.get(0) < parts.get(1));
        return Stream.of(
                arguments("Two", "17", List.of(two(0))),
                arguments("misere(Two)", "[7, 7, 9]", List.of(two(1))),
                arguments("Wythoff", "(7, 9)", List.of(wythoff(0))),
                arguments("Wythoff", "[(2, 3), (3, 3)]", List.of(wythoff(0))),
                arguments("misere(Wythoff)", "7 9", List.of(wythoff(1))),
                arguments("compound(Wythoff, 3)", "6, 6", List.of(wythoff(3))),
                arguments("Nim(3)", "(3, 4, 5)", List.of(nim(3, 0))),
                arguments("misere(Nim(3))", "(2, 3, 4)", List.of(nim(3, 1))),
                arguments("Euclid", "(13, 47)", List.of(euclid)),
                arguments("Kayles", "[3, 8]", List.of(kayles(0))),
                arguments("misere(Kayles)", "10", List.of(kayles(1))),
                arguments("Grundy", "13", List.of(grundy)),
                arguments("Kayles + Wythoff", "(6, 2, 3)", List.of(kayles(0), wythoff(0))),
                arguments("misere(Kayles) + Two", "(5, 7)", List.of(kayles(1), two(0))),
                arguments(
                        "compound(Two, 3) + Nim(1) + misere(Nim(1))",
                        "(5, 3, 2)",
                        List.of(two(3), nim(1, 0), nim(1, 1))));
    }

    private static HeapRules rulesOf(String game) {
        Program program = new Frontend()
                .compile(new Source("games.greedy", GAMES + "show " + game))
                .program()
                .orElseThrow();
        return new HeapRules(HeapGame.of(
                (Game) new Interpreter(program).valueOf(program.questions().get(0))));
    }

    private static List<Part> partsOf(Standing standing) {
        return standing.sides().stream()
                .map(side -> new Part(
                        side.position().parts().stream()
                                .filter(part -> !Heaps.isZero(part))
                                .map(part ->
                                        IntStream.of(Heaps.point(part)).boxed().toList())
                                .toList(),
                        (int) side.coda().toLong()))
                .toList();
    }

    private static Stream<List<Part>> resultsOf(List<Move<Standing>> moves) {
        return moves.stream().map(move -> partsOf(move.result()));
    }

    private static <P> Match<P> settled(Match<P> match) {
        while (match.isBusy()) {
            match.advance();
        }
        return match;
    }

    @ParameterizedTest(name = "{0} from {1}")
    @MethodSource("games")
    void everyPositionThatPlayReachesAgreesWithTheTree(String game, String start, List<PlainSearch> summands)
            throws Coordinates.Mistake {
        HeapRules rules = rulesOf(game);
        Tree tree = new Tree(summands, new HashMap<>());
        Deque<Standing> pending = new ArrayDeque<>(List.of(rules.read(start)));
        assertThat(partsOf(pending.peek()))
                .extracting(Part::coda)
                .isEqualTo(summands.stream().map(PlainSearch::ending).toList());
        Set<List<Part>> seen = new HashSet<>();
        while (!pending.isEmpty()) {
            Standing standing = pending.pop();
            List<Part> position = partsOf(standing);
            Match<Standing> match = new Match<>(rules, standing, Player.YOU);
            match.askForHint();
            settled(match);
            // A lone compound ends before its nim heap.
            boolean isOver = summands.size() == 1
                    ? summands.get(0).options(position.get(0).piles).isEmpty()
                    : tree.options(position).isEmpty();
            assertThat(match.ending().map(Rules.Ending::winner))
                    .isEqualTo(Optional.of(tree.isWon(position) ? Player.YOU : Player.GREEDY)
                            .filter(any -> isOver));
            if (!isOver) {
                assertThat(resultsOf(match.choices())).containsExactlyInAnyOrderElementsOf(tree.options(position));
                assertThat(resultsOf(match.hint().orElseThrow()))
                        .containsExactlyInAnyOrderElementsOf(tree.options(position).stream()
                                .filter(option -> !tree.isWon(option))
                                .toList());
                List<Part> reply = partsOf(
                        settled(new Match<>(rules, standing, Player.GREEDY)).position());
                assertThat(reply).isIn(tree.options(position));
                assertThat(tree.isWon(reply)).isNotEqualTo(tree.isWon(position));
            }
            match.choices().stream()
                    .map(Move::result)
                    .filter(next -> seen.add(partsOf(next)))
                    .forEach(pending::push);
        }
        assertThat(seen).hasSizeGreaterThan(5);
    }

    /** A token on the letters of a word, which moves on by one or two. */
    private record Word() implements Rules<String> {
        @Override
        public List<Move<String>> moves(String word) {
            return IntStream.rangeClosed(1, Math.min(2, word.length()))
                    .mapToObj(k -> new Move<>("drop " + k, word.substring(k)))
                    .toList();
        }

        @Override
        public List<Move<String>> winningMoves(String word) {
            return moves(word).stream()
                    .filter(move -> move.result().length() % 3 == 0)
                    .toList();
        }

        @Override
        public Ending ending(String word, Player stuck) {
            return new Ending(stuck.other(), "");
        }
    }

    @Test
    void undoReturnsToTheUsersLastTurnOnAnyKindOfPosition() {
        Match<String> match = settled(new Match<>(new Word(), "greedy", Player.GREEDY));
        assertThat(match.position()).as("Greedy is lost, and takes little").isEqualTo("reedy");
        assertThat(match.canUndo()).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> match.play(new Move<>("drop 3", "dy")));

        match.play(match.choices().get(1));
        assertThat(settled(match).position()).isEqualTo("dy");
        match.play(match.choices().get(1));
        assertThat(settled(match).ending().map(Rules.Ending::winner)).contains(Player.YOU);

        match.undo();
        assertThat(settled(match).position()).isEqualTo("dy");
        assertThat(match.ending()).isEmpty();
        match.undo();
        match.undo();
        assertThat(settled(match).history()).extracting(Move::result).containsExactly("reedy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                | The game has 2 heaps. Give a position such as (3, 4), or a sum such as [(3, 4), (8, 9)].
            1, 2, 3, 4        | The game has 2 heaps.
            [(1, 2, 3), (4)]  | The game has 2 heaps.
            [[1, 2, 3], [4]]  | The game has 2 heaps.
            (3, -1)           | '-1' is not a natural number in digits.
            2.5 1             | '2.5' is not
            """)
    void aBadPositionIsRefusedInWords(String text, String message) {
        assertThatThrownBy(() -> rulesOf("Wythoff").read(text))
                .isInstanceOf(Coordinates.Mistake.class)
                .hasMessageStartingWith(message);
    }
}
