package org.greedy.proof.automata;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.greedy.proof.logic.QuadraticField;

/** The numerations that the tests of automata go through. */
final class Numerations {
    static final String ALL = "org.greedy.proof.automata.Numerations#all";

    private Numerations() {}

    static Stream<Numeration> all() {
        return Stream.concat(
                Stream.of(2, 3, 10).map(Numeration.Base::new),
                Stream.of(5, 2, 3, 7, 13).map(radicand -> new QuadraticField(radicand).numeration()));
    }

    /** Runs a table on the words of some numbers, after so many more periods of zeros than they need. */
    static boolean accepts(Guess.StateTable table, Numeration numeration, List<BigInteger> numbers, int padding) {
        List<int[]> words = numbers.stream().map(numeration::digits).toList();
        int length = words.stream().mapToInt(word -> word.length).max().orElse(0) + padding * numeration.period();
        Integer state = 0;
        for (int left = length; left > 0 && state != null; left--) {
            int place = left;
            state = table.states()
                    .get(state)
                    .next()
                    .get(words.stream()
                            .map(word -> place > word.length ? 0 : word[word.length - place])
                            .toList());
        }
        return state != null && table.states().get(state).accepts();
    }
}
