package org.greedy.proof.automata;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.automatalib.alphabet.Alphabet;
import net.automatalib.alphabet.impl.Alphabets;
import net.automatalib.automaton.fsa.impl.CompactDFA;
import net.automatalib.automaton.fsa.impl.CompactNFA;
import net.automatalib.util.automaton.Automata;
import net.automatalib.util.automaton.fsa.DFAs;
import net.automatalib.util.automaton.fsa.NFAs;
import net.automatalib.util.automaton.minimizer.HopcroftMinimizer;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Relation;
import org.greedy.proof.logic.Variable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the operations on automata to AutomataLib's, in their language and in their number of states. */
class OperationsTest {
    private static final int MOST_STATES = 100_000;
    private static final List<Variable> TRACKS = Variable.several("x", 3);

    private Random random;
    private Numeration numeration;

    /** A table and the variables of its tracks, in any order. */
    private record Sample(Guess.StateTable table, List<Variable> tracks) {}

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    /** In the bases 2 and 4 every pattern of bits is a digit, so a minimal automaton needs no state for the others. */
    private void start(int seed) {
        random = new Random(seed * 7919L);
        numeration = new Numeration.Base(2 + seed % 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void minimisationAndEmptiness(int seed) {
        start(seed);
        Sample sample = sample(12);
        assertSame(automatonOf(sample), dfaOf(sample, TRACKS), TRACKS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void products(int seed) {
        start(seed);
        Sample left = sample(6);
        Sample right = sample(6);
        Automaton first = automatonOf(left);
        Automaton second = automatonOf(right);
        CompactDFA<List<Integer>> one = dfaOf(left, TRACKS);
        CompactDFA<List<Integer>> other = dfaOf(right, TRACKS);
        Alphabet<List<Integer>> letters = letters(TRACKS.size());
        assertSame(Product.of(first, second, Boolean::logicalAnd, MOST_STATES), DFAs.and(one, other, letters), TRACKS);
        assertSame(Product.of(first, second, Boolean::logicalOr, MOST_STATES), DFAs.or(one, other, letters), TRACKS);
        assertSame(Product.of(first, second, Boolean::logicalXor, MOST_STATES), DFAs.xor(one, other, letters), TRACKS);
        assertSame(Product.of(first, second, (a, b) -> !a || b, MOST_STATES), DFAs.impl(one, other, letters), TRACKS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theComplementOfARenamedRelation(int seed) {
        start(seed);
        Sample sample = sample(8);
        Relation.Unknown relation = new Relation.Unknown("R", sample.tracks, false, any -> List.of());
        Decision decision = new Decision(numeration);
        decision.assume(relation, automatonOf(sample));
        List<Variable> arguments = shuffled().subList(0, sample.tracks.size());
        assertSame(
                decision.automaton(new Formula.Not(new Formula.Apply(relation, arguments))),
                DFAs.complement(dfaOf(new Sample(sample.table, arguments), TRACKS), letters(TRACKS.size())),
                TRACKS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void projection(int seed) {
        start(seed);
        Sample sample = sample(9);
        List<Variable> kept = shuffled().subList(0, 1 + random.nextInt(2));
        List<Variable> bound =
                TRACKS.stream().filter(track -> !kept.contains(track)).toList();
        CompactDFA<List<Integer>> whole = dfaOf(sample, TRACKS);
        CompactNFA<List<Integer>> guessing = new CompactNFA<>(letters(kept.size()));
        whole.getStates().forEach(state -> guessing.addState(whole.isAccepting(state)));
        for (Integer state : whole.getStates()) {
            for (List<Integer> letter : whole.getInputAlphabet()) {
                guessing.addTransition(state, part(letter, TRACKS, kept), whole.getSuccessor(state, letter));
            }
        }
        // A witness may be longer than the words that stay, which then have leading zeros.
        Set<Integer> starts = new HashSet<>(Set.of(whole.getInitialState()));
        for (int round = 0; round < whole.size(); round++) {
            starts.addAll(starts.stream()
                    .flatMap(state -> guessing.getTransitions(state, Collections.nCopies(kept.size(), 0)).stream())
                    .collect(Collectors.toSet()));
        }
        starts.forEach(state -> guessing.setInitial(state, true));
        Automaton automaton = automatonOf(sample);
        Automaton projected = Projection.without(automaton, bound, MOST_STATES);
        if (projected == automaton) {
            assertThat(sample.tracks).doesNotContainAnyElementsOf(bound);
        } else if (projected.tracks().isEmpty()) {
            assertThat(projected.isEmpty()).isEqualTo(DFAs.acceptsEmptyLanguage(minimal(whole)));
        } else {
            assertSame(projected, NFAs.determinize(guessing, letters(kept.size()), false, true), kept);
        }
    }

    private void assertSame(Automaton actual, CompactDFA<List<Integer>> expected, List<Variable> tracks) {
        CompactDFA<List<Integer>> found =
                dfaOf(new Sample(Words.table(actual, actual.tracks()), actual.tracks()), tracks);
        assertThat(Automata.findSeparatingWord(found, expected, letters(tracks.size())))
                .isNull();
        if (numeration.largestDigit() != 2) {
            assertThat(actual.size()).isEqualTo(minimal(expected).size());
            assertThat(actual.isEmpty()).isEqualTo(DFAs.acceptsEmptyLanguage(minimal(expected)));
        }
    }

    private static CompactDFA<List<Integer>> minimal(CompactDFA<List<Integer>> dfa) {
        return HopcroftMinimizer.minimizeDFA(dfa, dfa.getInputAlphabet());
    }

    private List<Variable> shuffled() {
        List<Variable> tracks = new ArrayList<>(TRACKS);
        Collections.shuffle(tracks, random);
        return tracks;
    }

    /** Most letters of a state lead one way, so that states merge, and some are sinks or out of reach. */
    private Sample sample(int mostStates) {
        List<Variable> tracks = shuffled().subList(0, 1 + random.nextInt(TRACKS.size()));
        int size = 2 + random.nextInt(mostStates);
        List<Guess.State> states = new ArrayList<>();
        while (states.size() < size) {
            int usual = random.nextInt(size);
            int spread = random.nextInt(5);
            Map<List<Integer>, Integer> next = new HashMap<>();
            letters(tracks.size())
                    .forEach(letter -> next.put(letter, random.nextInt(4) < spread ? random.nextInt(size + 1) : usual));
            next.values().removeIf(target -> target == size);
            states.add(new Guess.State(random.nextInt(3) == 0, next));
        }
        return new Sample(new Guess.StateTable(tracks.size(), states), tracks);
    }

    private Automaton automatonOf(Sample sample) {
        return new Atoms(numeration, MOST_STATES).table(sample.table, sample.tracks);
    }

    /** The complete automaton on these tracks, which include the sample's. */
    private CompactDFA<List<Integer>> dfaOf(Sample sample, List<Variable> tracks) {
        CompactDFA<List<Integer>> dfa = new CompactDFA<>(letters(tracks.size()));
        List<Guess.State> states = Stream.concat(
                        sample.table.states().stream(), Stream.of(new Guess.State(false, Map.of())))
                .toList();
        states.forEach(state -> dfa.addState(state.accepts()));
        dfa.setInitialState(0);
        for (int state = 0; state < states.size(); state++) {
            for (List<Integer> letter : dfa.getInputAlphabet()) {
                int target =
                        states.get(state).next().getOrDefault(part(letter, tracks, sample.tracks), states.size() - 1);
                dfa.setTransition(state, dfa.getInputAlphabet().getSymbolIndex(letter), target);
            }
        }
        return dfa;
    }

    private static List<Integer> part(List<Integer> letter, List<Variable> tracks, List<Variable> some) {
        return some.stream().map(track -> letter.get(tracks.indexOf(track))).toList();
    }

    private Alphabet<List<Integer>> letters(int tracks) {
        int base = numeration.largestDigit() + 1;
        return Alphabets.fromCollection(IntStream.range(0, (int) Math.pow(base, tracks))
                .mapToObj(code -> IntStream.iterate(code, rest -> rest / base)
                        .limit(tracks)
                        .mapToObj(rest -> rest % base)
                        .toList())
                .toList());
    }
}
