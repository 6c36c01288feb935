package org.greedy.random;

import static org.greedy.random.Integers.literal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A random well-typed file, with what the plain code expects of each question. */
final class Specification {
    private static final int QUESTIONS = 100;

    /** Past two words of a sieve, and past the heaps from which an octal code is read off. */
    private static final int FAR = 140;

    /**
     * The outcomes of a question by window, ascending from the one that is written. There is none for an error after
     * the window was read, since the product may blame that on the window.
     */
    record Expected(Map<Integer, Optional<Outcome>> byWindow) {}

    private final Stock stock;
    private final List<Expected> expected = new ArrayList<>();

    Specification(long seed) {
        stock = new Stock(seed);
        Scope scope = new Scope(stock, 2, List.of(), false);
        declare(scope);
        // These cost as much as all the other questions together.
        if (seed % 4 == 0) {
            ask(longClaim(scope, Claims::any), 4);
            ask(longClaim(scope, inside -> Piece.of("false", env -> Judgement.of(false))), 4);
        }
        while (expected.size() < QUESTIONS - 1) {
            askAnything(scope.atDepth(2 + scope.roll(3)));
        }
        showRays(new RayGame(new Random(seed), 2), 4 + scope.roll(12));
    }

    private void showRays(RayGame game, int window) {
        stock.lines.add(game.declaration("ShiftedRays"));
        show(
                Piece.of("pPositions(" + game.use("ShiftedRays") + ")", env -> {
                    int side = stock.run.cut();
                    return game.pPositions(side, side);
                }),
                window);
    }

    String text() {
        return String.join("\n", stock.lines);
    }

    /** In the order of the questions. */
    List<Expected> expected() {
        return expected;
    }

    private void declare(Scope scope) {
        Reals.declare(stock);
        Ordinals.declare(stock);
        Law.declare(scope, false);
        Law.declare(scope, true);
        AlgebraClauses.declareFinite(scope);
        for (Scope each : List.of(scope.tame(), scope)) {
            stock.run.start(0);
            Definitions.declare(each, stock.integers, Integers::any);
            Definitions.declareRecursive(each);
            Definitions.declare(each, stock.claims, Claims::any);
            Definitions.declare(each, stock.lists, Lists::list);
            AlgebraClauses.declareFamily(scope.atDepth(1));
            for (int heaps : List.of(1, 2, 1 + scope.roll(Games.MOST_HEAPS))) {
                GameClauses.declare(scope.atDepth(1), heaps);
            }
        }
        SetGames.declare(scope);
        AlgebraClauses.declareRecurrence(scope);
    }

    private void askAnything(Scope scope) {
        int window = 1 + scope.roll(8);
        int heaps = 1 + scope.roll(Games.MOST_HEAPS);
        Scope shallow = scope.atDepth(1);
        switch (scope.roll(32)) {
            case 0, 1, 2 -> show(Integers.any(scope), window);
            case 3, 4 -> show(Lists.listOrSet(scope), window);
            case 5 -> show(shown(InfiniteSet.any(scope.atDepth(2), heaps)), heaps == 1 ? 5 * window : window);
            case 6 -> show(scope.oneIn(2) ? member(shallow) : farPPositions(shallow), window);
            case 7, 8 -> show(Algebras.infinite(shallow).map("%s", Cayley::shown), window + scope.roll(9));
            case 9 -> show(farCell(shallow), window);
            case 10 -> show(shown(InfiniteSet.pPositions(shallow, heaps)), window);
            case 11 -> show(nimSequence(shallow), window);
            case 12 -> show(winningMoves(shallow), window);
            case 13, 14 -> ask(Algebras.claim(shallow), window);
            case 15, 16, 17, 18, 19 -> ask(Claims.quantified(scope), window);
            case 20 -> show(Reals.shown(scope.atDepth(2)), window);
            case 21 -> ask(Reals.claim(scope.atDepth(2 + scope.roll(2))), window);
            case 22 -> show(Ordinals.shown(scope.atDepth(2)), window);
            case 23 -> ask(Ordinals.claim(shallow), window);
            case 24, 25 -> show(Periods.shown(shallow), window);
            case 26 -> show(new Isomorphisms(shallow).shown(), window);
            case 27 -> ask(new Isomorphisms(shallow).claim(), window);
            default -> ask(Claims.any(scope), window);
        }
    }

    private Piece<List<?>> shown(Piece<InfiniteSet> set) {
        return set.map(
                "%s",
                members -> members.below(stock.run.cut()).stream()
                        .map(vector -> vector.size() == 1 ? vector.get(0) : vector)
                        .toList());
    }

