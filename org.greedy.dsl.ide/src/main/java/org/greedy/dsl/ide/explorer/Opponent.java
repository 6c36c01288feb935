package org.greedy.dsl.ide.explorer;

import java.util.function.Consumer;
import org.greedy.dsl.ide.play.Player;

/** What the user can do in a game against Greedy. Each call returns at once, and a later scene has the {@link Turn}. */
public final class Opponent {
    private final Consumer<Consumer<Playing>> orders;

    Opponent(Consumer<Consumer<Playing>> orders) {
        this.orders = orders;
    }

    /** Gives up any game, and waits for a position to start from. */
    public void open() {
        orders.accept(Playing::open);
    }

    public void close() {
        orders.accept(Playing::close);
    }

    /** A game that is under way starts again. */
    public void setFirst(Player player) {
        orders.accept(playing -> playing.setFirst(player));
    }

    /** From a position as the user typed it, or a sum of several. */
    public void start(String position) {
        orders.accept(playing -> playing.start(position));
    }

    /** Moves to a cell, or starts from it if no game is under way. */
    public void pick(Spot spot) {
        orders.accept(playing -> playing.pick(spot));
    }

    public void choose(Turn.Choice choice) {
        orders.accept(playing -> playing.choose(choice));
    }

    public void undo() {
        orders.accept(Playing::undo);
    }

    public void hint() {
        orders.accept(Playing::hint);
    }
}
