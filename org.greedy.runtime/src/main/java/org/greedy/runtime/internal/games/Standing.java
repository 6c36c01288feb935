package org.greedy.runtime.internal.games;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.greedy.runtime.Int;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Memory;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.games.moves.Heaps;

/**
 * Where a game stands while it is played to its end: a position in each of its summands. In a sum, the nim heap that
 * follows a compound is played like any other, since the only winning move may lie there. By itself a compound ends
 * before that heap, which the player to move would simply take.
 */
public record Standing(List<Side> sides) {
    private static final double BYTES_A_STEP = 512;

    /** One summand, with what is left of the nim heap that follows it. */
    public record Side(Position position, Int coda) {
        static Side of(HeapGame game, List<Value> parts) {
            List<Value> left = Heaps.sorted(parts);
            return new Side(
                    new Position(game, left.isEmpty() ? List.of(Heaps.zero(game.heaps())) : left, left.size() > 1),
                    game.ending);
        }

        Side after(Play play) {
            return of(position.game(), Position.replaced(position.parts(), play.part(), play.option()));
        }

        boolean isInCoda() {
            return !coda.equals(position.game().ending);
        }

        Int nimValue() {
            return isInCoda() ? coda : position.nimValue();
        }

        @Override
        public String toString() {
            return isInCoda() ? "*" + coda : position.toString();
        }
    }

    /** A move, and where it leads. */
    public record Step(String instruction, Standing result) {}

    /** The sum of some positions, each with a size for every heap of the game. */
    public static Standing of(HeapGame game, List<List<Int>> positions) {
        List<Side> sides = new ArrayList<>();
        int offset = 0;
        for (HeapGame summand : game.summands()) {
            int from = offset;
            offset += summand.heaps();
            sides.add(Side.of(
                    summand,
                    positions.stream()
                            .map(heaps -> Heaps.of(heaps.subList(from, from + summand.heaps())))
                            .toList()));
        }
        return new Standing(List.copyOf(sides));
    }

    /** The positions of the whole game of which this is the sum. A sum of games has one, or else none is given. */
    public List<List<Int>> positions() {
        if (sides.size() == 1) {
            return sides.get(0).position.parts().stream().map(Heaps::sizes).toList();
        }
        return sides.stream().anyMatch(side -> side.isInCoda() || side.position.isSum())
                ? List.of()
                : List.of(sides.stream()
                        .flatMap(side -> Heaps.sizes(side.position.parts().get(0)).stream())
                        .toList());
    }

    public Int nimValue() {
        return sides.stream().map(Side::nimValue).reduce(Int.ZERO, Int::xor);
    }

    /** Every move. Those of each summand come by their results, ascending. */
    public List<Step> steps() {
        return gather(Position::plays, sides.size() > 1);
    }

    /** The moves that leave the other player lost. */
    public List<Step> winningSteps() {
        return sides.size() == 1
                ? gather(Position::winningPlays, false)
                : steps().stream()
                        .filter(step -> step.result.nimValue().signum() == 0)
                        .toList();
    }

    private List<Step> gather(Function<Position, List<Play>> playsOf, boolean hasCodas) {
        // Equal parts of a sum have the same moves.
        Map<String, Step> steps = new LinkedHashMap<>();
        for (int i = 0; i < sides.size(); i++) {
            Side side = sides.get(i);
            List<Play> plays = playsOf.apply(side.position);
            for (Play play : plays) {
                add(steps, i, play.instruction(), side.after(play));
            }
            for (Int left = Int.ZERO;
                    hasCodas && plays.isEmpty() && left.compareTo(side.coda) < 0;
                    left = left.plus(1)) {
                add(steps, i, "leave " + left + " of the closing nim heap", new Side(side.position, left));
            }
        }
        return List.copyOf(steps.values());
    }

    private void add(Map<String, Step> steps, int index, String instruction, Side side) {
        Meter.current().tick(Long.SIZE);
        Memory.require(BYTES_A_STEP * steps.size());
        List<Side> after = new ArrayList<>(sides);
        after.set(index, side);
        Standing result = new Standing(List.copyOf(after));
        steps.putIfAbsent(
                result.toString(), new Step(instruction + (sides.size() > 1 ? " in game " + (index + 1) : ""), result));
    }

    /** As a position of the language, if it is one; else summand by summand, with *n for a nim heap. */
    @Override
    public String toString() {
        List<List<Int>> positions = positions();
        return positions.size() == 1
                ? Position.partText(Heaps.of(positions.get(0)))
                : sides.stream().map(Side::toString).collect(Collectors.joining(" + "));
    }
}
