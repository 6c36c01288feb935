package org.greedy.dsl.proving;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes terms that automata should be able to follow. A few of them are errors somewhere. */
final class RandomTerms {
    /** A hole is an Integer, a Truth, a Set, a Constant, a Divisor, a Real or a Variable. */
    private static final Pattern HOLE = Pattern.compile("#([ITSCDRV])(')?");

    /** A hole with a prime lies in the scope of the new variable $. */
    private static final List<String> INTEGERS = List.of(
            "(#I + #I)",
            "(#I - #I)",
            "(-#I)",
            "(#C * #I)",
            "(#I div #D)",
            "(#I % #D)",
            "(#I div (-#D))",
            "(#I % (-#D))",
            "min(#I, #I)",
            "max(#I, #I, #C)",
            "abs(#I)",
            "(if #T then #I else #I)",
            "(let $ = #I: #I' + $)",
            "[#C, #C, #I][#I % 3]",
            "[#C, #C, #C][min(#I, 2)]",
            "((#I % 3 - 1) * #I)",
            "(#I div (#I % 3 + 1))",
            "(#I % (#I % 4 - 2))",
            "2^(#I % 3)",
            "(-1)^(#I % 2)",
            "floor(#I / #D)",
            "ceil(#I * 0.3)",
            "min(#S)",
            "max(union({#C}, intersection(#S, -9..#V)))",
            "mex(#S)",
            "sum([#I' for $ in 1..2])",
            "(#I..)[#I]",
            "((#I, #I) - 2 * (#I, #C))[#I % 2]",
            "{#V, #I, #C}[0]",
            "size([#I, #I])",
            "(#I..#V + 9)[#D]");

    private static final List<String> NIM_SUMS = List.of("(abs(#I) xor #V)", "(#V xor #V + #D)", "(#I xor #V)");

    private static final List<String> FLOORS = List.of(
            "floor(#V * #R)",
            "floor((#V - #D) * #R)",
            "ceil(#V * #R)",
            "floor(#V / #R + 1 / #D)",
            "floor(#C - #V * #R)",
            "(if #V * #R < #I then 1 else 0)",
            "floor(abs(#V * #R - #D))",
            "floor(max(#V * #R, #V + #D))");

    private static final List<String> TRUTHS = List.of(
            "#I < #I",
            "#I <= #I",
            "#I == #I",
            "#I != #I",
            "#C < #I <= #I",
            "#I in #S",
            "(#T and #T)",
            "(#T or #T)",
            "(#T => #T)",
            "(not #T)",
            "(#T) == (#T)",
            "(exists $ in #C..#V: #T')",
            "(forall $ in #V - #D..<#V where #T': #T')",
            "(exists $ in [#I, #I]: #T')",
            "subset({#I, #C}, #S)",
            "(#I, #I) == (#I, #I)",
            "#V / #D < #I / #D",
            "(#V, #I) in mirrored({($, #I') for $ in 0..#V})",
            "{#I' for $ in 0..#V} == {#I' for $ in 0..#V}",
            "{#I, #I} == {#I, #C}",
            "(#I..#I) == (#I..#V)");

    private static final List<String> SETS = List.of(
            "{#I, #I, #C}",
            "(#I..#I)",
            "(#I..<#V)",
            "{#I' for $ in 0..#V}",
            "{$ for $ in #C..#V + #D where #T'}",
            "union(#S, #S)",
            "intersection(#S, #S)",
            "difference(#S, #S)",
            "{#D * $ + #C for $ in 0..#V}");

    private final Dice dice;
    private final List<String> special;
    private final List<String> reals;
    private int names;

    /** One claim has one numeration, so its terms have either nim sums or the numbers of one field. */
    RandomTerms(Dice dice) {
        this.dice = dice;
        special = dice.oneIn(3) ? FLOORS : NIM_SUMS;
        String root = "sqrt(" + dice.pick("2", "3", "5", "5", "8", "13") + ")";
        reals = List.of(
                root, "(1 + " + root + ")", "((1 + " + root + ") / 2)", "(" + root + " - 3)", "(1 / " + root + ")");
    }

    String integer(List<String> variables, int depth) {
        if (depth <= 0) {
            String variable = dice.pick(variables);
            return dice.pick(constant(), variable, variable, "(" + variable + " - 4)", "(2 - " + variable + ")");
        }
        return fill(dice.pick(dice.oneIn(5) ? special : INTEGERS), variables, depth);
    }

    /** The forms take turns at the top, so that a few seeds reach them all. */
    String integerOfForm(long form, List<String> variables) {
        return fill(INTEGERS.get(Math.floorMod(form, INTEGERS.size())), variables, 2);
    }

    String truth(List<String> variables, int depth) {
        return fill(dice.pick(depth <= 0 ? TRUTHS.subList(0, 4) : TRUTHS), variables, depth);
    }

    private String constant() {
        int value = dice.oneIn(8) ? dice.between(-40, 70) : dice.between(-3, 6);
        return value < 0 ? "(" + value + ")" : "" + value;
    }

    private String fill(String form, List<String> variables, int depth) {
        String name = "k" + names++;
        List<String> inner = new ArrayList<>(variables);
        inner.addAll(List.of(name, name));
        return HOLE.matcher(form.replace("$", name)).replaceAll(hole -> {
            List<String> visible = hole.group(2) == null ? variables : inner;
            int below = depth - dice.between(1, 2);
            return Matcher.quoteReplacement(
                    switch (hole.group(1)) {
                        case "I" -> integer(visible, below);
                        case "T" -> truth(visible, below);
                        case "S" -> fill(dice.pick(below <= 0 ? SETS.subList(0, 5) : SETS), visible, below);
                        case "C" -> constant();
                        case "D" -> "" + dice.between(1, 5);
                        case "R" -> dice.pick(reals);
                        default -> dice.pick(visible);
                    });
        });
    }
}
