package org.greedy.dsl.ide.explorer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.greedy.runtime.Int;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Value;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Contrast;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.games.moves.Heaps;
import org.greedy.runtime.internal.values.Texts;

/**
 * Where the two sets of a failing check differ.
 *
 * @param sides the left one and, unless the check asks for a subset, the right one
 * @param first the difference that the verdict names, unless it lies past the end of the grid
 * @param caption says how far the sets were compared, and what the grid does not show
 */
public record Differences(List<Side> sides, Optional<Address> first, String caption) {
    private static final int MOST = 100_000;

    /**
     * The members that only one of the sets has.
     *
     * @param label as in "3 members only in S"
     * @param spots those that are on the grid
     */
    public record Side(String label, List<Spot> spots) {}

    /** Within the run and the window of the check. Empty if the members are no cells of the board. */
    static Optional<Differences> of(Contrast contrast, Board board) {
        if (!board.isCell(contrast.first())) {
            return Optional.empty();
        }
        List<List<Value>> members =
                new ArrayList<>(List.of(outside(contrast.left(), contrast.right(), contrast.isWhole())));
        if (!contrast.isInclusion()) {
            members.add(outside(contrast.right(), contrast.left(), contrast.isWhole()));
        }
        List<Side> sides = new ArrayList<>();
        int hidden = 0;
        for (List<Value> own : members) {
            List<Spot> spots = own.stream()
                    .filter(board::isCell)
                    .flatMap(member -> board.place(Heaps.sizes(member)).stream())
                    .toList();
            String name = (sides.isEmpty() ? contrast.left() : contrast.right()).name();
            String where = contrast.isInclusion()
                    ? " in " + name + " but not in " + contrast.right().name()
                    : " only in " + name;
            sides.add(new Side(
                    (own.size() == MOST ? "at least " : "") + Texts.count(own.size(), "member") + where, spots));
            hidden += own.size() - spots.size();
        }
        List<Int> first = Heaps.sizes(contrast.first());
        return Optional.of(
                new Differences(List.copyOf(sides), board.addressOf(first), captionOf(contrast, first, hidden)));
    }

    private static List<Value> outside(Contrast.Side side, Contrast.Side other, boolean isWhole) {
        SetValue members =
                isWhole ? side.set() : side.set().within(Context.current().ownWindow());
        List<Value> found = new ArrayList<>();
        for (Iterator<Value> each = members.iterator(); each.hasNext() && found.size() < MOST; ) {
            Meter.current().tick();
            Value member = each.next();
            if (!Sets.has(other.set(), member)) {
                found.add(member);
            }
        }
        return found;
    }

    private static String captionOf(Contrast contrast, List<Int> first, int hidden) {
        Context context = Context.current();
        return "The first difference is " + Heaps.text(first) + "."
                + (contrast.isWhole() ? "" : " Marked below " + context.ownWindow() + ".")
                + (hidden == 0 ? "" : " Not on this grid: " + hidden + ".")
                + (context.isProvisional() ? " The other marks are provisional." : "");
    }

    /** The marked cell that follows one in reading order, or else the first of all. */
    public Optional<Spot> after(Optional<Spot> spot) {
        ToIntFunction<Spot> order = each -> Spot.bitOf(each.row(), each.column());
        int last = spot.map(order::applyAsInt).orElse(-1);
        return sides.stream()
                .flatMap(side -> side.spots.stream())
                .min(Comparator.<Spot, Boolean>comparing(each -> order.applyAsInt(each) <= last)
                        .thenComparingInt(order));
    }
}
