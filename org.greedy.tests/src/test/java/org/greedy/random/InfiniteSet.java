package org.greedy.random;

import static org.greedy.random.Integers.literal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.greedy.random.Piece.Level;

/** An infinite set of naturals, or of vectors of them, known by its test of membership. */
record InfiniteSet(int dimension, Predicate<List<BigInteger>> test) {
    boolean has(List<BigInteger> vector) {
        return test.test(vector);
    }

    List<List<BigInteger>> below(int window) {
        return Lists.tuples(Lists.between(0, window), dimension).stream()
                .filter(test)
                .toList();
    }

    /** A member of a set of integers, counted from 0. The plain code gives up if there are too few. */
    BigInteger member(int index) {
        return Stream.iterate(BigInteger.ZERO, BigInteger.ONE::add)
                .filter(n -> has(List.of(BigInteger.valueOf(Run.index(n)))))
                .skip(index)
                .findFirst()
                .orElseThrow();
    }

    static Piece<InfiniteSet> pPositions(Scope scope, int heaps) {
        return Games.any(scope, heaps).map("pPositions(%s)", game -> new InfiniteSet(heaps, game::isLost));
    }

    static Piece<InfiniteSet> any(Scope outer, int dimension) {
        Scope scope = outer.tame().deeper();
        return switch (outer.roll(outer.depth() <= 0 ? 2 : 8)) {
            case 0 -> everything(scope, dimension);
            case 1, 2 -> family(scope, dimension);
            case 3 -> filtered(scope, dimension);
            case 4 -> pPositions(scope, dimension);
            case 5 -> combined(scope, dimension, "union", Boolean::logicalOr);
            case 6 ->
                scope.oneIn(2)
                        ? combined(scope, dimension, "intersection", Boolean::logicalAnd)
                        : combined(scope, dimension, "difference", (a, b) -> a && !b);
            default ->
                dimension == 1 ? family(scope, 1) : any(scope, dimension).map("mirrored(%s)", InfiniteSet::mirrored);
        };
    }

    private static Piece<InfiniteSet> everything(Scope scope, int dimension) {
        if (dimension > 1) {
            return Piece.of("vectors(" + dimension + ")", env -> new InfiniteSet(dimension, vector -> true));
        }
        int low = scope.roll(4);
        return new Piece<>(
                low + "..",
                Level.RANGE,
                env -> new InfiniteSet(1, vector -> vector.get(0).intValueExact() >= low));
    }

    private static Piece<InfiniteSet> family(Scope scope, int dimension) {
        Piece<List<List<BigInteger>>> members = dimension == 2 && scope.oneIn(3)
                ? wedge(scope)
                : Lists.comprehension(growing(scope, dimension), Loop.of(scope, List.of(upToTheBound(scope))));
        return Piece.of(
                "{" + members + "}",
                env -> new InfiniteSet(
                        dimension,
                        vector -> members.in(env.with("bound", Collections.max(vector)))
                                .contains(vector)));
    }

    /** Pairs from two binders. */
    private static Piece<List<List<BigInteger>>> wedge(Scope scope) {
        Piece<BigInteger> k = Scope.variable("k");
        Loop.Binder inner = Loop.Binder.over(List.of("j"), Lists.range(literal(scope.roll(3)), scope.oneIn(2), k));
        return Lists.comprehension(
                Lists.vector(scope.shuffled(List.of(k, Scope.variable("j")))),
                Loop.of(scope, List.of(upToTheBound(scope), inner)));
    }

    /** An open range for k. The plain code follows it up to the variable {@code bound}, which no text mentions. */
    static Loop.Binder upToTheBound(Scope scope) {
        int low = scope.roll(3);
        return new Loop.Binder(
                "k in " + low + "..",
                List.of("k"),
                true,
                env -> Lists.tuples(Lists.between(low, Run.index(env.get("bound")) + 1), 1));
    }

    /** A vector that grows with k, and has a coordinate of at least k. */
    static Piece<List<BigInteger>> growing(Scope scope, int dimension) {
        Piece<BigInteger> k = Scope.variable("k");
        List<Piece<BigInteger>> fast = List.of(
                k,
                k,
                k,
                Integers.times(literal(1 + scope.roll(3)), k),
                Integers.times(k, literal(2)),
                Integers.plus(k, literal(scope.roll(3))),
                Integers.power(k, literal(2)));
        List<Piece<BigInteger>> slow = List.of(literal(0), literal(0), literal(1), Integers.div(k, literal(2)));
        List<Piece<BigInteger>> coordinates = new ArrayList<>(List.of(scope.pick(fast)));
        coordinates.addAll(Scope.several(dimension - 1, () -> scope.pick(scope.oneIn(2) ? fast : slow)));
        return Lists.vector(scope.shuffled(coordinates));
    }

    private static Piece<InfiniteSet> filtered(Scope scope, int dimension) {
        List<String> names = scope.names(dimension);
        Piece<InfiniteSet> whole = any(scope, dimension);
        Piece<Judgement> filter = Claims.any(scope.with(names));
        return Piece.of(
                "{%s for %1$s in %s where %s}".formatted(Bindings.pattern(names), whole, filter),
                env -> new InfiniteSet(
                        dimension,
                        whole.in(env)
                                .test
                                .and(vector ->
                                        filter.in(env.with(names, vector)).isTrue())));
    }

    private static Piece<InfiniteSet> combined(Scope scope, int dimension, String name, BinaryOperator<Boolean> logic) {
        return any(scope, dimension)
                .with(
                        name + "(%s, %s)",
                        any(scope, dimension),
                        (a, b) -> new InfiniteSet(dimension, vector -> logic.apply(a.has(vector), b.has(vector))));
    }

    private InfiniteSet mirrored() {
        List<List<Integer>> orders = Lists.permutations(dimension);
        return new InfiniteSet(
                dimension, vector -> orders.stream().anyMatch(order -> has(Lists.permuted(vector, order))));
    }
}
