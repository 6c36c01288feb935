package org.greedy.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.greedy.random.Piece.Level;
import org.greedy.runtime.games.PlainSearch;

/** Random lists and finite sets of integers. A set means the ascending list of its members. */
final class Lists {
    private Lists() {}

    static Piece<List<BigInteger>> listOrSet(Scope scope) {
        return scope.oneIn(2) ? list(scope) : set(scope);
    }

    static Piece<List<BigInteger>> list(Scope scope) {
        Scope inner = scope.deeper();
        return switch (scope.roll(scope.depth() < 0 ? 2 : 11)) {
            case 0 -> items(inner).map("[%s]", UnaryOperator.identity());
            case 1 -> range(inner);
            case 2 -> list(inner).with("concat(%s, %s)", list(inner), Lists::concat);
            case 3 -> list(inner).map("reversed(%s)", Lists::reversed);
            case 4 -> scope.oneIn(2) ? Bindings.choice(inner, Lists::list) : Bindings.let(inner, Lists::list);
            case 5 -> scope.stock().lists.use(scope).orElseGet(() -> range(inner));
            case 6 -> combination(inner);
            default -> comprehension(Loop.any(inner, true)).map("[%s]", UnaryOperator.identity());
        };
    }

    static Piece<List<BigInteger>> set(Scope scope) {
        Scope inner = scope.deeper();
        return switch (scope.roll(scope.depth() < 0 ? 1 : 9)) {
            case 0 -> items(inner).map("{%s}", Lists::ascending);
            case 1 -> set(inner).with("union(%s, %s)", setOrRange(inner), (a, b) -> ascending(concat(a, b)));
            case 2 ->
                setOrRange(inner)
                        .with(
                                "intersection(%s, %s)",
                                set(inner),
                                (a, b) -> a.stream().filter(b::contains).toList());
            case 3 ->
                set(inner)
                        .with(
                                "difference(%s, %s)",
                                setOrRange(inner),
                                (a, b) -> a.stream().filter(n -> !b.contains(n)).toList());
            case 4 ->
                InfiniteSet.any(inner, 1)
                        .with(
                                "intersection(%s, %s)",
                                naturals(inner),
                                (a, b) -> b.stream()
                                        .filter(n -> a.has(List.of(n)))
                                        .toList());
            case 5 -> Bindings.choice(inner, Lists::set);
            default -> comprehension(Loop.any(inner, false)).map("{%s}", Lists::ascending);
        };
    }

    private static Piece<List<BigInteger>> setOrRange(Scope scope) {
        return scope.oneIn(3) ? range(scope) : set(scope);
    }

    /** A set whose members are small enough to look for in an infinite one. */
    static Piece<List<BigInteger>> naturals(Scope scope) {
        return Piece.all(Scope.several(1 + scope.roll(3), () -> Integers.below(scope, 12)))
                .map("{%s}", Lists::ascending);
    }

    /** Short, and now and then far out. */
    static Piece<List<BigInteger>> range(Scope scope) {
        Piece<BigInteger> low = Integers.literal(scope.roll(4) - 1);
        Piece<BigInteger> high = Integers.below(scope.deeper(), 8);
        if (scope.oneIn(8)) {
            Piece<BigInteger> start = Integers.literal(Integers.nearAnEdge(scope));
            return range(Integers.plus(start, low), scope.oneIn(2), Integers.plus(start, high));
        }
        return range(low, scope.oneIn(2), high);
    }

    static Piece<List<BigInteger>> range(Piece<BigInteger> low, boolean isInclusive, Piece<BigInteger> high) {
        String text = low.above(Level.RANGE) + (isInclusive ? ".." : "..<") + high.above(Level.RANGE);
        return new Piece<>(text, Level.RANGE, env -> {
            BigInteger first = low.in(env);
            int length = high.in(env).subtract(first).intValueExact() + (isInclusive ? 1 : 0);
            return between(0, length).stream().map(first::add).toList();
        });
    }

    /** A multiple of one vector, less another. */
    private static Piece<List<BigInteger>> combination(Scope scope) {
        Piece<List<BigInteger>> u = vector(Scope.several(3, () -> Integers.any(scope)));
        Piece<List<BigInteger>> v = vector(Scope.several(3, () -> Integers.any(scope)));
        return Integers.any(scope)
                .infix(
                        "*",
                        Level.PRODUCT,
                        u,
                        (k, items) -> items.stream().map(k::multiply).toList())
                .infix(
                        "-",
                        Level.SUM,
                        v,
                        (a, b) -> IntStream.range(0, 3)
                                .mapToObj(i -> a.get(i).subtract(b.get(i)))
                                .toList());
    }

    private static Piece<List<BigInteger>> items(Scope scope) {
        return Piece.all(Scope.several(1 + scope.roll(4), () -> Integers.any(scope)));
    }

    private static Piece<List<BigInteger>> comprehension(Loop loop) {
        return comprehension(Integers.any(loop.inside()), loop);
    }

    /** Without its brackets. */
    static <T> Piece<List<T>> comprehension(Piece<T> item, Loop loop) {
        return comprehension(List.of(item), loop);
    }

    static <T> Piece<List<T>> comprehension(List<Piece<T>> each, Loop loop) {
        Piece<List<T>> items = Piece.all(each);
        return Piece.of(items + " for " + loop, env -> loop.collect(env, items));
    }

    /** With one coordinate, a plain integer. */
    static Piece<List<BigInteger>> vector(List<Piece<BigInteger>> coordinates) {
        Piece<List<BigInteger>> all = Piece.all(coordinates);
        return coordinates.size() == 1
                ? new Piece<>(all.text(), coordinates.get(0).level(), all.meaning())
                : all.map("(%s)", UnaryOperator.identity());
    }

    static List<BigInteger> between(int low, int end) {
        return IntStream.range(low, end).mapToObj(BigInteger::valueOf).toList();
    }

    /** All the lists of some length, with the last item running fastest. */
    static List<List<BigInteger>> tuples(List<BigInteger> items, int length) {
        if (Math.pow(items.size(), length) > Run.MOST_STEPS) {
            throw new Run.TooCostly();
        }
        int[] sides = IntStream.range(0, length).map(any -> items.size()).toArray();
        return PlainSearch.box(sides).stream()
                .map(indices -> indices.stream().map(items::get).toList())
                .toList();
    }

    /** The orders of so many coordinates. */
    static List<List<Integer>> permutations(int length) {
        return PlainSearch.box(IntStream.range(0, length).map(any -> length).toArray()).stream()
                .filter(order -> order.stream().distinct().count() == length)
                .toList();
    }

    static <T> List<T> permuted(List<T> items, List<Integer> order) {
        return order.stream().map(items::get).toList();
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<BigInteger> reversed(List<BigInteger> items) {
        List<BigInteger> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }

    private static List<BigInteger> ascending(List<BigInteger> items) {
        return items.stream().distinct().sorted().toList();
    }
}
