package org.greedy.dsl.ide.explorer;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ide.play.Player;

/**
 * How the game against Greedy stands. Nothing in it computes.
 *
 * @param message whose move it is, what the hint says, or who has won
 * @param complaint why the last thing that the user did had no effect; empty if it had one
 * @param notice what is provisional, or that the rule has changed; empty if neither
 * @param history the start, and then each move
 */
public record Turn(
        State state,
        String message,
        String complaint,
        String notice,
        List<Made> history,
        boolean canUndo,
        Offer offer,
        Marks marks) {
    /** What the game is waiting for. */
    public enum State {
        /** For a position to start from. */
        UNSTARTED,
        THINKING,
        YOURS,
        /** A limit was reached, the rule failed, or the user said stop. */
        STOPPED,
        WON,
        LOST
    }

    /** A move that has been made. The start has no player and no instruction. */
    public record Made(Optional<Player> player, String instruction, String result) {}

    /** A legal move, with the cell that stands for it if the grid has one. It wins if the hint says so. */
    public record Choice(String instruction, String result, Optional<Spot> spot, boolean wins) {}

    /**
     * The user's legal moves, those that the hint shows first.
     *
     * @param spots their cells, as bits in rows of {@link Spot#SIDE}
     * @param winning the cells of those that the hint shows
     */
    public record Offer(List<Choice> choices, BitSet spots, List<Spot> winning) {
        static final Offer NONE = new Offer(List.of(), new BitSet(), List.of());
    }

    /**
     * Where the game is on the grid.
     *
     * @param here a cell for each part of the position
     * @param left the cell that the last move left
     * @param address where the view shows the position best
     */
    public record Marks(List<Spot> here, List<Spot> left, Optional<Address> address) {
        static final Marks NONE = new Marks(List.of(), List.of(), Optional.empty());
    }
}
