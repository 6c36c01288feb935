package org.greedy.proof.logic;

import java.util.Set;

/** The rule of a sequence as finite data, so that finitely many terms can prove a period. */
public sealed interface Recurrence {
    /**
     * The nim values of an octal game under normal play. Each set has the numbers of tokens that a move may take.
     *
     * @param leavingNone if they are the whole heap
     * @param leavingOne if it leaves one heap that is not empty
     * @param leavingTwo if it leaves two such heaps; only this set may have 0
     */
    record Octal(Set<Integer> leavingNone, Set<Integer> leavingOne, Set<Integer> leavingTwo) implements Recurrence {}

    /**
     * The last of the rows 0 to {@code row} of a mex table. A subtraction game is such a row 0. A cell without a seed has
     * the least value that is not forbidden, and that no cell has which it sees.
     *
     * @param seesWholeRow whether a cell sees all earlier cells of its row
     * @param steps the cell (x, y) sees (x - dx, y - dy) for each of these, where that has no negative coordinate; neither
     *     dx nor dy is negative, and one is positive
     * @param forbiddenAt values that are forbidden in one cell
     * @param forbidden values that are forbidden in every cell
     */
    record Strip(
            int row,
            boolean seesWholeRow,
            Set<Step> steps,
            Set<Entry> seeds,
            Set<Entry> forbiddenAt,
            Set<Integer> forbidden)
            implements Recurrence {}

    /** How far up and to the left a cell sees. */
    record Step(int dx, int dy) {}

    /** A value at row x, column y. */
    record Entry(int x, int y, int value) {}
}
