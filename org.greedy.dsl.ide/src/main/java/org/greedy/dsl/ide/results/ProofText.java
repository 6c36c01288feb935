package org.greedy.dsl.ide.results;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.proof.Proof;
import org.greedy.proof.publishing.Wording;
import org.greedy.runtime.Result;

/** The words in which an editor tells of a proof. */
final class ProofText {
    /** A hover does not scroll. */
    private static final int MOST_LEMMAS = 12;

    private ProofText() {}

    static String verdictOf(Proof proof, Result result) {
        return Wording.proved(proof)
                + result.witness().map(found -> ", with " + found.text()).orElse("");
    }

    /** The last lemma is the claim, so a long proof loses its first ones. */
    static String lemmasOf(Proof proof) {
        int omitted = Math.max(0, proof.lemmas().size() - MOST_LEMMAS);
        return IntStream.range(omitted, proof.lemmas().size())
                .mapToObj(i -> (i + 1) + ". " + textOf(proof.lemmas().get(i)))
                .collect(Collectors.joining("\n\n", omitted == 0 ? "" : "…\n\n", ""));
    }

    private static String textOf(Proof.Lemma lemma) {
        return lemma.statement() + "."
                + lemma.automaton().map(ProofText::textOf).orElse("")
                + (lemma.checks().isEmpty() ? "" : " Checked: " + String.join("; ", lemma.checks()) + ".")
                + lemma.source().map(source -> " Source: " + source + ".").orElse("");
    }

    private static String textOf(Proof.Exhibit automaton) {
        int states = automaton.table().states().size();
        return " Automaton: " + states + (states == 1 ? " state" : " states") + ", in " + automaton.numeration() + ".";
    }
}
