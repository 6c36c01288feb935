package org.greedy.proof.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.greedy.proof.checker.Sentences.BINARY;
import static org.greedy.proof.checker.Sentences.ZECKENDORF;
import static org.greedy.proof.checker.Sentences.always;
import static org.greedy.proof.checker.Sentences.at;
import static org.greedy.proof.checker.Sentences.mentioning;
import static org.greedy.proof.checker.Sentences.objection;
import static org.greedy.proof.checker.Sentences.same;
import static org.greedy.proof.logic.Formulas.TRUE;
import static org.greedy.proof.logic.Formulas.and;
import static org.greedy.proof.logic.Formulas.differ;
import static org.greedy.proof.logic.Formulas.equal;
import static org.greedy.proof.logic.Formulas.exists;
import static org.greedy.proof.logic.Formulas.less;
import static org.greedy.proof.logic.Formulas.not;
import static org.greedy.proof.logic.Formulas.or;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.greedy.proof.certificates.Certificate;
import org.greedy.proof.certificates.Certificate.Solution;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.certificates.Guess.State;
import org.greedy.proof.certificates.Guess.StateTable;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Linear;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Sequence;
import org.greedy.proof.logic.Variable;
import org.greedy.runtime.Budget;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Window;
import org.junit.jupiter.api.Test;

/** Guessed automata, right and wrong, and certificates that are malformed. */
class GuessedAutomataTest {
    /** Bouton: each place has an even number of ones. */
    private static final StateTable EVEN = new StateTable(
            3,
            List.of(new State(
                    true, Map.of(List.of(0, 0, 0), 0, List.of(0, 1, 1), 0, List.of(1, 0, 1), 0, List.of(1, 1, 0), 0))));

    /** The multiples of 3 in binary. The last state is a second copy of the first. */
    private static final StateTable THIRDS =
            new StateTable(1, List.of(state(true, 3, 1), state(false, 2, 0), state(false, 1, 2), state(true, 0, 1)));

    private final List<Variable> xyz = Variable.several("x", 3);
    private final Variable move = new Variable("t");
    private final Linear x = Linear.of(xyz.get(0));
    private final Linear y = Linear.of(xyz.get(1));
    private final Linear z = Linear.of(xyz.get(2));
    private final Linear t = Linear.of(move);

    private final Relation nim = game(
            "nim",
            xyz,
            p -> or(and(less(t, x), at(p, t, y, z)), and(less(t, y), at(p, x, t, z)), and(less(t, z), at(p, x, y, t))));

    private final Relation oneOrTwo = game("take", xyz.subList(0, 1), p -> or(at(p, x.plus(-1)), at(p, x.plus(-2))));

    /** The P-positions are those without a move to one. The law reaches the unknown through a definition, too. */
    private Relation game(String name, List<Variable> heaps, Function<Relation, Formula> movesTo) {
        return new Relation.Unknown(name, heaps, false, Optional.empty(), p -> {
            Relation wins = new Relation.Defined("wins", heaps, exists(List.of(move), movesTo.apply(p)));
            Formula violation = differ(new Formula.Apply(p, heaps), not(new Formula.Apply(wins, heaps)));
            return List.of(new Relation.Law("it meets the rule", violation));
        });
    }

    private static State state(boolean accepts, int onZero, int onOne) {
        return new State(accepts, Map.of(List.of(0), onZero, List.of(1), onOne));
    }

    @Test
    void boutonsTheorem() {
        Formula theorem = always(same(at(nim, x, y, z), new Formula.Xor(xyz)));
        assertThat(objection(theorem, BINARY, nim, EVEN)).isEmpty();
        assertThat(objection(always(same(at(nim, x, y, z), equal(x.plus(y), z))), BINARY, nim, EVEN))
                .contains("sentence 1 is false");
    }

