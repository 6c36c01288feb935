package org.greedy.dsl.ide.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.greedy.runtime.CollectionValue;
import org.greedy.runtime.Int;
import org.greedy.runtime.ListValue;
import org.greedy.runtime.SetValue;
import org.greedy.runtime.Truth;
import org.greedy.runtime.Value;
import org.greedy.runtime.Verdict;
import org.greedy.runtime.code.SetLibrary;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.budget.Meter;
import org.greedy.runtime.internal.claims.Judge;
import org.greedy.runtime.internal.collections.Sets;
import org.greedy.runtime.internal.plots.Figure;
import org.greedy.runtime.internal.values.Texts;
import org.greedy.runtime.internal.verdicts.Equality;

/**
 * Two sets or two lists that a claim compares. All that computes needs a run.
 *
 * @param isInclusion whether the claim is only that the left lies in the right
 */
record Comparison(String leftName, CollectionValue left, String rightName, CollectionValue right, boolean isInclusion) {
    /** @param place the member that only one set has, or the index at which the lists differ */
    record Difference(Value place, String words) {}

    /** Empty unless both are sets or both are lists. */
    static Optional<Comparison> of(Step.Compared claim, Value left, Value right) {
        String leftName = ValueBlocks.nameOf(claim.left().term());
        String rightName = ValueBlocks.nameOf(claim.right().term());
        if (left instanceof ListValue a && right instanceof ListValue b && !claim.isInclusion()) {
            return Optional.of(new Comparison(leftName, a, rightName, b, false));
        }
        return Sets.isSet(left) && Sets.isSet(right)
                ? Optional.of(new Comparison(leftName, left.asSet(), rightName, right.asSet(), claim.isInclusion()))
                : Optional.empty();
    }

    /** Those that are final, in ascending order. They are found as they are asked for. */
    Stream<Difference> differences() {
        return left instanceof SetValue ? ofSets() : ofLists();
    }

    private Stream<Difference> ofSets() {
        Context context = Context.current();
        SetValue candidates = context.apart(() -> {
                    SetValue lefts = visible(left.asSet());
                    SetValue rights = visible(right.asSet());
                    SetValue extra = SetLibrary.difference(lefts, rights);
                    return isInclusion ? extra : SetLibrary.union(extra, SetLibrary.difference(rights, lefts));
                })
                .value();
        return candidates.items().stream()
                .filter(member -> isFalse(() -> Truth.of(Sets.has(left, member) == Sets.has(right, member))))
                .map(member -> {
                    boolean isLeft = Sets.has(left, member);
                    return new Difference(
                            member,
                            Texts.brief(Texts.takenFrom(left, member)) + " is a member of "
                                    + (isLeft ? leftName : rightName) + ", but not of "
                                    + (isLeft ? rightName : leftName));
                });
    }

    private static SetValue visible(SetValue set) {
        return set.isFinite() ? set : set.within(Context.current().window());
    }

    private Stream<Difference> ofLists() {
        return LongStream.range(0, left.size().min(right.size()).toLong())
                .filter(i -> isFalse(() -> Equality.of(left.get(i), right.get(i))))
                .mapToObj(i -> new Difference(
                        Int.of(i),
                        Equality.difference(
                                Equality.indexed(leftName, "[" + i + "]"),
                                left.get(i),
                                Equality.indexed(rightName, "[" + i + "]"),
                                right.get(i))));
    }

    private static boolean isFalse(Supplier<Truth> claim) {
        Meter.current().tick();
        return Judge.of(Context.current(), claim).verdict() == Verdict.FAILS;
    }

    /** Both sides laid over each other, where they can be drawn, and then written out. */
    List<Block> blocks(Optional<Difference> marked) {
        List<Shown> sides = List.of(Shown.of(leftName, left), Shown.of(rightName, right));
        List<Block> blocks = new ArrayList<>();
        if (ValueBlocks.canOverlay(sides)
                && sides.stream().anyMatch(side -> side.items().size() > 3)) {
            blocks.addAll(ValueBlocks.plot(
                    sides,
                    figure -> marked.map(difference -> ringed(figure, difference.place(), sides))
                            .orElse(figure)));
        }
        sides.stream()
                .filter(side -> !Equality.spells(side.name(), Texts.brief(side.cut())))
                .forEach(side -> blocks.addAll(ValueBlocks.named(side)));
        return blocks;
    }

    private Figure ringed(Figure figure, Value place, List<Shown> sides) {
        Stream<Value> points = sides.stream().flatMap(side -> {
            int index = left instanceof SetValue
                    ? side.items().indexOf(place)
                    : (int) place.asInt().toLong();
            return index < 0 ? Stream.empty() : Stream.of(pointOf(side.items().get(index), index));
        });
        String where = (left instanceof SetValue ? "" : "index ") + Texts.brief(Texts.takenFrom(left, place));
        Value[] pairs = points.toArray(Value[]::new);
        return pairs.length == 0 ? figure : figure.ringing("differ at " + where, ListValue.of(pairs));
    }

    private static Value pointOf(Value item, int index) {
        return item instanceof ListValue ? item : ListValue.of(Int.of(index), item);
    }
}
