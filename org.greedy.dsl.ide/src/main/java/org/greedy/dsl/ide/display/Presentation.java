package org.greedy.dsl.ide.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ide.results.Outcome;
import org.greedy.runtime.Window;

/**
 * The whole answer to one statement.
 *
 * @param title the statement's label, or else its start
 * @param window the one that was used, if another might show more
 * @param hasNext whether it is worth asking for the {@linkplain Inquiry#next next counterexample}
 * @param canGoOn whether a limit was reached, which {@link Inquiry#unlimited} lifts
 */
public record Presentation(
        String title, List<Block> blocks, Optional<Window> window, boolean hasNext, boolean canGoOn) {
    public Presentation {
        blocks = List.copyOf(blocks);
    }

    /** The same, with other blocks, such as one picture that is to be exported. */
    public Presentation with(List<Block> others) {
        return new Presentation(title, others, window, hasNext, canGoOn);
    }

    /** What is known without computing. */
    static Presentation of(String title, Outcome outcome) {
        List<Block> blocks = new ArrayList<>(List.of(new Block.Verdict(outcome.state(), outcome.text())));
        if (!outcome.lemmas().isEmpty()) {
            blocks.add(new Block.Prose(outcome.lemmas()));
        }
        return new Presentation(title, blocks, Optional.empty(), false, outcome.canRunFully());
    }
}
