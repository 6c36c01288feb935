package org.greedy.proof.checker;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.Variable;

/**
 * An automaton given by arithmetic: a state is two numbers, and of a letter it sees only a weighted sum of the digits.
 *
 * @param weights one for each track; no sum may overflow
 */
record Machine(int[] weights, Step step, Predicate<State> accepts) {
    /** A machine starts at (0, 0). */
    record State(long a, long b) {}

    /** Gives null to reject. The place of the letter is known up to the period. */
    interface Step {
        State next(State state, int place, int sum);
    }

    /**
     * Also rejects a digit that is too large for its place, and a length that is no multiple of the period. Each state
     * costs as much as there are partial sums.
     */
    Automaton automaton(Numeration numeration, List<Variable> tracks) {
        int period = numeration.period();
        int bits = Diagrams.bitsFor(numeration.largestDigit());
        List<Sums> letters = IntStream.range(0, period)
                .mapToObj(place ->
                        new Sums(weights, bits, Math.min(numeration.quotient(place), numeration.largestDigit())))
                .toList();
        Diagrams diagrams = new Diagrams();
        Triples states = new Triples();
        // The third part is the place of the last letter, which the dead state does not have.
        states.number(0, 0, -1);
        return Automaton.explore(
                tracks,
                diagrams,
                states.number(0, 0, 0),
                states::size,
                number -> {
                    int place = Math.floorMod(states.part(number, 2) - 1, period);
                    Sums sums = letters.get(place);
                    int[] targets = new int[sums.values.size()];
                    for (int i = 1; i < targets.length; i++) {
                        State next = step.next(stateOf(states, number), place, sums.values.part(i, 0));
                        targets[i] = next == null ? 0 : states.number(narrow(next.a), narrow(next.b), place);
                    }
                    return diagrams.copy(sums.diagrams, targets).applyAsInt(sums.root);
                },
                number -> states.part(number, 2) == 0 && accepts.test(stateOf(states, number)));
    }

    private static State stateOf(Triples states, int number) {
        return new State(states.part(number, 0), states.part(number, 1));
    }

    private static int narrow(long number) {
        Limits.require(Math.abs(number), Integer.MAX_VALUE, "as a carry");
        return (int) number;
    }

    /** The diagram from a letter to the number of its sum, or to 0 if a digit is too large. */
    private static final class Sums {
        private final Diagrams diagrams = new Diagrams();
        private final Triples values = new Triples();
        private final Triples known = new Triples();
        private final int[] weights;
        private final int bits;
        private final int largest;
        private final int root;

        Sums(int[] weights, int bits, int largest) {
            this.weights = weights;
            this.bits = bits;
            this.largest = largest;
            values.number(0, -1, 0);
            root = from(0, 0);
        }

        private int from(int track, int sum) {
            if (track == weights.length) {
                return ~values.number(sum, 0, 0);
            }
            int entry = known.number(track, sum, 0);
            if (known.value(entry) == Triples.UNSET) {
                known.setValue(entry, digit(track, sum, 0, 0));
            }
            return known.value(entry);
        }

        /** Goes on after so many bits of the track's digit, which have the value {@code high}. */
        private int digit(int track, int sum, int read, int high) {
            if (read == bits) {
                return high > largest ? Diagrams.DEAD : from(track + 1, sum + weights[track] * high);
            }
            return diagrams.node(
                    Diagrams.BITS * track + read,
                    digit(track, sum, read + 1, 2 * high),
                    digit(track, sum, read + 1, 2 * high + 1));
        }
    }
}
