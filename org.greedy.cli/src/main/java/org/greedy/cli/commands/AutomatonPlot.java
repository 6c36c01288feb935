package org.greedy.cli.commands;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.cli.io.Console;
import org.greedy.cli.io.Refusal;
import org.greedy.proof.Proof;
import org.greedy.proof.publishing.Diagrams;
import org.greedy.proof.publishing.Walnut;
import org.greedy.proof.publishing.Wording;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.internal.plots.PictureFormat;
import org.greedy.runtime.internal.values.Texts;

/**
 * What {@code greedy plot} makes of a proof: one of its automata.
 *
 * @param wanted the automaton's name or number
 * @param picture absent for Walnut's format
 */
record AutomatonPlot(
        Console console, Optional<String> wanted, Optional<PictureFormat> picture, Optional<String> title) {
    byte[] render(Proof proof) {
        Proof.Exhibit automaton = choose(proof);
        if (picture.isEmpty()) {
            Walnut.definition(automaton.numeration())
                    .ifPresent(command -> console.note("first define the numeration in Walnut: " + command));
            return Walnut.text(automaton).getBytes(StandardCharsets.UTF_8);
        }
        try {
            return picture.get().render(Diagrams.of(automaton, title.orElse(automaton.name())));
        } catch (EvaluationError error) {
            throw new Refusal(error.code(), error.getMessage());
        }
    }

    private Proof.Exhibit choose(Proof proof) {
        List<Proof.Exhibit> automata = proof.automata();
        if (automata.isEmpty()) {
            throw new Refusal(
                    "does-not-fit", "the claim is " + Wording.proved(proof) + ", and its proof has no automaton");
        }
        String list = IntStream.range(0, automata.size())
                .mapToObj(i -> (i + 1) + " is " + automata.get(i).name() + " with "
                        + Texts.count(automata.get(i).table().states().size(), "state"))
                .collect(Collectors.joining("; "));
        if (wanted.isEmpty() && automata.size() > 1) {
            console.note("this is automaton 1, and --automaton chooses another: " + list);
        }
        String word = wanted.orElse("1").replace(" ", "");
        return IntStream.range(0, automata.size())
                .filter(i -> word.equals(Integer.toString(i + 1))
                        || word.equals(automata.get(i).name().replace(" ", "")))
                .mapToObj(automata::get)
                .findFirst()
                .orElseThrow(() -> new Refusal("usage", "the proof has no automaton '" + wanted.get() + "': " + list));
    }
}
