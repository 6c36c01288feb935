package org.greedy.dsl.proving;

import java.util.ArrayList;
import java.util.List;

/** Declares a random table A or game G. Some rules are errors, as when two neighbouring seeds have one value. */
final class RandomRules {
    private final Dice dice;

    RandomRules(Dice dice) {
        this.dice = dice;
    }

    private int small() {
        return dice.between(0, 3);
    }

    /** The table A(s), which need not use its parameter. */
    String table() {
        String own = clauses();
        if (dice.oneIn(4)) {
            return "algebra P(s) { %s }\nalgebra A(s) extends P(%s) { %s }"
                    .formatted(own, dice.pick("s", "s + 1", "2"), clause());
        }
        return "algebra A(s) { " + own + " }";
    }

    private String clauses() {
        List<String> clauses = new ArrayList<>();
        clauses.add("mex " + (dice.oneIn(3) ? dice.several(3, this::neighbourhood) : "row, column"));
        for (int more = dice.between(0, 2); more > 0; more--) {
            clauses.add(clause());
        }
        return String.join("  ", clauses);
    }

    private String neighbourhood() {
        return dice.pick(
                "row",
                "column",
                "diagonal",
                "antidiagonal",
                "line(1, 2)",
                "line(0, 2)",
                "line(2, 0)",
                "step(%d, %d)".formatted(small(), 1 + small()),
                "step(%d, %d)".formatted(1 + small(), small() - 1));
    }

    private String clause() {
        String seed = "seed (%d, %d) = ".formatted(small(), small());
        return dice.pick(
                seed + small(),
                seed + dice.between(0, 9),
                seed + "s",
                "seed (0, 0) = s",
                "seed (%d, k) = k + %d for k in 0..%d".formatted(small(), small(), small()),
                "seed (%d, %d) = %d".formatted(small(), dice.between(33, 50), small()),
                "mex " + neighbourhood(),
                "forbid " + dice.pick("s", "x", "y", "x + y", "x - 1", "y % 2", "" + small()),
                "forbid %d where %s"
                        .formatted(small(), dice.pick("x == y", "x == 1", "y < 3", "x + y == 2", "y % 2 == 0")),
                "mex {this[x, k] for k in 0..<y where %s}".formatted(dice.pick("k % 2 == 0", "k > 1", "y - k < 3")),
                "require " + dice.pick("commutative", "idempotent", "commutative, idempotent"));
    }

    /** The game G on one heap. */
    String heapGame() {
        if (dice.oneIn(4)) {
            String code = dice.pick("0.", "0.", "0.", "4.")
                    + dice.several(3, () -> dice.between(1, 7)).replace(", ", "");
            return "game G = octal(\"" + code + "\")";
        }
        String moves = "move " + dice.several(3, () -> dice.between(1, 7));
        String more = dice.pick(
                "",
                "",
                "move %d * k + %d for k in %d..".formatted(1 + small(), small(), small()),
                "move %d where heap %% %d == %d".formatted(1 + small(), 2 + small(), small()),
                "move %d where heap > %d".formatted(1 + small(), dice.between(3, 40)),
                "move " + dice.pick("heap", "heap div 2", "heap - heap div 2", "heap % 3", "heap - 2", "1..heap div 2"),
                "split (k, heap - k - %d) for k in %d..heap - 3".formatted(1 + dice.between(0, 2), dice.between(0, 1)));
        return made("heaps 1  " + moves + "  " + more, "{%d * k + %d for k in 0..}".formatted(2 + small(), small()));
    }

    /** The game G on two heaps. */
    String pairGame() {
        String moves = dice.several(3, () -> "(%d, %d)".formatted(small(), 1 + small()));
        String rays = dice.pick(
                "(k, 0), (0, k)", "(k, 0), (0, k)", "(k, 0)", "(k, k)", "(k, 0), (0, k), (k, k)", "(0, 2 * k)");
        String clauses = dice.pick(
                "move " + moves,
                "move " + rays + " for k in 1..",
                "move " + rays + " for k in 1..  move " + moves,
                "move " + rays + " for k in 1..2  move " + moves + " where heap[0] % 2 == 0",
                "move (k, 0) for k in 1..heap[1]");
        return made(
                "heaps 2  " + clauses + dice.pick("", "  symmetric"),
                "{(%d * k, %d * k) for k in 0..}".formatted(1 + small(), 1 + small()));
    }

    private String made(String clauses, String set) {
        return "game H { %s }\ngame G = %s"
                .formatted(
                        clauses,
                        dice.pick(
                                "H",
                                "H",
                                "H",
                                "misere(H)",
                                "compound(H, 2)",
                                "star(H)",
                                "star(misere(H))",
                                "realize(" + set + ")"));
    }
}
