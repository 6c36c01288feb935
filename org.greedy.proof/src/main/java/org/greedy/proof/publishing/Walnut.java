package org.greedy.proof.publishing;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;

/** Writes an automaton as a file for the "Automata Library" of the theorem prover Walnut. */
public final class Walnut {
    private Walnut() {}

    public static String text(Proof.Exhibit automaton) {
        String numeration = "msd_" + nameOf(automaton.numeration());
        StringBuilder text = new StringBuilder(
                String.join(" ", Collections.nCopies(automaton.table().tracks(), numeration)) + "\n");
        List<Guess.State> states = Quotient.of(new UsualWords(automaton).states());
        for (int number = 0; number < states.size(); number++) {
            text.append("\n" + number + (states.get(number).accepts() ? " 1\n" : " 0\n"));
            Wording.inOrder(states.get(number))
                    .forEach((letter, target) -> text.append(joined(letter.stream(), " ") + " -> " + target + "\n"));
        }
        return text.toString();
    }

    /**
     * The command that teaches Walnut a numeration, unless it knows that one. The continued fraction [0; 1, a, ...] has
     * the weights of [0; a + 1, ...], but for a first one whose digit is always 0.
     */
    public static Optional<String> definition(Numeration numeration) {
        if (!nameOf(numeration).startsWith("ost")) {
            return Optional.empty();
        }
        boolean startsWithOne = numeration.quotient(0) == 1;
        Stream<Integer> period =
                IntStream.range(0, numeration.period()).mapToObj(i -> numeration.quotient(startsWithOne ? i + 2 : i));
        return Optional.of("ost " + nameOf(numeration) + " [0"
                + (startsWithOne ? " " + (numeration.quotient(1) + 1) : "") + "] [" + joined(period, " ") + "];");
    }

    private static String nameOf(Numeration numeration) {
        if (!(numeration instanceof Numeration.Ostrowski ostrowski)) {
            return Integer.toString(numeration.quotient(0));
        }
        String quotients = joined(ostrowski.quotients().stream(), "x");
        return switch (quotients) {
            case "1" -> "fib";
            case "2" -> "pell";
            default -> "ost" + quotients;
        };
    }

    private static String joined(Stream<Integer> numbers, String separator) {
        return numbers.map(Object::toString).collect(Collectors.joining(separator));
    }
}