    /** Past the first bands of the kernel, and past the values that fit a byte. */
    private static Piece<BigInteger> farCell(Scope scope) {
        List<Piece<BigInteger>> cell = scope.shuffled(List.of(literal(scope.roll(4)), literal(30 + scope.roll(300))));
        return Algebras.cell(Algebras.infinite(scope), cell.get(0), cell.get(1));
    }

    private static Piece<BigInteger> member(Scope scope) {
        int index = scope.roll(12);
        return InfiniteSet.any(scope, 1).map("(%s)[" + index + "]", set -> set.member(index));
    }

    private static Piece<List<BigInteger>> farPPositions(Scope scope) {
        BigInteger other = BigInteger.valueOf(scope.roll(3));
        return InfiniteSet.pPositions(scope, 2)
                .map(
                        "(let P = %s: [n for n in 0..<" + FAR + " where (" + other + ", n) in P])",
                        set -> Lists.between(0, FAR).stream()
                                .filter(n -> set.has(List.of(other, n)))
                                .toList());
    }

    private static Piece<List<Integer>> nimSequence(Scope scope) {
        return Games.normal(scope, 1)
                .map(
                        "(let G = %s: [G[n] for n in 0..<" + FAR + "])",
                        game -> IntStream.range(0, FAR)
                                .mapToObj(heap -> game.nimValue(List.of(heap)))
                                .toList());
    }

    private static Piece<List<List<Integer>>> winningMoves(Scope scope) {
        return Games.withAnyEnding(scope, Games.normal(scope, 2))
                .with("winningMoves(%s, %s)", Games.position(scope, 2, 10), PlainGame::winningMoves);
    }

    /**
     * A quantifier with enough work for the spare cores to help, and for bodies to be fused on the way. Each case
     * evaluates a random claim, but only the last ones can fail, which a spare core comes to first.
     */
    private static Piece<Judgement> longClaim(Scope scope, Function<Scope, Piece<Judgement>> lastCases) {
        Loop.Binder cases = Loop.Binder.over(List.of("n"), Lists.range(literal(0), false, literal(1000)));
        Loop loop = new Loop(List.of(cases), Optional.empty(), scope.with("n"));
        Piece<Judgement> ballast = Piece.of("size([k for k in 0..<2500 where k < n]) == n", env -> Judgement.of(true));
        Scope inside = loop.inside();
        Piece<Judgement> either = scope.oneIn(2)
                ? Claims.any(inside)
                : Claims.compared(
                        Algebras.cell(inside.atDepth(1)),
                        scope,
                        scope.stock().integers.use(inside).orElseThrow());
        Piece<Judgement> late = Claims.compared(Scope.variable("n"), ">", literal(700 + scope.roll(300)));
        return Claims.forall(
                loop,
                Claims.and(
                        Claims.and(ballast, Claims.implies(either, either)),
                        Claims.implies(late, lastCases.apply(inside))));
    }

    private void ask(Piece<Judgement> claim, int window) {
        add(Piece.of("check " + claim, env -> Outcome.of(stock.run.check(() -> claim.in(env)))), window);
    }

    private void show(Piece<?> value, int window) {
        add(
                value.map(
                        "show %s",
                        shown -> new Outcome(
                                stock.run.isProvisional() ? Outcome.Kind.HOLDS_BELOW : Outcome.Kind.HOLDS,
                                shown.toString(),
                                List.of())),
                window);
    }

    /** A question is left out if the plain code cannot afford it, and so are wider windows. */
    private void add(Piece<Outcome> question, int window) {
        Map<Integer, Optional<Outcome>> byWindow = new LinkedHashMap<>();
        try {
            for (int below : List.of(window, window + 1, 2 * window + 3)) {
                byWindow.put(below, outcome(question, below));
            }
        } catch (Run.TooCostly tooCostly) {
            if (byWindow.isEmpty()) {
                return;
            }
        }
        stock.lines.add(question + " below " + window);
        expected.add(new Expected(byWindow));
    }

    private Optional<Outcome> outcome(Piece<Outcome> question, int window) {
        stock.run.start(window);
        try {
            return Optional.of(question.in(stock.env()));
        } catch (Run.Undefined error) {
            return Optional.of(new Outcome(Outcome.Kind.ERROR, error.getMessage(), List.of()))
                    .filter(any -> !stock.run.hasReadWindow());
        }
    }
}