    /** The smaller heap's word ends in an even number of zeros, and the larger is its shift. */
    @Test
    void wythoffsPositions() {
        Relation wythoff = game(
                "wythoff",
                List.of(xyz.get(1), xyz.get(0)),
                p -> and(
                        less(Linear.ZERO, t),
                        or(at(p, y.minus(t), x), at(p, y, x.minus(t)), at(p, y.minus(t), x.minus(t)))));
        List<State> states = new ArrayList<>();
        states.add(new State(true, Map.of(List.of(0, 0), 0, List.of(0, 1), 1, List.of(1, 0), 5)));
        for (int side = 0; side < 2; side++) {
            int first = 1 + 4 * side;
            List<Integer> leads = List.of(side, 1 - side);
            // The place 0 always has the digit 0, so an odd number of zeros ends the word here.
            states.add(new State(false, Map.of(List.of(1 - side, side), first + 1)));
            for (int zeros = 0; zeros < 3; zeros++) {
                states.add(new State(zeros == 1, Map.of(leads, first, List.of(0, 0), first + (zeros == 1 ? 3 : 2))));
            }
        }
        Formula claim = and(at(wythoff, Linear.of(12), Linear.of(20)), not(at(wythoff, Linear.of(12), Linear.of(19))));
        assertThat(objection(claim, ZECKENDORF, wythoff, new StateTable(2, states)))
                .isEmpty();
    }

    @Test
    void anEditIsRefusedUnlessTheLanguageStays() {
        assertThat(verdictsOnEdits(nim, EVEN, 3)).contains(false);
        assertThat(verdictsOnEdits(oneOrTwo, THIRDS, 9)).contains(false, true);
    }

    /** Automata of m and n states that differ do so on a word of at most m + n letters. */
    private static List<Boolean> verdictsOnEdits(Relation game, StateTable table, int length) {
        List<Boolean> verdicts = new ArrayList<>();
        for (int s = 0; s < table.states().size(); s++) {
            State state = table.states().get(s);
            List<State> edits = new ArrayList<>(List.of(new State(!state.accepts(), state.next())));
            for (List<Integer> letter : letters(table)) {
                for (int target = -1; target < table.states().size(); target++) {
                    Map<List<Integer>, Integer> next = new HashMap<>(state.next());
                    next.put(letter, target);
                    next.remove(letter, -1);
                    if (!next.equals(state.next())) {
                        edits.add(new State(state.accepts(), next));
                    }
                }
            }
            for (State edit : edits) {
                List<State> states = new ArrayList<>(table.states());
                states.set(s, edit);
                StateTable edited = new StateTable(table.tracks(), states);
                boolean isAccepted =
                        objection(mentioning(game), BINARY, game, edited).isEmpty();
                assertThat(isAccepted).as("%s", edited).isEqualTo(agree(table, 0, edited, 0, length));
                verdicts.add(isAccepted);
            }
        }
        return verdicts;
    }

    private static List<List<Integer>> letters(StateTable table) {
        return IntStream.range(0, 1 << table.tracks())
                .mapToObj(bits -> IntStream.range(0, table.tracks())
                        .mapToObj(track -> bits >> track & 1)
                        .toList())
                .toList();
    }

    private static boolean agree(StateTable one, int p, StateTable other, int q, int length) {
        State a = p < 0 ? new State(false, Map.of()) : one.states().get(p);
        State b = q < 0 ? new State(false, Map.of()) : other.states().get(q);
        return a.accepts() == b.accepts()
                && (length == 0
                        || letters(one).stream()
                                .allMatch(letter -> agree(
                                        one,
                                        a.next().getOrDefault(letter, -1),
                                        other,
                                        b.next().getOrDefault(letter, -1),
                                        length - 1)));
    }

    @Test
    void anUnknownInALawIsConfirmedToo() {
        Relation copy = new Relation.Unknown(
                "copy",
                xyz.subList(0, 1),
                false,
                Optional.empty(),
                p -> List.of(new Relation.Law("it is a copy", differ(at(p, x), at(oneOrTwo, x)))));
        Function<Guess, Optional<String>> both = guess -> check(
                mentioning(copy), BINARY, new Solution("copy", BINARY, guess), new Solution("take", BINARY, guess));
        assertThat(both.apply(THIRDS)).isEmpty();
        assertThat(both.apply(table(state(true, 0, 0))).orElseThrow())
                .endsWith("the guess for take is refused: it is not true that it meets the rule");
    }

    @Test
    void invalidWordsOfAGuessAreNoNumbers() {
        Relation empty = new Relation.Unknown(
                "empty",
                xyz.subList(0, 1),
                false,
                Optional.empty(),
                p -> List.of(new Relation.Law("it is empty", at(p, x))));
        StateTable twoOnes = table(state(false, 0, 1), state(false, 0, 2), state(true, 2, 2));
        assertThat(objection(mentioning(empty), ZECKENDORF, empty, twoOnes)).isEmpty();
        assertThat(objection(mentioning(empty), BINARY, empty, twoOnes)).isPresent();
    }

