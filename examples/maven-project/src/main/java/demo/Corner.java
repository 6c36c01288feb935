package demo;

import org.greedy.runtime.Algebra;

/** Prints the start of a row, from the class that the build makes of queens.greedy. */
public final class Corner {
    private Corner() {}

    public static void main(String[] arguments) {
        Algebra board = Queens.Board();
        for (int y = 0; y < 10; y++) {
            System.out.print(board.at(0, y) + (y < 9 ? " " : "\n"));
        }
    }
}
