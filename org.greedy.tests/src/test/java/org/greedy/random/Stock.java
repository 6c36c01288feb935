package org.greedy.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** The declarations of a specification so far, which later pieces may use. */
final class Stock {
    /** Ways to use the declarations of one kind. */
    static final class Shelf<T> {
        private final List<Function<Scope, Piece<T>>> all = new ArrayList<>();
        private final List<Function<Scope, Piece<T>>> tame = new ArrayList<>();

        void add(boolean isTame, Function<Scope, Piece<T>> use) {
            all.add(use);
            if (isTame) {
                tame.add(use);
            }
        }

        Optional<Piece<T>> use(Scope scope) {
            List<Function<Scope, Piece<T>>> uses = scope.isTame() ? tame : all;
            return uses.isEmpty()
                    ? Optional.empty()
                    : Optional.of(scope.pick(uses).apply(scope.deeper()));
        }
    }

    final Random random;
    final Run run = new Run();
    final List<String> lines = new ArrayList<>();
    final Shelf<BigInteger> integers = new Shelf<>();
    final Shelf<List<BigInteger>> lists = new Shelf<>();
    final Shelf<Judgement> claims = new Shelf<>();
    final Shelf<Cayley> infiniteAlgebras = new Shelf<>();
    final List<Function<Piece<BigInteger>, Piece<Cayley>>> algebrasOfAnyOrder = new ArrayList<>();
    final List<Law> laws = new ArrayList<>(Law.OF_THE_PRELUDE);

    private final List<Shelf<PlainGame>> games = Scope.several(Games.MOST_HEAPS, Shelf::new);

    Stock(long seed) {
        // Neighbouring seeds would otherwise start alike.
        random = new Random(new Random(seed).nextLong());
    }

    Shelf<PlainGame> games(int heaps) {
        return games.get(heaps - 1);
    }

    /** A name for the next declaration, which ends in the number of its line. */
    String name(String letter) {
        return letter + (lines.size() + 1);
    }

    /** Writes a declaration's head. */
    static String head(String name, List<String> parameters) {
        return parameters.isEmpty() ? name : name + "(" + String.join(", ", parameters) + ")";
    }

    /** A use of a declaration, whose meaning takes the values of the arguments. */
    static <T> Piece<T> call(String name, List<Piece<BigInteger>> arguments, Function<List<BigInteger>, T> meaning) {
        return Piece.all(arguments).map(arguments.isEmpty() ? name : name + "(%s)", meaning);
    }

    Env env() {
        return new Env(run);
    }
}