    @Test
    void malformedGuessesAreRefused() {
        refuses(EVEN, "3 tracks, not 1");
        refuses(table(), "no states");
        refuses(new StateTable(1, null), "no states");
        refuses(table((State) null), "lacks a state");
        refuses(table(state(true, 0, 1)), "leads to no state");
        refuses(table(state(true, 0, -1)), "leads to no state");
        refuses(table(new State(true, Collections.singletonMap(List.of(0), null))), "leads to no state");
        refuses(table(new State(true, Map.of(List.of(2), 0))), "out of range");
        refuses(table(new State(true, Map.of(List.of(-1), 0))), "out of range");
        refuses(table(new State(true, Map.of(List.of(0, 0), 0))), "one digit for each track");
        refuses(table(state(true, 1, 0), state(false, 0, 0)), "leading zeros");
        refuses(new Guess.Periods(List.of(new Sequence(List.of(0), 0, 0))), "no theorem on periods");
        refuses(null, "no guess");
    }

    private void refuses(Guess guess, String words) {
        assertThat(objection(mentioning(oneOrTwo), BINARY, oneOrTwo, guess).orElseThrow())
                .contains(words);
    }

    @Test
    void anUnknownWithoutLawsTakesNoAutomaton() {
        Relation lawless = new Relation.Unknown("any", xyz.subList(0, 1), false, Optional.empty(), p -> List.of());
        assertThat(objection(mentioning(lawless), BINARY, lawless, THIRDS).orElseThrow())
                .contains("no laws");
    }

    @Test
    void malformedCertificatesAreRefused() {
        Formula sentence = mentioning(oneOrTwo);
        Solution right = new Solution("take", BINARY, THIRDS);
        assertThat(Checker.objection(List.of(), Certificate.EMPTY)).isEmpty();
        assertThat(Checker.objection(List.of(TRUE), Certificate.EMPTY))
                .contains("the certificate has not one numeration for each sentence");
        assertThat(check(sentence, BINARY, right)).isEmpty();
        assertThat(check(sentence, BINARY)).contains("there is no solution for take in base 2");
        assertThat(check(sentence, new Numeration.Base(3), right)).contains("there is no solution for take in base 3");
        assertThat(check(sentence, BINARY, right, right)).contains("there are two solutions for take in base 2");
        assertThat(check(TRUE, BINARY, right)).contains("nothing uses the solution for take in base 2");
        assertThat(check(less(x, y), BINARY)).contains("sentence 1 has free variables");
        assertThat(check(TRUE, null)).contains("sentence 1 has no numeration");
    }

    @Test
    void anAtomWithoutAnAutomatonIsRefused() {
        assertThat(check(exists(xyz, new Formula.Xor(xyz)), new Numeration.Base(4)))
                .contains("a nim sum has no automaton in base 4");
        assertThat(check(exists(xyz, new Formula.Shift(ZECKENDORF, xyz.get(0), xyz.get(1))), BINARY))
                .contains("a shift in Zeckendorf's numeration has no automaton in base 2");
        assertThat(check(exists(xyz, new Formula.Xor(List.of(xyz.get(0), xyz.get(0), xyz.get(1)))), BINARY))
                .contains("an atom has the same variable twice");
    }

    @Test
    void whatIsTooLargeReachesALimit() {
        for (Numeration absurd : List.of(
                new Numeration.Base(Integer.MAX_VALUE),
                new Numeration.Ostrowski(List.of(1, Integer.MAX_VALUE)),
                new Numeration.Ostrowski(Collections.nCopies(100_000, 1)))) {
            assertThatThrownBy(() -> check(TRUE, absurd)).isInstanceOf(LimitReached.class);
        }
        assertThatThrownBy(() -> check(exists(xyz, equal(x.times(1L << 32), y)), BINARY))
                .hasMessageStartingWith("the size limit was reached");
        Formula large = exists(xyz, equal(x.times(100_003), y));
        assertThatThrownBy(() -> Budget.UNLIMITED.withFuel(10_000).run(Window.DEFAULT, () -> check(large, BINARY)))
                .hasMessage("the limit of 10000 steps was reached");
    }

    private static StateTable table(State... states) {
        return new StateTable(1, Arrays.asList(states));
    }

    private static Optional<String> check(Formula sentence, Numeration numeration, Solution... solutions) {
        return Checker.objection(
                List.of(sentence), new Certificate(Collections.singletonList(numeration), List.of(solutions)));
    }
}
