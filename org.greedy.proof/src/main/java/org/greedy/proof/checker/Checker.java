package org.greedy.proof.checker;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.greedy.proof.certificates.Certificate;
import org.greedy.proof.certificates.Guess;
import org.greedy.proof.logic.Formula;
import org.greedy.proof.logic.Numeration;

/** Confirms a proof. The sentences come from the source and are trusted to say what is meant; the certificate is not. */
public final class Checker {
    /** An unknown in one numeration. */
    private record Key(String unknown, Numeration numeration) {
        @Override
        public String toString() {
            return unknown + " in " + numeration;
        }
    }

    private final Map<Key, Guess> guesses = new HashMap<>();
    private final Set<Key> unused = new LinkedHashSet<>();
    private final Map<Numeration, Decider> deciders = new HashMap<>();

    private Checker() {}

    /** Empty if the certificate proves every sentence; else the first objection, in plain words. May end in LimitReached. */
    public static Optional<String> objection(List<Formula> sentences, Certificate certificate) {
        try {
            new Checker().check(sentences, certificate.numerations(), certificate.solutions());
            return Optional.empty();
        } catch (Objection objection) {
            return Optional.of(objection.getMessage());
        }
    }

    private void check(List<Formula> sentences, List<Numeration> numerations, List<Certificate.Solution> solutions) {
        Objection.unless(
                numerations != null && numerations.size() == sentences.size(),
                "the certificate has not one numeration for each sentence");
        Objection.unless(solutions != null, "the certificate has no list of solutions");
        for (Certificate.Solution solution : solutions) {
            Objection.unless(solution != null && solution.guess() != null, "a solution has no guess");
            Key key = new Key(solution.unknown(), solution.numeration());
            Objection.unless(guesses.put(key, solution.guess()) == null, "there are two solutions for " + key);
            unused.add(key);
        }
        for (int i = 0; i < sentences.size(); i++) {
            String sentence = "sentence " + (i + 1);
            Objection.unless(sentences.get(i).variables().isEmpty(), sentence + " has free variables");
            Objection.unless(numerations.get(i) != null, sentence + " has no numeration");
            Decider decider = deciders.computeIfAbsent(
                    numerations.get(i), numeration -> new Decider(numeration, name -> use(new Key(name, numeration))));
            Objection.unless(decider.isSatisfiable(sentences.get(i)), sentence + " is false");
        }
        if (!unused.isEmpty()) {
            throw new Objection(
                    "nothing uses the solution for " + unused.iterator().next());
        }
    }

    private Guess use(Key key) {
        Objection.unless(guesses.containsKey(key), "there is no solution for " + key);
        unused.remove(key);
        return guesses.get(key);
    }
}
