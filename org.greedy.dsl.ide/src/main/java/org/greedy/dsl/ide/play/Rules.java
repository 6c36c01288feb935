package org.greedy.dsl.ide.play;

import java.util.List;

/**
 * All that a match needs to know of an impartial game in which every play ends. The methods compute, and so need a run.
 *
 * @param <P> its positions, whose {@code toString} tells them apart as a user would write them
 */
public interface Rules<P> {
    /** What to do, as in "take 2 from 8", and where that leads. */
    record Move<P>(String instruction, P result) {}

    /** Who has won, and a sentence that says so and why. */
    record Ending(Player winner, String words) {}

    /** A move that changes little comes before one that changes much. */
    List<Move<P>> moves(P position);

    /** The moves after which the other player loses against best play, in the same order. */
    List<Move<P>> winningMoves(P position);

    /** What it means for a player to have no move. */
    Ending ending(P position, Player stuck);
}
