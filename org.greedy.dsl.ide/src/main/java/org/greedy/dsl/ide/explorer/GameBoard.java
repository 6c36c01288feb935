package org.greedy.dsl.ide.explorer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.algebras.Cell;
import org.greedy.runtime.internal.algebras.Table;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Reading;
import org.greedy.runtime.internal.games.Heaps;
import org.greedy.runtime.internal.games.NimTables;
import org.greedy.runtime.internal.games.Options;

/** A game: its nim values, or its P-positions and moves. One heap runs along the rows; of many, the first two vary. */
final class GameBoard extends Board {
    private static final int WIDTH_FOR_ONE_HEAP = 10;

    private final Game game;
    private final List<Int> others;
    private final Table table;
    private final Shape shape;

    /** The further heaps are empty unless given. */
    GameBoard(String title, Game game, List<Int> given, boolean isScatter) {
        this.game = game;
        others = Stream.concat(given.stream(), Stream.generate(() -> Int.ZERO))
                .limit(Math.max(0, game.heaps() - 2))
                .toList();
        boolean isSingle = game.heaps() == 1;
        table = isSingle ? NimTables.wrapped(game, WIDTH_FOR_ONE_HEAP) : NimTables.slice(game, others);
        shape = new Shape(
                title,
                Spot.SIDE,
                isSingle ? WIDTH_FOR_ONE_HEAP : Spot.SIDE,
                isSingle ? WIDTH_FOR_ONE_HEAP : 1,
                game.heaps(),
                false,
                isScatter);
    }

    @Override
    Shape shape() {
        return shape;
    }

    @Override
    Table table() {
        return table;
    }

    @Override
    List<Spot> seeds() {
        return List.of();
    }

    @Override
    Optional<Spot> place(Reading reading) {
        return reading.subject() == game ? place(reading.indices()) : Optional.empty();
    }

    private Optional<Spot> place(List<Int> heaps) {
        if (heaps.size() == 1) {
            return Spot.of(
                    new Cell(heaps.get(0).div(WIDTH_FOR_ONE_HEAP), heaps.get(0).mod(WIDTH_FOR_ONE_HEAP)));
        }
        return Spot.of(new Cell(heaps.get(0), heaps.get(1)))
                .filter(any -> heaps.subList(2, heaps.size()).equals(others));
    }

    List<Int> heapsAt(Spot spot) {
        return game.heaps() == 1
                ? List.of(Int.of(spot.row() * WIDTH_FOR_ONE_HEAP + spot.column()))
                : Stream.concat(Stream.of(Int.of(spot.row()), Int.of(spot.column())), others.stream())
                        .toList();
    }

    @Override
    Cells read(int rows, int columns) {
        if (!shape.isScatter()) {
            // The far corner first, so that the positions below it are computed once.
            table.exact(rows - 1, columns - 1);
            return super.read(rows, columns);
        }
        Window box = new Window(heapsAt(new Spot(rows - 1, columns - 1)).stream()
                .map(heap -> heap.plus(1))
                .toList());
        int[][] marks = new int[rows][columns];
        mark(game.pPositions().within(box), Cells.P_POSITION, marks);
        mark(game.moves().within(box), Cells.MOVE, marks);
        return new Cells(marks, "");
    }

    private void mark(SetValue vectors, int bit, int[][] marks) {
        for (Value vector : vectors) {
            Meter.current().tick();
            place(Heaps.sizes(vector)).ifPresent(spot -> marks[spot.row()][spot.column()] |= bit);
        }
    }

    @Override
    Explanation explain(Spot spot) {
        List<Int> heaps = heapsAt(spot);
        Int value = table.exact(spot.row(), spot.column());
        List<Options.Option> options = Options.of(game, heaps);
        Map<Int, Explanation.Step> steps = new TreeMap<>();
        for (Options.Option option : options) {
            if (option.nimValue().compareTo(value) < 0) {
                steps.computeIfAbsent(
                        option.nimValue(),
                        smaller -> new Explanation.Step(
                                (int) smaller.toLong(),
                                "the move " + Heaps.text(Heaps.sizes(option.move())) + ", to "
                                        + Heaps.text(option.heaps()),
                                place(option.heaps())));
            }
        }
        String summary = Heaps.text(heaps)
                + (value.signum() == 0
                        ? " is a P-position: no move leads to the nim value 0."
                        : " has the nim value " + value + ", the least that no move leads to.");
        return new Explanation(
                spot,
                summary,
                List.copyOf(steps.values()),
                options.stream()
                        .flatMap(option -> place(option.heaps()).stream())
                        .toList());
    }
}
