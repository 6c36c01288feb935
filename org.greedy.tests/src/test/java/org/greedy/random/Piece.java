package org.greedy.random;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Some Greedy text, with what it means in plain Java. */
record Piece<T>(String text, Level level, Function<Env, T> meaning) {
    /** How tightly the text binds. It gets only the brackets that the manual asks for, which tests the parser too. */
    enum Level {
        LOOSE,
        IMPLIES,
        OR,
        AND,
        NOT,
        COMPARISON,
        RANGE,
        XOR,
        SUM,
        PRODUCT,
        SIGN,
        POWER,
        ATOM
    }

    static <T> Piece<T> of(String text, Function<Env, T> meaning) {
        return new Piece<>(text, Level.ATOM, meaning);
    }

    /** The pieces with commas between them. */
    static <T> Piece<List<T>> all(List<Piece<T>> pieces) {
        return of(
                pieces.stream().map(Piece::text).collect(Collectors.joining(", ")),
                env -> pieces.stream().map(piece -> piece.in(env)).toList());
    }

    T in(Env env) {
        env.run().spend(1);
        return meaning.apply(env);
    }

    String at(Level least) {
        return level.compareTo(least) < 0 ? "(" + text + ")" : text;
    }

    /** As the operand of something at a level. */
    String above(Level outer) {
        return at(Level.values()[outer.ordinal() + 1]);
    }

    /** The format, such as {@code abs(%s)}, has brackets of its own. */
    <R> Piece<R> map(String format, Function<T, R> function) {
        return of(format.formatted(text), env -> function.apply(in(env)));
    }

    <U, R> Piece<R> with(String format, Piece<U> other, BiFunction<T, U, R> function) {
        return of(format.formatted(text, other.text), env -> function.apply(in(env), other.in(env)));
    }

    /** An operator that groups to the left. */
    <U, R> Piece<R> infix(String operator, Level outer, Piece<U> right, BiFunction<T, U, R> function) {
        return new Piece<>(
                at(outer) + " " + operator + " " + right.above(outer),
                outer,
                env -> function.apply(in(env), right.in(env)));
    }

    @Override
    public String toString() {
        return text;
    }
}
