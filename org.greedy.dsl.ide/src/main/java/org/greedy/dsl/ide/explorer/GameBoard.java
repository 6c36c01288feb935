package org.greedy.dsl.ide.explorer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.greedy.runtime.Game;
import org.greedy.runtime.Int;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Reading;
import org.greedy.runtime.internal.games.HeapGame;
import org.greedy.runtime.internal.games.NimTables;
import org.greedy.runtime.internal.games.Play;
import org.greedy.runtime.internal.games.Position;
import org.greedy.runtime.internal.games.moves.Heaps;
import org.greedy.runtime.internal.plots.Figure;
import org.greedy.runtime.internal.tables.Table;
import org.greedy.runtime.internal.values.Tuple;

/** A game: its nim values, or its P-positions and moves. One heap runs along the rows; of many, the first two vary. */
final class GameBoard extends Board {
    static final int WIDTH_FOR_ONE_HEAP = 10;

    private final HeapGame game;
    private final List<Int> others;
    private final Table table;
    private final Shape shape;

    /** The further heaps are empty unless given. */
    GameBoard(String title, Game game, List<Int> given, boolean isScatter) {
        this.game = HeapGame.of(game);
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
                isScatter,
                isScatter && this.game.isPlainlyInvariant());
    }

    @Override
    Shape shape() {
        return shape;
    }

    @Override
    Table table() {
        return table;
    }

    /** Outside normal play, the positions of a game that splits are as many as the partitions of its heaps. */
    @Override
    int firstSide() {
        return game.splits() && !game.isNormalPlay() ? 1 : super.firstSide();
    }

    @Override
    Optional<HeapGame> periodic() {
        return Optional.of(game).filter(HeapGame::seeksPeriod);
    }

    @Override
    String name() {
        return shape.title() + (others.isEmpty() ? "" : ", other heaps " + Heaps.text(others));
    }

    @Override
    Figure figure(int rows, int columns) {
        if (!shape.isScatter()) {
            return game.heaps() == 1
                    ? Figure.of(name(), game, Optional.of(Int.of(rows * columns)))
                    : super.figure(rows, columns);
        }
        Cells cells = read(rows, columns);
        Figure lost = Figure.of("P-positions of " + name(), pointsOf(cells, Cells.P_POSITION), Optional.empty());
        return shape.marksMoves()
                ? lost.and(Figure.of("moves of " + name(), pointsOf(cells, Cells.MOVE), Optional.empty()))
                : lost;
    }

    private Value pointsOf(Cells cells, int kind) {
        return Tuple.of(cells.where(code -> (code & kind) != 0).stream()
                .mapToObj(bit -> heapsAt(Spot.ofBit(bit)))
                .<Value>map(heaps -> heaps.size() == 1 ? heaps.get(0) : Tuple.of(heaps.subList(0, 2)))
                .toList());
    }

    @Override
    List<Spot> seeds() {
        return List.of();
    }

    @Override
    Optional<Spot> place(Reading reading) {
        return reading.subject() == game ? place(reading.indices()) : Optional.empty();
    }

    @Override
    Optional<Spot> place(List<Int> heaps) {
        return Address.of(heaps)
                .filter(address -> address.otherHeaps().equals(others))
                .map(Address::spot);
    }

    @Override
    Optional<Address> addressOf(List<Int> heaps) {
        return Address.of(heaps);
    }

    HeapGame game() {
        return game;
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
        if (shape.marksMoves()) {
            mark(game.moves().within(box), Cells.MOVE, marks);
        }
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
        Map<Int, Explanation.Step> steps = new TreeMap<>();
        Set<Spot> options = new LinkedHashSet<>();
        List<Play> plays = new ArrayList<>(Position.of(game, heaps.size() == 1 ? heaps.get(0) : Tuple.of(heaps))
                .plays());
        // The least that has to be taken comes first.
        Collections.reverse(plays);
        for (Play play : plays) {
            List<Spot> spots = play.option().stream()
                    .flatMap(part -> place(Heaps.sizes(part)).stream())
                    .toList();
            options.addAll(spots);
            if (play.nimValue().compareTo(value) < 0) {
                steps.computeIfAbsent(
                        play.nimValue(),
                        smaller -> new Explanation.Step(
                                (int) smaller.toLong(),
                                play.instruction() + ", to reach " + play.resultText(),
                                spots.stream().findFirst()));
            }
        }
        String summary = Heaps.text(heaps)
                + (plays.isEmpty() && value.signum() > 0
                        ? " has no move, and so the nim value " + value + " of what follows the game."
                        : value.signum() == 0
                                ? " is a P-position: no move leads to the nim value 0."
                                : " has the nim value " + value + ", the least that no move leads to.");
        return new Explanation(spot, summary, List.copyOf(steps.values()), List.copyOf(options));
    }
}
