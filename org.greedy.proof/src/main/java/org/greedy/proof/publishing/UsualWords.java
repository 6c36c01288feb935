package org.greedy.proof.publishing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.greedy.proof.Proof;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Numeration;
import org.greedy.runtime.internal.budget.Meter;

/**
 * Makes an automaton read numbers as the literature writes them: at any length, and without a last digit that is always
 * 0. Such a reader does not know the place of a digit, so it follows one run for each place in the period.
 */
final class UsualWords {
    /**
     * One run of the given automaton.
     *
     * @param place that of the next digit, up to the period
     * @param full the tracks whose last digit was the greatest, so that a 0 must follow
     */
    private record Run(int state, int place, Set<Integer> full) {}

    private final List<Guess.State> given;
    private final Numeration numeration;
    private final List<Integer> zero;

    UsualWords(Proof.Exhibit automaton) {
        given = automaton.table().states();
        numeration = automaton.numeration();
        zero = Collections.nCopies(automaton.table().tracks(), 0);
    }

    /** They accept no word that breaks the rules of the numeration. */
    List<Guess.State> states() {
        Set<Run> padded = new HashSet<>();
        Optional<Run> run = Optional.of(new Run(0, numeration.period() - 1, Set.of()));
        for (int zeros = 0; zeros < numeration.period(); zeros++) {
            run.ifPresent(padded::add);
            run = run.flatMap(before -> step(before, zero));
        }
        List<Set<Run>> found = new ArrayList<>(List.of(padded));
        Map<Set<Run>, Integer> numbers = new HashMap<>(Map.of(padded, 0));
        List<Guess.State> states = new ArrayList<>();
        while (states.size() < found.size()) {
            Set<Run> runs = found.get(states.size());
            Map<List<Integer>, Integer> next = new HashMap<>();
            for (List<Integer> letter : lettersOf(runs)) {
                Meter.current().tick(runs.size());
                Set<Run> after = new HashSet<>();
                runs.forEach(before -> step(before, letter).ifPresent(after::add));
                if (numbers.putIfAbsent(after, found.size()) == null) {
                    found.add(after);
                }
                next.put(letter, numbers.get(after));
            }
            states.add(new Guess.State(runs.stream().anyMatch(this::accepts), next));
        }
        return states;
    }

    private Set<List<Integer>> lettersOf(Set<Run> runs) {
        Set<List<Integer>> letters = new TreeSet<>(Wording.LETTER_ORDER);
        runs.forEach(run -> letters.addAll(given.get(run.state).next().keySet()));
        return letters;
    }

    private Optional<Run> step(Run run, List<Integer> letter) {
        int greatest = numeration.quotient(run.place);
        Integer target = given.get(run.state).next().get(letter);
        if (target == null
                || letter.stream().anyMatch(digit -> digit > Math.min(greatest, numeration.largestDigit()))
                || run.full.stream().anyMatch(track -> letter.get(track) != 0)) {
            return Optional.empty();
        }
        List<Integer> full = IntStream.range(0, letter.size())
                .filter(track -> letter.get(track) == greatest)
                .boxed()
                .toList();
        return Optional.of(new Run(target, Math.floorMod(run.place - 1, numeration.period()), Set.copyOf(full)));
    }

    private boolean accepts(Run run) {
        return (numeration.quotient(0) == 1 ? step(run, zero) : Optional.of(run))
                .filter(end -> end.place == numeration.period() - 1 && end.full.isEmpty())
                .filter(end -> given.get(end.state).accepts())
                .isPresent();
    }
}
