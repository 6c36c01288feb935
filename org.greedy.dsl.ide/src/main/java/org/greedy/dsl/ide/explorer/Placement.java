package org.greedy.dsl.ide.explorer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.greedy.dsl.ide.play.Match;
import org.greedy.dsl.ide.play.Rules.Move;
import org.greedy.runtime.Int;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.games.Standing;
import org.greedy.runtime.internal.games.moves.Heaps;

/** Lays a match on the grid: which cell stands for which move, and why another cell stands for none. */
record Placement(GameBoard board, Match<Standing> match) {
    Turn.Marks marks() {
        List<List<Int>> now = match.position().positions();
        List<List<Int>> before =
                match.positionAfter(Math.max(0, match.history().size() - 1)).positions();
        return new Turn.Marks(
                spotsOf(now),
                spotsOf(without(before, now)),
                now.stream().flatMap(heaps -> Address.of(heaps).stream()).reduce((smaller, larger) -> larger));
    }

    private List<Spot> spotsOf(List<List<Int>> positions) {
        return positions.stream().flatMap(heaps -> board.place(heaps).stream()).toList();
    }

    /** It needs a run, since there may be very many moves. */
    Turn.Offer offer() {
        Set<String> winning = match.hint().orElse(List.of()).stream()
                .map(move -> move.result().toString())
                .collect(Collectors.toSet());
        List<Turn.Choice> choices = new ArrayList<>();
        BitSet spots = new BitSet();
        for (Move<Standing> move : match.choices()) {
            Meter.current().tick(Long.SIZE);
            String result = move.result().toString();
            Optional<Spot> spot = spotOf(move);
            spot.ifPresent(found -> spots.set(Spot.bitOf(found.row(), found.column())));
            choices.add(new Turn.Choice(move.instruction(), result, spot, winning.contains(result)));
        }
        choices.sort(Comparator.comparing(choice -> !choice.wins()));
        return new Turn.Offer(
                List.copyOf(choices),
                spots,
                choices.stream()
                        .filter(Turn.Choice::wins)
                        .flatMap(choice -> choice.spot().stream())
                        .toList());
    }

    /** The cell of what a move turns one part into. A split leaves several, and so has none. */
    private Optional<Spot> spotOf(Move<Standing> move) {
        List<List<Int>> before = match.position().positions();
        List<List<Int>> after = move.result().positions();
        List<List<Int>> added = without(after, before);
        if (before.isEmpty() || after.isEmpty() || added.size() > 1) {
            return Optional.empty();
        }
        return board.place(added.isEmpty() ? Collections.nCopies(board.game().heaps(), Int.ZERO) : added.get(0));
    }

    private static List<List<Int>> without(List<List<Int>> positions, List<List<Int>> others) {
        List<List<Int>> left = new ArrayList<>(positions);
        others.forEach(left::remove);
        return left;
    }

    /** Why a click on a cell is not one move, where so many moves have that cell. */
    String whyNot(Spot spot, int moves) {
        List<Int> to = board.heapsAt(spot);
        List<List<Int>> parts = match.position().positions();
        if (moves > 1) {
            return "More than one part of " + match.position() + " can become " + Heaps.text(to)
                    + ". Choose the move from the list.";
        }
        if (parts.size() != 1) {
            return parts.isEmpty()
                    ? "The grid has no cell for " + match.position() + ". Choose a move from the list."
                    : "No move turns a part of " + match.position() + " into " + Heaps.text(to) + " alone.";
        }
        List<Int> from = parts.get(0);
        List<Int> taken = IntStream.range(0, from.size())
                .mapToObj(i -> from.get(i).minus(to.get(i)))
                .toList();
        if (from.equals(to)) {
            return "The game stands at " + Heaps.text(to) + " already, and you may not pass.";
        }
        return Heaps.text(to) + " is out of reach: "
                + (taken.stream().anyMatch(size -> size.signum() < 0)
                        ? "no move makes a heap of " + Heaps.text(from) + " larger."
                        : "no move of " + board.shape().title() + " takes " + Heaps.text(taken) + " from "
                                + Heaps.text(from)
                                + (board.game().splits() ? " and leaves the rest in one piece." : "."));
    }
}
