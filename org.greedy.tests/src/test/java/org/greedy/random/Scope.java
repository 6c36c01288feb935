package org.greedy.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Where a piece is to stand.
 *
 * @param depth how many more levels it may have
 * @param isTame whether it may neither read the window nor meet an error. Clauses and infinite sets need that, since
 *     the product is free to evaluate more of them than a question asks for.
 */
record Scope(Stock stock, int depth, List<String> variables, boolean isTame) {
    /** Few, so that they hide one another, and some are awkward for Java or hide a name of the library. */
    private static final List<String> NAMES = List.of("a", "b", "c", "k", "e", "int", "φ", "domain");

    Scope deeper() {
        return atDepth(depth - 1);
    }

    Scope atDepth(int levels) {
        return new Scope(stock, levels, variables, isTame);
    }

    Scope tame() {
        return new Scope(stock, depth, variables, true);
    }

    Scope with(List<String> names) {
        return new Scope(
                stock, depth, Stream.concat(variables.stream(), names.stream()).toList(), isTame);
    }

    Scope with(String... names) {
        return with(List.of(names));
    }

    /** Different names to bind. */
    List<String> names(int count) {
        return shuffled(NAMES).subList(0, count);
    }

    static Piece<BigInteger> variable(String name) {
        return Piece.of(name, env -> env.get(name));
    }

    int roll(int sides) {
        return stock.random.nextInt(sides);
    }

    boolean oneIn(int cases) {
        return roll(cases) == 0;
    }

    /** Whether to risk an error, or to read the window. */
    boolean dares(int oneIn) {
        return !isTame && oneIn(oneIn);
    }

    <T> T pick(List<T> choices) {
        return choices.get(roll(choices.size()));
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, stock.random);
        return copy;
    }

    static <T> List<T> several(int count, Supplier<T> maker) {
        return Stream.generate(maker).limit(count).toList();
    }
}
