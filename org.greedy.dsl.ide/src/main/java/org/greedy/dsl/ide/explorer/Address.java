package org.greedy.dsl.ide.explorer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.greedy.dsl.ide.play.Coordinates;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.games.moves.Heaps;
import org.greedy.runtime.internal.tables.Cell;
import org.greedy.runtime.internal.values.Texts;

/**
 * Where the view has to go to show a cell.
 *
 * @param otherHeaps the sizes of a game's heaps after the first two; empty if it has none, or they are to stay
 */
public record Address(Spot spot, List<Int> otherHeaps) {
    /** Of a game's position; empty if that lies past the end of the grid. */
    static Optional<Address> of(List<Int> heaps) {
        Cell cell = heaps.size() == 1
                ? new Cell(
                        heaps.get(0).div(GameBoard.WIDTH_FOR_ONE_HEAP),
                        heaps.get(0).mod(GameBoard.WIDTH_FOR_ONE_HEAP))
                : new Cell(heaps.get(0), heaps.get(1));
        return Spot.of(cell)
                .map(spot -> new Address(spot, heaps.stream().skip(2).toList()));
    }

    /** Reads a row and a column, or the heaps of a position. */
    public static Address read(String text, Shape shape) throws Coordinates.Mistake {
        List<Int> numbers = Coordinates.numbers(text);
        int wanted = shape.isGame() ? shape.heaps() : 2;
        if (numbers.size() != wanted && numbers.size() != Math.min(2, wanted)) {
            throw new Coordinates.Mistake(
                    shape.isGame()
                            ? shape.title() + " has " + Texts.count(wanted, "heap") + ". Give a position such as "
                                    + Coordinates.sample(wanted, 3) + "."
                            : "Give a row and a column, such as (3, 4).");
        }
        Optional<Address> address = of(numbers).filter(found -> shape.contains(found.spot));
        if (address.isPresent()) {
            return address.get();
        }
        if (shape.isFinite() && shape.rows() < Spot.SIDE) {
            throw new Coordinates.Mistake(shape.title() + " has no cell " + Heaps.text(numbers)
                    + ": its rows and columns go from 0 to " + (shape.rows() - 1) + ".");
        }
        throw new Coordinates.Mistake("The grid ends at " + (shape.rows() * shape.rowStride() - 1)
                + ". For a cell further out, write: show " + shape.title()
                + Stream.concat(numbers.stream().map(Int::toString), Stream.generate(() -> "0"))
                        .limit(wanted)
                        .collect(Collectors.joining(", ", "[", "]")));
    }
}
