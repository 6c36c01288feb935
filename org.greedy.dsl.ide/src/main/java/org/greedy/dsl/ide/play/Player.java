package org.greedy.dsl.ide.play;

/** Who is to move, or has won. */
public enum Player {
    YOU,
    GREEDY;

    public Player other() {
        return this == YOU ? GREEDY : YOU;
    }

    @Override
    public String toString() {
        return this == YOU ? "You" : "Greedy";
    }
}
