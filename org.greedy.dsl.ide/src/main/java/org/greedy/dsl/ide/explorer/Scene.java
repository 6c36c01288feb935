package org.greedy.dsl.ide.explorer;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * All that the table view draws. Nothing in it computes.
 *
 * @param dots in a scatter its points, else the cells of the highlighted value; as bits in rows of {@link Spot#SIDE}
 * @param note what went wrong or was left undone, if anything
 * @param turn the game against Greedy, while the user plays
 */
public record Scene(
        Shape shape,
        Cells cells,
        List<Spot> seeds,
        BitSet dots,
        List<Spot> counterexample,
        Overlay overlay,
        Optional<Explanation> explanation,
        List<Property> properties,
        State state,
        String note,
        Optional<Differences> differences,
        Optional<Turn> turn) {
    public static final Scene EMPTY = blank(State.DONE, "");

    /** How far the work has come. */
    public enum State {
        WORKING,
        DONE,
        /** A limit was reached, or the user said stop. */
        STOPPED,
        /** The request has an error, and what is shown belongs to an earlier one. */
        STALE
    }

    static Scene blank(State state, String note) {
        return new Scene(
                Shape.NONE,
                Cells.NONE,
                List.of(),
                new BitSet(),
                List.of(),
                Overlay.NONE,
                Optional.empty(),
                List.of(),
                state,
                note,
                Optional.empty(),
                Optional.empty());
    }

    /** The marks of a game take the place of a check's. */
    Scene with(Turn played) {
        return new Scene(
                shape,
                cells,
                seeds,
                dots,
                List.of(),
                overlay,
                Optional.empty(),
                properties,
                state == State.DONE && played.state() == Turn.State.STOPPED ? State.STOPPED : state,
                note,
                Optional.empty(),
                Optional.of(played));
    }
}
