package org.greedy.dsl.ide.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.greedy.dsl.ide.play.Rules.Ending;
import org.greedy.dsl.ide.play.Rules.Move;

/**
 * One game between the user and Greedy. What the user does takes no time. Only {@link #advance} computes, and it
 * changes nothing until it has its answer, so it may be cancelled and called again.
 *
 * @param <P> the positions
 */
public final class Match<P> {
    private final Rules<P> rules;
    private final P start;
    private final Player first;
    private final List<Move<P>> history = new ArrayList<>();
    private Optional<List<Move<P>>> legal = Optional.empty();
    private Optional<List<Move<P>>> hint = Optional.empty();
    private Optional<Ending> ending = Optional.empty();
    private boolean wantsHint;

    public Match(Rules<P> rules, P start, Player first) {
        this.rules = rules;
        this.start = start;
        this.first = first;
    }

    public List<Move<P>> history() {
        return List.copyOf(history);
    }

    /** Who makes the move that follows so many others. */
    public Player playerAfter(int moves) {
        return moves % 2 == 0 ? first : first.other();
    }

    public P positionAfter(int moves) {
        return moves == 0 ? start : history.get(moves - 1).result();
    }

    public Player toMove() {
        return playerAfter(history.size());
    }

    public P position() {
        return positionAfter(history.size());
    }

    /** The user's legal moves; none unless the match is waiting for one of them. */
    public List<Move<P>> choices() {
        return legal.filter(any -> toMove() == Player.YOU).orElse(List.of());
    }

    /** The user's winning moves, once they have been asked for and found. */
    public Optional<List<Move<P>>> hint() {
        return hint;
    }

    public Optional<Ending> ending() {
        return ending;
    }

    /** Whether there is something to compute. */
    public boolean isBusy() {
        return ending.isEmpty() && (choices().isEmpty() || wantsHint && hint.isEmpty());
    }

    /** Does the next thing that the match is busy with. Where Greedy cannot win, it makes the game last. */
    public void advance() {
        if (legal.isEmpty()) {
            List<Move<P>> moves = rules.moves(position());
            ending = moves.isEmpty() ? Optional.of(rules.ending(position(), toMove())) : Optional.empty();
            legal = Optional.of(moves);
        } else if (toMove() == Player.YOU) {
            hint = Optional.of(rules.winningMoves(position()));
        } else {
            List<Move<P>> winning = rules.winningMoves(position());
            make(winning.isEmpty() ? legal.get().get(0) : winning.get(winning.size() - 1));
        }
    }

    /** Makes one of the {@link #choices}. */
    public void play(Move<P> move) {
        if (!choices().contains(move)) {
            throw new IllegalArgumentException("no legal move leads to " + move.result());
        }
        make(move);
    }

    public void askForHint() {
        wantsHint = toMove() == Player.YOU;
    }

    public boolean canUndo() {
        return history.size() > (first == Player.YOU ? 0 : 1);
    }

    /** Takes back the user's last move, with Greedy's answer to it. */
    public void undo() {
        if (canUndo()) {
            history.subList(history.size() - (toMove() == Player.YOU ? 2 : 1), history.size())
                    .clear();
            forget();
        }
    }

    private void make(Move<P> move) {
        history.add(move);
        forget();
    }

    private void forget() {
        legal = Optional.empty();
        hint = Optional.empty();
        ending = Optional.empty();
        wantsHint = false;
    }
}
